import { boardFromDigits, type DigitRow } from '../../../check/digitRows.ts';
import type { PrintedLine } from '../../../check/report.ts';
import { hasValue, sameBoard, type Board } from '../../../engine/board.ts';
import { sameSize } from '../../../engine/geometry.ts';
import { makeBorder, resize } from '../../../engine/table.ts';
import type { Block, Item } from './parse.ts';
import { readPretty, type Pretty } from './pretty.ts';
import { isRightAbout } from './searches.ts';

/** One table as it was printed. */
export interface PrintedTable extends Pretty {
  readonly kind: 'raw' | 'pretty';
  readonly lines: readonly PrintedLine[];
  readonly said: readonly string[];
  /** What else its lines could be. While one of these would be right, it is not wrong. */
  readonly otherReadings: readonly Board[];
  /** It may be no table at all, but numbers that were typed. */
  readonly maybeTyped?: boolean;
}

const MOST_CELLS_SPLIT = 4096;

export const isZeros = (board: Board): boolean => !hasValue(board, 1) && !hasValue(board, 2);

/** By a resize, a border, or both; or it is the same. */
export function follows(before: Board, table: Board): boolean {
  const resized = resize(before, table);
  return sameBoard(resized, table) || sameBoard(makeBorder(resized), table);
}

/** The ways in which rows could be two tables with nothing between them. */
function splitsOf(rows: readonly DigitRow[]): { cut: number; head: Board; tail: Board; related: boolean }[] {
  if (rows.length * rows[0].cells.length > MOST_CELLS_SPLIT) return [];
  return rows.flatMap((_, cut) => {
    const [head, tail] = cut > 0 ? [rows.slice(0, cut), rows.slice(cut)].map(boardFromDigits) : [];
    if (!head || !tail || Math.min(head.rows, tail.rows) < 2) return [];
    const related = follows(head, tail);
    const isNewTable = (part: Board): boolean => part.rows === part.cols && isZeros(part);
    return related || isNewTable(head) || isNewTable(tail) ? { cut, head, tail, related } : [];
  });
}

/** Whether what is printed next is right about `board`. */
function confirms(board: Board, next: Item): boolean {
  if (next.kind === 'message') return isRightAbout(board, next, next.target ?? next.likelyTarget);
  const table = next.kind === 'raw' ? boardFromDigits(next.rows) : readPretty(next.lines).board;
  return Boolean(table && sameSize(board, table) && follows(board, table));
}

/** The table in a block, or the two. `next` is the item after it. */
export function tablesIn(block: Block, before: Board | undefined, next: Item | undefined): PrintedTable[] {
  const { kind, lines, rows, said } = block;
  if (kind === 'pretty') return [{ kind, lines, said, otherReadings: [], ...readPretty(lines, before) }];
  const whole = boardFromDigits(rows) ?? undefined;
  const rest =
    block.maybeTyped && rows.length > 1 ? (boardFromDigits(rows.slice(1)) ?? undefined) : undefined;
  const printedAgain = whole && next?.kind === 'pretty' && confirms(whole, next);
  const splits = whole && !printedAgain && lines.length === rows.length ? splitsOf(rows) : [];
  const otherReadings = [whole, rest, ...splits.flatMap(({ head, tail }) => [head, tail])].filter(
    (each) => each !== undefined,
  );
  const table = { kind, said, otherReadings };
  if (rest && rows[0].cells === `${rest.rows}${rest.cols}`)
    return [{ ...table, lines: lines.slice(1), board: rest }];
  const stands = whole && ((before && follows(before, whole)) || (next && confirms(whole, next)));
  const split = splits.find(({ head, tail, related }) => {
    const newBorder =
      Math.min(tail.rows, tail.cols) > 2 &&
      sameBoard(tail, makeBorder(tail)) &&
      !sameBoard(head, makeBorder(head));
    // Rows that are all alike would repeat in a single table too.
    const telling = rows[0].cells !== rows[1].cells && (next ? confirms(tail, next) : tail.cols > 2);
    return related && (newBorder || (telling && !stands));
  });
  if (!split)
    return [
      {
        ...table,
        lines,
        board: whole,
        maybeTyped: block.maybeTyped && rows.length * rows[0].cells.length <= 2,
      },
    ];
  return [
    { ...table, lines: lines.slice(0, split.cut), board: split.head },
    { ...table, lines: lines.slice(split.cut), board: split.tail, said: [] },
  ];
}
