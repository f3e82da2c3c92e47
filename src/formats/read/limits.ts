import { MAX_SIDE } from '../../engine/board.ts';

export const MAX_INPUT = 128 * 2 ** 20;
export const MAX_DEPTH = 16;
/** Counted over all the boards in a text. It limits the memory that a file of very short lines takes. */
export const MAX_ROWS_IN_ALL = 200_000;
/** Lines that are neither blank nor part of a board. */
export const MAX_OTHER_LINES = 1_000_000;
/** In characters. Enough for the widest board, even with numpy's 25 characters for each number. */
export const LONGEST_ROW = MAX_SIDE * 32;

export const ACCEPTED =
  'Gridwalk reads text: rows such as XX_X, cells separated by spaces, commas or tabs (CSV, or cells copied from a spreadsheet), arrays or strings in Java, C, Python or JSON, and matrices in MATLAB, R or LaTeX.';

/** Ends the reading at once, wherever it is thrown. */
export class LimitError extends Error {}

export const tooLong = (): Error => new LimitError('This is larger than the limit of 128 MB.');

export const tooWide = (line: number): Error =>
  new LimitError(`Line ${line} has more cells than the limit of ${MAX_SIDE} columns.`);

export const tooTall = (line: number): Error =>
  new LimitError(`The board from line ${line} has more than the limit of ${MAX_SIDE} rows.`);

export const tooManyRows = (): Error =>
  new LimitError(`This has too many rows: the limits are ${MAX_SIDE} in a board and 200,000 in all.`);

export const tooManyOtherLines = (): Error =>
  new LimitError('This has more than the limit of 1,000,000 lines that are not rows of a board.');

export const tooDeep = (line: number): Error =>
  new LimitError(`Line ${line} goes past the limit of ${MAX_DEPTH} levels of brackets.`);
