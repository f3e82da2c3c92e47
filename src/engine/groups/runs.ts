import type { Neighbours } from '../neighbours.ts';

/** A band's occupied cells as bits, 32 to a word. A run is an unbroken stretch of them in one row. */
export interface Runs {
  readonly height: number;
  readonly wordsPerRow: number;
  readonly bits: Int32Array;
  /** The bits at which a run starts. */
  readonly starts: Int32Array;
  /** How many runs start before each word; the extra last entry is the total. */
  readonly runsBefore: Int32Array;
}

export interface RunRow {
  readonly runs: Runs;
  readonly row: number;
}

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Gathers the low bit of eight bytes with one multiplication. Only the value 1 has that bit set. */
function packEight(view: DataView, offset: number): number {
  const low = view.getInt32(offset, true) & 0x01010101;
  const high = view.getInt32(offset + 4, true) & 0x01010101;
  return Math.imul(low | (high << 4), 0x01020408) >>> 24;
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

export function findRuns(band: Uint8Array, width: number): Runs {
  const height = band.length / width;
  const wordsPerRow = Math.ceil(width / 32);
  const bits = new Int32Array(height * wordsPerRow);
  const starts = new Int32Array(bits.length);
  const runsBefore = new Int32Array(bits.length + 1);
  const view = new DataView(band.buffer, band.byteOffset, band.length);
  let total = 0;
  for (let row = 0; row < height; row++) {
    const firstWord = row * wordsPerRow;
    packRow(view, row * width, width, bits, firstWord);
    let carry = 0;
    for (let word = firstWord; word < firstWord + wordsPerRow; word++) {
      const start = bits[word] & ~((bits[word] << 1) | carry);
      carry = bits[word] >>> 31;
      starts[word] = start;
      total += countBits(start);
      runsBefore[word + 1] = total;
    }
  }
  return { height, wordsPerRow, bits, starts, runsBefore };
}

/** With `row` equal to the height, this is the number of runs. */
export const firstRunOf = (runs: Runs, row: number): number => runs.runsBefore[row * runs.wordsPerRow];

/** The run that holds a cell, or -1. Bare numbers, since the overview asks once per pixel. */
export function runAt({ wordsPerRow, bits, starts, runsBefore }: Runs, col: number, row: number): number {
  const word = row * wordsPerRow + (col >> 5);
  if (((bits[word] >>> col) & 1) === 0) return -1;
  return runsBefore[word] + countBits(starts[word] << (31 - (col & 31))) - 1;
}

/** Room for every pair that `findContacts` can write. */
export const contactBuffer = (runs: Runs): Int32Array => new Int32Array(runs.wordsPerRow * 64);

/**
 * Writes each pair (upper run, lower run) that touches into `pairs`, and returns how many numbers it wrote.
 * Two runs first meet where the later one starts, so only those bits are visited.
 */
export function findContacts(
  upper: RunRow,
  lower: RunRow,
  neighbours: Neighbours,
  pairs: Int32Array,
): number {
  const { wordsPerRow, bits: upperBits, starts: upperStarts, runsBefore: upperBefore } = upper.runs;
  const { bits: lowerBits, starts: lowerStarts, runsBefore: lowerBefore } = lower.runs;
  const corners = neighbours === 8 ? -1 : 0;
  let written = 0;
  let upperCarry = 0;
  let lowerCarry = 0;
  for (let word = 0; word < wordsPerRow; word++) {
    const up = upper.row * wordsPerRow + word;
    const low = lower.row * wordsPerRow + word;
    const upperReach = upperBits[up] | (((upperBits[up] << 1) | upperCarry) & corners);
    const lowerReach = lowerBits[low] | (((lowerBits[low] << 1) | lowerCarry) & corners);
    upperCarry = upperBits[up] >>> 31;
    lowerCarry = lowerBits[low] >>> 31;
    const upperStart = upperStarts[up];
    const lowerStart = lowerStarts[low];
    const upperBase = upperBefore[up] - 1;
    const lowerBase = lowerBefore[low] - 1;
    let meetings = (lowerStart & upperReach) | (upperStart & lowerReach);
    while (meetings !== 0) {
      const rest = meetings & ((meetings - 1) | 0);
      const upToHere = meetings ^ ((meetings - 1) | 0);
      pairs[written++] = upperBase + countBits(upperStart & upToHere);
      pairs[written++] = lowerBase + countBits(lowerStart & upToHere);
      meetings = rest;
    }
  }
  return written;
}
