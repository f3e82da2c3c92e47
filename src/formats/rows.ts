import { buildBoard, type Board, type Cell } from '../engine/board.ts';
import { counted } from './words.ts';

export interface Alphabet {
  readonly values: Readonly<Record<string, Cell>>;
  /** Completes "Cells are …". */
  readonly description: string;
}

const LINK_ALPHABET: Alphabet = {
  values: { _: 0, 0: 0, X: 1, x: 1, 1: 1, 2: 2 },
  description: '_ or 0, X or 1, and 2',
};

export function checkRowLength(length: number, row: number, cols: number): void {
  if (length !== cols) {
    throw new Error(
      `Row ${row} has ${counted(length, 'cell')}, but row 0 has ${cols}. All rows must be equally long.`,
    );
  }
}

const UNKNOWN = 255;

/** Returns the column of the first unknown symbol, or -1. */
function writeRow(cells: Uint8Array, text: string, valueOfCode: Uint8Array): number {
  for (let col = 0; col < text.length; col++) {
    const value = valueOfCode[text.charCodeAt(col)] ?? UNKNOWN;
    if (value === UNKNOWN) return col;
    cells[col] = value;
  }
  return -1;
}

/** The strict reader: one character a cell, and nothing else. */
export function boardFromRows(rows: readonly string[], { values, description } = LINK_ALPHABET): Board {
  const size = { rows: rows.length, cols: rows[0]?.length ?? 0 };
  const valueOfCode = new Uint8Array(128).fill(UNKNOWN);
  for (const [symbol, value] of Object.entries(values)) valueOfCode[symbol.charCodeAt(0)] = value;
  return buildBoard(size, (cells, row) => {
    const text = rows[row];
    const col = writeRow(cells, text, valueOfCode);
    if (col >= 0) {
      const symbol = JSON.stringify([...text.slice(col, col + 2)][0]);
      throw new Error(`Unknown symbol ${symbol} at row ${row}, column ${col}. Cells are ${description}.`);
    }
    checkRowLength(text.length, row, size.cols);
  });
}

/** Rows separated by `/`, as in a link: `XX_/_X_`. */
export const boardFromSlashes = (text: string): Board => boardFromRows(text.split('/'));
