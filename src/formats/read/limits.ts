import { MAX_SIDE } from '../../engine/board.ts';

export const MAX_INPUT = 128 * 2 ** 20;
export const MAX_DEPTH = 16;
/** Counted over all the boards in a text. It limits the memory that a file of very short lines takes. */
export const MAX_ROWS_IN_ALL = 200_000;

export const ACCEPTED =
  'Gridwalk reads text: rows such as XX_X, cells separated by spaces, commas or tabs (CSV, or cells copied from a spreadsheet), and arrays or strings in Java, C, Python or JSON.';

/** Ends the reading at once, wherever it is thrown. */
export class LimitError extends Error {}

export const tooLong = (): Error => new LimitError('This is larger than the limit of 128 MB.');

export const tooWide = (line: number): Error =>
  new LimitError(`Line ${line} has more cells than the limit of ${MAX_SIDE} columns.`);

export const tooTall = (line: number): Error =>
  new LimitError(`The board from line ${line} has more than the limit of ${MAX_SIDE} rows.`);

export const tooManyRows = (): Error =>
  new LimitError(`This has too many rows: the limits are ${MAX_SIDE} in a board and 200,000 in all.`);
