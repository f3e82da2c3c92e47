import { buildBoard, quote, rowOf, type Board } from '../engine/board.ts';
import { sameSize, type Size } from '../engine/geometry.ts';
import { readFields, readPairs, type Fields } from './fields.ts';
import { readSize, writeSize } from './numbers.ts';
import { spellRow } from './printout.ts';
import { boardFromSlashes } from './rows.ts';
import { describeSize } from './words.ts';

const VERSION = '1';

/** Boards up to this many cells are spelled out, so that a link can be read and edited. */
export const READABLE_CELLS = 400;

export const CUT_OFF = 'It seems to have been cut off; ask for the whole link.';

export interface Link<Settings> {
  readonly settings: Partial<Settings>;
  readonly board?: Board;
  /** A compressed board, still to be unpacked. */
  readonly packed?: { readonly size: Size; readonly text: string };
}

function readRows(text: string, size: Size | undefined): Board {
  if (size && text.length < size.rows * (size.cols + 1) - 1) {
    throw new Error(`It promises ${describeSize(size)} but holds fewer cells. ${CUT_OFF}`);
  }
  const board = boardFromSlashes(text.replace(/\/$/, ''));
  if (board.cols === 0) throw new Error('Its board has no cells.');
  if (size && !sameSize(size, board)) {
    throw new Error(`It promises ${describeSize(size)} but holds ${describeSize(board)}.`);
  }
  return board;
}

/** Reads an address's fragment, without the `#`. */
export function readLink<Settings>(fragment: string, fields: Fields<Settings>): Link<Settings> {
  const pairs = readPairs(fragment);
  const [version, sizeText, rows, packed] = ['v', 'size', 'board', 'z'].map((key) => pairs.get(key));
  if (version && version !== VERSION) {
    throw new Error(`It has format ${quote(version)}, and this Gridwalk reads format ${VERSION}.`);
  }
  if (rows === undefined && packed === undefined) {
    if (version !== undefined) throw new Error(`It ends before its board. ${CUT_OFF}`);
    return { settings: readFields(fields, pairs) };
  }
  const settings = readFields(fields, pairs);
  const size = sizeText === undefined ? undefined : readSize(sizeText);
  if (rows !== undefined) return { settings, board: readRows(rows, size) };
  if (!size) throw new Error('Its compressed board has no size.');
  return { settings, packed: { size, text: packed ?? '' } };
}

/**
 * `settings` is text from `writeFields`. The version and size come first and the cells last, so a link that is cut
 * short anywhere has too few cells and is refused.
 */
export function writeLink(board: Board, settings: string, packed?: string): string {
  const rows = (): string =>
    Array.from({ length: board.rows }, (_, row) => spellRow(board, row, ['_', 'X', '2'])).join('/');
  // Mail programs drop a last `_` as punctuation, so that cell is written as `0`.
  const cells = packed === undefined ? `board=${rows().replace(/_$/, '0')}` : `z=${packed}`;
  return [`v=${VERSION}`, `size=${writeSize(board)}`, settings, cells].filter(Boolean).join('&');
}

export const packedLength = ({ rows, cols }: Size): number => Math.ceil((rows * cols) / 4);

/** Two bits a cell in reading order, the first cell in a byte's lowest bits. */
export function packCells(board: Board): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(packedLength(board));
  for (let row = 0, index = 0; row < board.rows; row++) {
    const cells = rowOf(board, row);
    for (let col = 0; col < cells.length; col++, index++)
      bytes[index >> 2] |= cells[col] << ((index & 3) * 2);
  }
  return bytes;
}

export const unpackCells = (size: Size, bytes: Uint8Array): Board =>
  buildBoard(size, (cells, row) => {
    for (let col = 0, index = row * size.cols; col < size.cols; col++, index++) {
      cells[col] = (bytes[index >> 2] >> ((index & 3) * 2)) & 3;
    }
    if (cells.includes(3)) throw new Error(`Row ${row} holds a value other than 0, 1 or 2.`);
  });
