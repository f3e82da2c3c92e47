import type { Board } from '../engine/board.ts';
import type { Work } from '../engine/work.ts';
import { readingRows } from '../text/rows.ts';
import { checkPrintedSize } from './limits.ts';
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
export function* readingDigits(rows: readonly DigitRow[]): Work<Board | null> {
  if (rows.some(({ cells }) => /[^012]/.test(cells))) return null;
  checkPrintedSize(rows);
  return yield* readingRows(rows.map(({ cells }) => cells));
}
