import { MAX_SIDE, type Board } from '../engine/board.ts';
import { boardFromRows } from '../text/rows.ts';
import type { Printed } from './report.ts';

export interface DigitRow {
  readonly printed: Printed;
  readonly cells: string;
}

/** A line of digits alone, whatever spaces, commas or brackets stand between them. */
export function readDigitRow(printed: Printed): DigitRow | null {
  const cells = /^[\d\s,[\]]+$/.test(printed.text) ? printed.text.replace(/\D/g, '') : '';
  return cells === '' ? null : { printed, cells };
}

/** Null if a cell is not 0, 1 or 2. The rows are equally long. */
export function boardOfDigits(rows: readonly DigitRow[]): Board | null {
  if (rows.some(({ cells }) => /[^012]/.test(cells))) return null;
  if (Math.max(rows.length, rows[0].cells.length) > MAX_SIDE) {
    throw new Error(`The board on line ${rows[0].printed.line} is beyond the limit of ${MAX_SIDE} a side.`);
  }
  return boardFromRows(rows.map(({ cells }) => cells));
}
