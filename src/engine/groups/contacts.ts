import type { Neighbours } from '../neighbours.ts';
import { countBits, runUpTo, startsOf, type Runs } from './runs.ts';
import { singleSets, unite } from './sets.ts';

/** A mask that lets diagonal contacts through, or none. */
const diagonalsOf = (neighbours: Neighbours): number => (neighbours === 8 ? -1 : 0);

/** The columns at which a run starting in an adjacent row would touch this word's runs. */
const reachOf = (word: number, previous: number, diagonals: number): number =>
  word | (((word << 1) | (previous >>> 31)) & diagonals);

/** The runs that follow a one-cell gap which the row above spans. Each is already united with the run before it. */
const bridgedStarts = (word: number, above: number, diagonals: number): number =>
  (word << 2) & (above << 1) & (((above << 2) & above) | diagonals);

/** Unites a row's runs with those they touch in the row above. */
function joinRow(parents: Int32Array, runs: Runs, row: number, diagonals: number): void {
  const { wordsPerRow, bits, lastRuns } = runs;
  let upperPrevious = 0;
  let lowerPrevious = 0;
  for (let index = row * wordsPerRow, end = index + wordsPerRow; index < end; index++) {
    const upper = bits[index - wordsPerRow];
    const lower = bits[index];
    // Two runs that touch do so where the later one starts, so `contacts` has one bit for each pair.
    const upperStarts = startsOf(upper, upperPrevious);
    const lowerStarts = startsOf(lower, lowerPrevious);
    const contacts =
      (lowerStarts & reachOf(upper, upperPrevious, diagonals)) |
      (upperStarts & reachOf(lower, lowerPrevious, diagonals));
    upperPrevious = upper;
    lowerPrevious = lower;
    if (contacts === 0) continue;
    const upperLast = lastRuns[index - wordsPerRow];
    const lowerLast = lastRuns[index];
    // Along upright walls, runs start where those above them do, and so pair off in order.
    if (upperStarts === lowerStarts) {
      for (let back = countBits(lowerStarts) - 1; back >= 0; back--)
        parents[lowerLast - back] = parents[upperLast - back];
      continue;
    }
    // Adding a run's start bit carries along the run as far as its first contact.
    const firstContacts = ((lower & ~contacts) + lowerStarts) & contacts;
    // Until then the run is alone in its set, so it can take the upper run's parent without a search.
    for (let rest = firstContacts; rest !== 0;) {
      // The columns to the right of the leftmost contact.
      const further = rest ^ (0 - rest);
      rest &= further;
      parents[lowerLast - countBits(lowerStarts & further)] =
        parents[upperLast - countBits(upperStarts & further)];
    }
    const bridged = row > 1 ? bridgedStarts(upper, bits[index - 2 * wordsPerRow], diagonals) : 0;
    for (let rest = contacts & ~firstContacts & ~bridged; rest !== 0;) {
      const further = rest ^ (0 - rest);
      rest &= further;
      unite(
        parents,
        upperLast - countBits(upperStarts & further),
        lowerLast - countBits(lowerStarts & further),
      );
    }
  }
}

/** Union-find over a band's runs, with those that touch united. */
export function joinRuns(runs: Runs, neighbours: Neighbours): Int32Array {
  const parents = singleSets(runs.lastRuns[runs.bits.length - 1] + 1);
  for (let row = 1; row < runs.height; row++) {
    if (!runs.repeats[row]) joinRow(parents, runs, row, diagonalsOf(neighbours));
  }
  return parents;
}

/** Visits each pair of runs that touch across the seam between two bands, from left to right. */
export function forEachSeamContact(
  above: Runs,
  below: Runs,
  neighbours: Neighbours,
  visit: (upperRun: number, lowerRun: number) => void,
): void {
  const diagonals = diagonalsOf(neighbours);
  const row = above.height - 1;
  let upperPrevious = 0;
  let lowerPrevious = 0;
  for (let index = 0; index < below.wordsPerRow; index++) {
    const upper = above.bits[row * above.wordsPerRow + index];
    const lower = below.bits[index];
    const contacts =
      (startsOf(lower, lowerPrevious) & reachOf(upper, upperPrevious, diagonals)) |
      (startsOf(upper, upperPrevious) & reachOf(lower, lowerPrevious, diagonals));
    upperPrevious = upper;
    lowerPrevious = lower;
    for (let rest = contacts; rest !== 0; rest &= rest - 1) {
      const col = index * 32 + 31 - Math.clz32(rest & (0 - rest));
      visit(runUpTo(above, col, row), runUpTo(below, col, 0));
    }
  }
}
