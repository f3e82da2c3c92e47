/**
 * A band's occupied cells as bits, 32 to a word, with the leftmost cell in the lowest bit. A run is an unbroken
 * stretch of occupied cells in one row. Runs are numbered from 0 in reading order, except that a row equal to
 * the one above shares its numbers. Such rows are common in maps and mazes, and then need no further work.
 */
export interface Runs {
  readonly height: number;
  readonly wordsPerRow: number;
  readonly bits: Int32Array;
  /** For each word, the number of the last run that starts in or before it. */
  readonly lastRuns: Int32Array;
  /** For each row, whether it equals the one above. */
  readonly repeats: readonly boolean[];
}

// JavaScript has no popcount instruction, and two look-ups are faster than the arithmetic.
const BIT_COUNTS = new Uint8Array(1 << 16);
for (let half = 1; half < BIT_COUNTS.length; half++) BIT_COUNTS[half] = BIT_COUNTS[half >> 1] + (half & 1);

export const countBits = (word: number): number => BIT_COUNTS[word & 0xffff] + BIT_COUNTS[word >>> 16];

/** The cells at which runs start. `previous` is the word to the left, or 0 at the start of a row. */
export const startsOf = (word: number, previous: number): number => word & ~((word << 1) | (previous >>> 31));

/** Gathers the low bit of eight cells with one multiplication. Only occupied cells have that bit set. */
function packEight(cells: DataView, offset: number): number {
  const both = cells.getInt32(offset, true) | (cells.getInt32(offset + 4, true) << 4);
  return Math.imul(both & 0x11111111, 0x01020408) >>> 24;
}

function packRow(cells: DataView, offset: number, width: number, bits: Int32Array, firstWord: number): void {
  let col = 0;
  let word = firstWord;
  for (; col + 32 <= width; col += 32) {
    const at = offset + col;
    bits[word++] =
      packEight(cells, at) |
      (packEight(cells, at + 8) << 8) |
      (packEight(cells, at + 16) << 16) |
      (packEight(cells, at + 24) << 24);
  }
  for (; col < width; col++) bits[word] |= (cells.getUint8(offset + col) & 1) << (col & 31);
}

export function findRuns(band: Uint8Array, width: number): Runs {
  const height = band.length / width;
  const wordsPerRow = Math.ceil(width / 32);
  const bits = new Int32Array(height * wordsPerRow);
  const lastRuns = new Int32Array(bits.length);
  const repeats: boolean[] = [];
  const cells = new DataView(band.buffer, band.byteOffset, band.length);
  let lastRun = -1;
  for (let row = 0; row < height; row++) {
    const first = row * wordsPerRow;
    const end = first + wordsPerRow;
    packRow(cells, row * width, width, bits, first);
    let matched = first;
    if (row > 0) while (matched < end && bits[matched] === bits[matched - wordsPerRow]) matched++;
    repeats.push(matched === end);
    if (matched === end) {
      lastRuns.copyWithin(first, first - wordsPerRow, first);
      continue;
    }
    for (let index = first, previous = 0; index < end; previous = bits[index++]) {
      lastRun += countBits(startsOf(bits[index], previous));
      lastRuns[index] = lastRun;
    }
  }
  return { height, wordsPerRow, bits, lastRuns, repeats };
}

/** The last run that starts at or before a cell. Takes bare numbers, since the overview asks once per pixel. */
export function runUpTo({ wordsPerRow, bits, lastRuns }: Runs, col: number, row: number): number {
  const index = row * wordsPerRow + (col >> 5);
  return lastRuns[index] - countBits(startsOf(bits[index], 0) & (-2 << (col & 31)));
}
