import type { Neighbours } from '../neighbours.ts';

/**
 * A band's occupied cells as bits, 32 to a word. A run is an unbroken stretch of them within one word. Runs are
 * numbered in reading order, but a word that only continues the runs above it takes over their numbers.
 */
export interface Runs {
  readonly height: number;
  readonly wordsPerRow: number;
  readonly bits: Int32Array;
  /** The number of each word's first run; its others follow on. */
  readonly firstRuns: Int32Array;
  /** How many numbers the rows above each row use; the extra last entry is the total. */
  readonly runsAbove: Int32Array;
}

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Gathers the low bit of eight bytes with one multiplication. Only the value 1 has that bit set. */
function packEight(view: DataView, offset: number): number {
  const both = view.getInt32(offset, true) | (view.getInt32(offset + 4, true) << 4);
  return Math.imul(both & 0x11111111, 0x01020408) >>> 24;
}

function packRow(view: DataView, offset: number, width: number, bits: Int32Array, firstWord: number): void {
  let col = 0;
  let word = firstWord;
  for (; col + 32 <= width; col += 32) {
    const at = offset + col;
    bits[word++] =
      packEight(view, at) |
      (packEight(view, at + 8) << 8) |
      (packEight(view, at + 16) << 16) |
      (packEight(view, at + 24) << 24);
  }
  for (; col < width; col++) bits[word] |= (view.getUint8(offset + col) & 1) << col;
}

/** The bits at which a word's runs start. */
export const startsOf = (word: number): number => word & ~(word << 1);

export const countRuns = (word: number): number => countBits(startsOf(word));

export function findRuns(band: Uint8Array, width: number, neighbours: Neighbours): Runs {
  const height = band.length / width;
  const wordsPerRow = Math.ceil(width / 32);
  const bits = new Int32Array(height * wordsPerRow);
  const firstRuns = new Int32Array(bits.length);
  const runsAbove = new Int32Array(height + 1);
  const view = new DataView(band.buffer, band.byteOffset, band.length);
  const corners = neighbours === 8 ? -1 : 0;
  let total = 0;
  for (let row = 0; row < height; row++) {
    packRow(view, row * width, width, bits, row * wordsPerRow);
    for (let index = row * wordsPerRow; index < (row + 1) * wordsPerRow; index++) {
      const word = bits[index];
      const above = index - wordsPerRow;
      if (row > 0 && word === bits[above]) {
        firstRuns[index] = firstRuns[above];
      } else if (row > 1 && word === bits[above - wordsPerRow] && allTouch(word, bits[above], corners)) {
        // Each run is joined to its twin two rows up, through the row between.
        firstRuns[index] = firstRuns[above - wordsPerRow];
      } else {
        firstRuns[index] = total;
        total += countRuns(word);
      }
    }
    runsAbove[row + 1] = total;
  }
  return { height, wordsPerRow, bits, firstRuns, runsAbove };
}

const allTouch = (word: number, other: number, corners: number): boolean =>
  (startsOf(word) & ~(other | (((other << 1) | (other >>> 1)) & corners))) === 0;

/** The run that holds a cell, or -1. Bare numbers, since the overview asks once per pixel. */
export function runAt({ wordsPerRow, bits, firstRuns }: Runs, col: number, row: number): number {
  const index = row * wordsPerRow + (col >> 5);
  if (((bits[index] >>> col) & 1) === 0) return -1;
  return firstRuns[index] + countBits(startsOf(bits[index]) << (31 - (col & 31))) - 1;
}
