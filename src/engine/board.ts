import { BAND_ROWS, bandOf, rowInBand } from './bands.ts';
import { onBoard, sameSize, type Position, type Size } from './geometry.ts';
import { finish, type Work } from './work.ts';

/** Empty, occupied, border. */
export type Cell = 0 | 1 | 2;

/** Immutable. An edit copies the bands it touches and shares the rest. */
export interface Board extends Size {
  /** Full-width strips of BAND_ROWS rows (the last may have fewer), a byte a cell, in reading order. */
  readonly bands: readonly Uint8Array[];
}

export const MAX_SIDE = 4096;

/** Shows a bad value in a message, so that "3" and 3 can be told apart. */
export const quote = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);

export function checkSize({ rows, cols }: Size, smallest = 1): void {
  for (const [name, side] of [
    ['Rows', rows],
    ['Columns', cols],
  ] as const) {
    if (!Number.isInteger(side) || side < smallest || side > MAX_SIDE) {
      throw new Error(`${name} must be a whole number from ${smallest} to ${MAX_SIDE}, not ${quote(side)}.`);
    }
  }
}

/** Writes one row into `cells`, which starts as zeros. Rows come in order. */
export type RowWriter = (cells: Uint8Array, row: number) => void;

export function* writeRows({ rows, cols }: Size, writeRow: RowWriter): Work<Board> {
  checkSize({ rows, cols }, 0);
  const bands: Uint8Array[] = [];
  for (let top = 0; top < rows; top += BAND_ROWS) {
    const height = Math.min(BAND_ROWS, rows - top);
    const band = new Uint8Array(height * cols);
    for (let y = 0; y < height; y++) writeRow(band.subarray(y * cols, (y + 1) * cols), top + y);
    bands.push(band);
    yield (top + height) / rows;
  }
  return { rows, cols, bands };
}

export const buildBoard = (size: Size, writeRow: RowWriter): Board => finish(writeRows(size, writeRow));

export const emptyBoard = (size: Size): Board => buildBoard(size, () => {});

export const boardWith = (size: Size, valueAt: (at: Position) => number): Board =>
  buildBoard(size, (cells, row) => {
    for (let col = 0; col < cells.length; col++) cells[col] = valueAt({ col, row });
  });

/** Shares the board's memory, so never write to it. */
export function rowOf(board: Board, row: number): Uint8Array {
  const start = rowInBand(row) * board.cols;
  return board.bands[bandOf(row)].subarray(start, start + board.cols);
}

/** Off the board counts as empty. */
export const cellAt = (board: Board, at: Position): Cell =>
  onBoard(board, at) ? (board.bands[bandOf(at.row)][rowInBand(at.row) * board.cols + at.col] as Cell) : 0;

/** Ignores cells off the board, and returns the same board if nothing changes. */
export function withCells(board: Board, cells: Iterable<Position>, value: Cell): Board {
  const bands = [...board.bands];
  let changed = false;
  for (const at of cells) {
    if (!onBoard(board, at) || cellAt(board, at) === value) continue;
    const band = bandOf(at.row);
    if (bands[band] === board.bands[band]) bands[band] = bands[band].slice();
    bands[band][rowInBand(at.row) * board.cols + at.col] = value;
    changed = true;
  }
  return changed ? { ...board, bands } : board;
}

function sameCells(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export const sameBoard = (a: Board, b: Board): boolean =>
  sameSize(a, b) && a.bands.every((band, index) => sameCells(band, b.bands[index]));

export const toArrays = (board: Board): number[][] =>
  Array.from({ length: board.rows }, (_, row) => Array.from(rowOf(board, row)));

export const hasValue = (board: Board, value: Cell): boolean =>
  board.bands.some((band) => band.includes(value));

export const isBoard = (value: unknown): value is Board =>
  typeof value === 'object' && value !== null && 'bands' in value && Array.isArray(value.bands);
