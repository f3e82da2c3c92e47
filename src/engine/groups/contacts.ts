import { MAX_SIDE } from '../board.ts';
import type { Neighbours } from '../neighbours.ts';
import { countBits, countRuns, startsOf, type Runs } from './runs.ts';

// Both finders write pairs of run numbers into `pairs`, and return how many numbers they wrote.

export interface RunRow {
  readonly runs: Runs;
  readonly row: number;
}

/** Room for every pair of one row. Callers read the pairs at once, so one buffer serves them all. */
export const contactBuffer = new Int32Array((MAX_SIDE / 32) * 72);

const lastRun = ({ bits, firstRuns }: Runs, index: number): number =>
  firstRuns[index] + countRuns(bits[index]) - 1;

/** The runs of a row that carry on from one word into the next. */
export function findSideContacts({ runs, row }: RunRow, pairs: Int32Array): number {
  const { bits, firstRuns, wordsPerRow } = runs;
  let written = 0;
  for (let index = row * wordsPerRow + 1; index < (row + 1) * wordsPerRow; index++) {
    if (((bits[index - 1] >>> 31) & bits[index]) === 0) continue;
    const above = index - wordsPerRow;
    // Two words that repeat those above them were joined there.
    if (row > 0 && ((bits[index] ^ bits[above]) | (bits[index - 1] ^ bits[above - 1])) === 0) continue;
    pairs[written++] = lastRun(runs, index - 1);
    pairs[written++] = firstRuns[index];
  }
  return written;
}

/** The pairs (upper run, lower run) that touch. Two runs first meet where the later one starts. */
export function findContacts(
  upper: RunRow,
  lower: RunRow,
  neighbours: Neighbours,
  pairs: Int32Array,
): number {
  const { wordsPerRow, bits: upperBits, firstRuns: upperRuns } = upper.runs;
  const { bits: lowerBits, firstRuns: lowerRuns, runsAbove } = lower.runs;
  const firstNewRun = runsAbove[lower.row];
  const corners = neighbours === 8 ? -1 : 0;
  let written = 0;
  for (let across = 0; across < wordsPerRow; across++) {
    const up = upper.row * wordsPerRow + across;
    const low = lower.row * wordsPerRow + across;
    const upperWord = upperBits[up];
    const lowerWord = lowerBits[low];
    if (corners !== 0 && across > 0) {
      if (((upperBits[up - 1] >>> 31) & lowerWord & ~upperWord) !== 0) {
        pairs[written++] = lastRun(upper.runs, up - 1);
        pairs[written++] = lowerRuns[low];
      }
      if (((lowerBits[low - 1] >>> 31) & upperWord & ~lowerWord) !== 0) {
        pairs[written++] = upperRuns[up];
        pairs[written++] = lastRun(lower.runs, low - 1);
      }
    }
    // A word that took over older numbers has no contact that those lacked.
    if (lowerRuns[low] < firstNewRun) continue;
    const upperStarts = startsOf(upperWord);
    const lowerStarts = startsOf(lowerWord);
    const upperBase = upperRuns[up] - 1;
    const lowerBase = lowerRuns[low] - 1;
    let meetings =
      (lowerStarts & (upperWord | ((upperWord << 1) & corners))) |
      (upperStarts & (lowerWord | ((lowerWord << 1) & corners)));
    while (meetings !== 0) {
      const upToHere = meetings ^ ((meetings - 1) | 0);
      pairs[written++] = upperBase + countBits(upperStarts & upToHere);
      pairs[written++] = lowerBase + countBits(lowerStarts & upToHere);
      meetings &= ~upToHere;
    }
  }
  return written;
}
