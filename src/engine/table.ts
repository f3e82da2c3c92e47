import { BAND_ROWS } from './bands.ts';
import { buildBoard, checkSize, quote, rowOf, type Board } from './board.ts';
import { sameSize, type Position, type Size } from './geometry.ts';

/** Keeps the top-left corner; new cells are 0. */
export function resize(board: Board, size: Size): Board {
  checkSize(size);
  if (sameSize(board, size)) return board;
  return buildBoard(size, (cells, row) => {
    if (row < board.rows) cells.set(rowOf(board, row).subarray(0, size.cols));
  });
}

export type Resizing = 'expand' | 'shrink';

/** Throws unless `method` may take a table from one size to the other. */
export function checkResizing(method: Resizing, from: Size, to: Size): void {
  checkSize(to);
  const [sign, other] = method === 'expand' ? [1, 'shrink'] : [-1, 'expand'];
  for (const [side, name] of [
    ['rows', 'rows'],
    ['cols', 'columns'],
  ] as const) {
    if ((to[side] - from[side]) * sign < 0) {
      throw new Error(
        `${method} cannot go from ${from[side]} to ${to[side]} ${name}. Use ${other} for that.`,
      );
    }
  }
}

export function resizeBy(method: Resizing, board: Board, size: Size): Board {
  checkResizing(method, board, size);
  return resize(board, size);
}

export const makeBorder = (board: Board): Board =>
  buildBoard(board, (cells, row) => {
    cells.fill(2);
    if (row > 0 && row < board.rows - 1 && board.cols > 2) cells.set(rowOf(board, row).subarray(1, -1), 1);
  });

export type SearchEnd = 'first' | 'last';

/** The first or last cell in reading order that holds `target`. */
export function search(board: Board, end: SearchEnd, target: number): Position | null {
  if (!Number.isInteger(target)) throw new Error(`The target must be a whole number, not ${quote(target)}.`);
  if (target < 0 || target > 2) return null;
  const { bands, cols } = board;
  for (let tried = 0; tried < bands.length; tried++) {
    const band = end === 'first' ? tried : bands.length - 1 - tried;
    const index = end === 'first' ? bands[band].indexOf(target) : bands[band].lastIndexOf(target);
    if (index >= 0) return { col: index % cols, row: band * BAND_ROWS + Math.floor(index / cols) };
  }
  return null;
}
