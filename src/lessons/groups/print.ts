import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import { createFill } from '../../engine/groups/fill.ts';
import type { Groups } from '../../engine/groups/label.ts';
import { firstCells, groupSizeAt, occupiedCount } from '../../engine/groups/query.ts';
import { directionsOf } from '../../engine/neighbours.ts';
import { printLine, printoutOf, spellRow, type Printout } from '../../formats/printout.ts';
import { coordinate } from '../../formats/words.ts';

export type GroupStyle = 'braces' | 'sample';

export const GROUP_STYLES: Record<GroupStyle, { open: string; between: string; close: string }> = {
  braces: { open: '{', between: ', ', close: '}' },
  sample: { open: '(', between: ' ', close: ' )' },
};

const PIECE_LENGTH = 16_384;

/** How many characters come before a row's first cell in `printBoard`. */
export const boardIndent = (board: Board): number => String(Math.max(0, board.rows - 1)).length + 2;

export function printBoard(board: Board): Printout {
  const indent = boardIndent(board);
  return printoutOf(board.rows + 1, (line, maxWidth) =>
    line === 0
      ? ' '.repeat(indent) + '0123456789'.repeat(Math.ceil(board.cols / 10)).slice(0, board.cols)
      : `${line - 1}: `.padStart(indent) + spellRow(board, line - 1, ['_', 'X', '_'], maxWidth),
  );
}

export function printGroups(groups: Groups, order: string, style: GroupStyle): Printout {
  const { open, between, close } = GROUP_STYLES[style];
  const { rows, cols } = groups.board;
  return {
    lineCount: groups.count,
    estimateLength: () =>
      groups.count * `Group ${groups.count}: ${open}${close}`.length +
      occupiedCount(groups) * (coordinate({ col: cols >> 1, row: rows >> 1 }) + between).length,
    *pieces(maxWidth) {
      const fill = createFill(groups.board, directionsOf(groups.neighbours, order));
      let number = 0;
      for (const first of firstCells(groups)) {
        let piece = `Group ${++number}: ${open}`;
        let separator = '';
        for (const cell of fill(first)) {
          piece += separator + coordinate(cell);
          separator = between;
          if (piece.length > maxWidth) break;
          if (piece.length > PIECE_LENGTH) {
            yield piece;
            piece = '';
          }
        }
        yield `${piece}${close}\n`;
      }
    },
  };
}

export const answerText = (count: number, { col, row }: Position, size: number): string =>
  `Number of groups is: ${count} and size of group at ${col},${row} is ${size}`;

export const printAnswer = (groups: Groups, asked: Position): Printout =>
  printLine(answerText(groups.count, asked, groupSizeAt(groups, asked)));
