import { BAND_ROWS } from './bands.ts';
import { cellAt, type Board, type Cell } from './board.ts';
import type { Position, Size } from './geometry.ts';
import type { Work } from './work.ts';

/** `forward` is the \ diagonal and `backward` the / one. */
export type LineKind = 'row' | 'col' | 'forward' | 'backward';

export interface Line {
  readonly kind: LineKind;
  /** Counted from 0; always 0 for a diagonal. */
  readonly index: number;
}

export interface UniformLine extends Line {
  readonly value: Cell;
}

export const lineLength = (size: Size, { kind }: Line): number => (kind === 'col' ? size.rows : size.cols);

export function cellOfLine(size: Size, { kind, index }: Line, offset: number): Position {
  if (kind === 'row') return { col: offset, row: index };
  if (kind === 'col') return { col: index, row: offset };
  return { col: kind === 'forward' ? offset : size.cols - 1 - offset, row: offset };
}

export const cellsOfLine = (size: Size, line: Line): Position[] =>
  Array.from({ length: lineLength(size, line) }, (_, offset) => cellOfLine(size, line, offset));

export function lineCovers(size: Size, line: Line, at: Position): boolean {
  const { col, row } = cellOfLine(size, line, line.kind === 'row' ? at.col : at.row);
  return col === at.col && row === at.row;
}

const MIXED = 3;

/** For each row and column of one band: the value it holds throughout, or MIXED. */
interface BandLines {
  readonly rows: Uint8Array;
  readonly cols: Uint8Array;
}

// Kept per band, so that an edit reads only the band it touched.
const bandLines = new WeakMap<Uint8Array, BandLines>();

function linesOfBand(band: Uint8Array, width: number): BandLines {
  const known = bandLines.get(band);
  if (known) return known;
  const rows = new Uint8Array(band.length / width);
  for (let row = 0; row < rows.length; row++) rows[row] = valueAlong(band, row * width, 1, width);
  const cols = new Uint8Array(width);
  for (let col = 0; col < width; col++) cols[col] = valueAlong(band, col, width, rows.length);
  bandLines.set(band, { rows, cols });
  return { rows, cols };
}

function valueAlong(band: Uint8Array, start: number, stride: number, length: number): number {
  const value = band[start];
  for (let step = 1; step < length; step++) if (band[start + step * stride] !== value) return MIXED;
  return value;
}

function diagonalValue(board: Board, line: Line): number {
  const value = cellAt(board, cellOfLine(board, line, 0));
  for (let offset = 1; offset < board.rows; offset++) {
    if (cellAt(board, cellOfLine(board, line, offset)) !== value) return MIXED;
  }
  return value;
}

/** In printing order: rows, columns, then on a square board the two diagonals. */
export function* findUniformLines(board: Board): Work<UniformLine[]> {
  const found: UniformLine[] = [];
  const consider = (kind: LineKind, index: number, value: number): void => {
    if (value !== MIXED) found.push({ kind, index, value: value as Cell });
  };
  const bands: BandLines[] = [];
  for (const band of board.bands) yield bands.push(linesOfBand(band, board.cols)) / board.bands.length;
  bands.forEach(({ rows }, band) => rows.forEach((value, y) => consider('row', band * BAND_ROWS + y, value)));
  bands[0].cols.forEach((value, col) =>
    consider('col', col, bands.every(({ cols }) => cols[col] === value) ? value : MIXED),
  );
  if (board.rows === board.cols) {
    for (const kind of ['forward', 'backward'] as const) {
      consider(kind, 0, diagonalValue(board, { kind, index: 0 }));
    }
  }
  return found;
}

/** In the order in which their lines are printed. */
export const LINE_KINDS: readonly LineKind[] = ['row', 'col', 'forward', 'backward'];

export const digitsOf = (board: Board, line: Line): string =>
  cellsOfLine(board, line)
    .map((at) => cellAt(board, at))
    .join('');

export const isUniform = (board: Board, line: Line): boolean => /^(.)\1*$/.test(digitsOf(board, line));
