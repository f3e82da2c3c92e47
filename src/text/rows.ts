import { buildBoard, checkSize, type Board, type Cell } from '../engine/board.ts';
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

/** The strict reader: one character a cell, and nothing else. */
export function boardFromRows(rows: readonly string[], { values, description } = LINK_ALPHABET): Board {
  const size = { rows: rows.length, cols: rows[0]?.length ?? 0 };
  checkSize(size, 0);
  return buildBoard(size, (cells, row) => {
    const text = rows[row];
    for (let col = 0; col < text.length; col++) {
      const value = values[text[col]];
      if (value === undefined) {
        const symbol = JSON.stringify([...text.slice(col, col + 2)][0]);
        throw new Error(`Unknown symbol ${symbol} at row ${row}, column ${col}. Cells are ${description}.`);
      }
      cells[col] = value;
    }
    checkRowLength(text.length, row, size.cols);
  });
}

/** Rows separated by `/`, as in a link: `XX_/_X_`. */
export const boardFromSlashes = (text: string): Board => boardFromRows(text.split('/'));
