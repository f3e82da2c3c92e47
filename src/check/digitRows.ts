import type { Board } from '../engine/board.ts';
import { boardFromRows } from '../formats/rows.ts';
import { checkPrintedSize } from './limits.ts';
import type { PrintedLine } from './report.ts';

export interface DigitRow {
  readonly printed: PrintedLine;
  readonly cells: string;
}

/** A line of digits alone, whatever spaces, commas or brackets stand between them. */
export function readDigitRow(printed: PrintedLine): DigitRow | null {
  const cells = /^[\d\s,[\]]+$/.test(printed.text) ? printed.text.replace(/\D/g, '') : '';
  return cells === '' ? null : { printed, cells };
}

/** Null if a cell is not 0, 1 or 2. The rows are equally long. */
export function boardFromDigits(rows: readonly DigitRow[]): Board | null {
  if (rows.some(({ cells }) => /[^012]/.test(cells))) return null;
  checkPrintedSize(rows);
  return boardFromRows(rows.map(({ cells }) => cells));
}
