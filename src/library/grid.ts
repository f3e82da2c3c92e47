import { buildBoard, checkSize, isBoard, quote, type Board as EngineBoard } from '../engine/board.ts';
import { checkRowLength } from '../formats/rows.ts';

declare const opaque: unique symbol;

/** A board from `readBoards`. To see its cells, use `Table.from(board).toArray()`. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly [opaque]: true;
}

/** Arrays are indexed [row][col]. */
export type Grid = Board | number[][] | boolean[][];

function rowAt(grid: unknown[], row: number): unknown[] {
  const cells = grid[row];
  if (!Array.isArray(cells)) throw new Error(`Row ${row} must be an array, not ${quote(cells)}.`);
  return cells;
}

/** Checks a caller's grid and copies it. `smallest` is the shortest side allowed. */
export function toBoard(grid: Grid, smallest = 1): EngineBoard {
  if (isBoard(grid)) return grid;
  if (!Array.isArray(grid)) {
    throw new Error(`A grid must be an array of rows or a board from readBoards, not ${quote(grid)}.`);
  }
  const size = { rows: grid.length, cols: grid.length === 0 ? 0 : rowAt(grid, 0).length };
  checkSize(size, smallest);
  return buildBoard(size, (cells, row) => {
    const values = rowAt(grid, row);
    checkRowLength(values.length, row, size.cols);
    for (let col = 0; col < size.cols; col++) {
      const value = values[col];
      if (value !== 0 && value !== 1 && value !== 2 && typeof value !== 'boolean') {
        throw new Error(
          `The value at row ${row}, column ${col} must be 0, 1, 2, true or false, not ${quote(value)}.`,
        );
      }
      cells[col] = Number(value);
    }
  });
}
