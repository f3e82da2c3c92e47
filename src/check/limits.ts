import { MAX_SIDE } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import type { PrintedLine } from './report.ts';

export const MAX_OUTPUT = 16 * 2 ** 20;

/** No real output of 16 MB has more; these bound the memory that very short lines take. */
export const MOST_LINES = 1_000_000;
export const MOST_BOARDS = 5000;

/** Patterns that look for words see only this much of a line, so that a huge line costs no more than reading it. */
export const LINE_HEAD = 300;

export function checkPrintedSize(rows: readonly { printed: PrintedLine; cells: string }[]): void {
  if (Math.max(rows.length, rows[0].cells.length) > MAX_SIDE)
    throw new Error(`The board on line ${rows[0].printed.line} is beyond the limit of ${MAX_SIDE} a side.`);
}

/** Causes are found by running every mistake on the board, which is too slow on a larger one. */
export const canTryMistakes = ({ rows, cols }: Size): boolean => rows * cols <= 10_000;
