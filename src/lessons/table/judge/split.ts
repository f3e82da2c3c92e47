import { boardFromDigits, type DigitRow } from '../../../check/digitRows.ts';
import { sameBoard, type Board } from '../../../engine/board.ts';
import { samePosition } from '../../../engine/geometry.ts';
import { makeBorder, search } from '../../../engine/table.ts';
import type { Item } from './parse.ts';
import { readPretty } from './pretty.ts';
import { follows } from './sequence.ts';

const MOST_CELLS = 4096;

const boardOfDigits = (rows: readonly DigitRow[]): Board | null => boardFromDigits(rows);

/** Whether what is printed next is right about `board`. */
function confirms(board: Board, after: readonly Item[]): boolean {
  const [next] = after;
  if (next.kind === 'message') {
    const messages = after.filter((item, index) =>
      after.slice(0, index + 1).every(({ kind }) => kind === item.kind),
    );
    return messages.every(
      (item) =>
        item.kind === 'message' && samePosition(item.hit, search(board, item.end ?? 'first', item.target)),
    );
  }
  const table = next.kind === 'raw' ? boardOfDigits(next.rows) : readPretty(next.lines).board;
  return Boolean(
    table &&
    (next.kind === 'raw'
      ? follows(board, table)
      : sameBoard(board, table) || sameBoard(makeBorder(board), table)),
  );
}

/** Two raw tables of one width, with nothing between them, arrive as one. `after` is the next few items. */
export function splitJoinedTables(
  rows: DigitRow[],
  before: Board | undefined,
  after: readonly Item[],
): DigitRow[][] {
  const whole =
    rows.length < 4 || rows.length * rows[0].cells.length > MOST_CELLS ? null : boardOfDigits(rows);
  if (!whole || (before && follows(before, whole)) || (after[0]?.kind === 'pretty' && confirms(whole, after)))
    return [rows];
  for (let cut = 2; cut < rows.length - 1; cut++) {
    const [head, tail] = [boardOfDigits(rows.slice(0, cut)), boardOfDigits(rows.slice(cut))];
    if (!head || !tail || !follows(head, tail)) continue;
    const bordered =
      Math.min(tail.rows, tail.cols) > 2 &&
      sameBoard(tail, makeBorder(tail)) &&
      !sameBoard(head, makeBorder(head));
    // Rows that are all alike would repeat in a single table too.
    const telling = rows[0].cells !== rows[1].cells && whole.cols > 1;
    const confirmed =
      after.length === 0
        ? telling && whole.cols > 2
        : (telling || after[0].kind === 'pretty') && confirms(tail, after) && !confirms(whole, after);
    if (bordered || confirmed) return [rows.slice(0, cut), rows.slice(cut)];
  }
  return [rows];
}
