import { buildBoard, type Board } from '../../engine/board.ts';
import { twoIsBorder, type Row } from './symbols.ts';

export interface SymbolGrid {
  readonly rows: readonly Row[];
  readonly cols: number;
}

/** The boards of a text, with their symbols not yet turned into values. */
export interface Reading {
  readonly grids: readonly SymbolGrid[];
  /** In order of appearance. An empty field is the symbol `''`. */
  readonly symbols: readonly string[];
  /** For each symbol, its character in the rows. */
  readonly cells: readonly string[];
  /** The symbols that probably mean an occupied cell. */
  readonly guess: readonly string[];
  readonly notes: readonly string[];
  /** There is one board and nothing to ask the user. */
  readonly certain: boolean;
  /** The other reading, if a line above the board could be its first row. */
  readonly withFirstLine?: Reading;
}

/** Builds one of a reading's boards. A 2 that is not occupied stays a border; every other symbol is empty. */
export function boardFromReading(
  { grids, symbols, cells }: Reading,
  index: number,
  occupied: readonly string[],
): Board {
  const values = new Uint8Array(0x10000);
  if (twoIsBorder(symbols)) values['2'.charCodeAt(0)] = 2;
  symbols.forEach((symbol, place) => occupied.includes(symbol) && (values[cells[place].charCodeAt(0)] = 1));
  const { rows, cols } = grids[index];
  return buildBoard({ rows: rows.length, cols }, (into, row) => {
    const text = rows[row].cells;
    for (let col = 0; col < text.length; col++) into[col] = values[text.charCodeAt(col)];
  });
}
