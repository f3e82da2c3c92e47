import { memoByIdentity } from '../memo.ts';
import type { Neighbours } from '../neighbours.ts';
import { contactBuffer, findContacts, findSideContacts } from './contacts.ts';
import { countBits, countRuns, findRuns, runAt, type Runs } from './runs.ts';
import { firstWhere, numberSets, singleSets, unite } from './sets.ts';

/** One band labelled alone. A piece is a group as far as this band can tell; they count in reading order. */
export interface Pieces {
  readonly band: Uint8Array;
  readonly width: number;
  readonly runs: Runs;
  readonly pieceOfRun: Int32Array;
  readonly count: number;
  /** The pieces in the top or bottom row, ascending. Only these can go on in another band. */
  readonly edgePieces: Int32Array;
}

function unitePairs(parents: Int32Array, pairs: Int32Array, written: number): void {
  for (let index = 0; index < written; index += 2) unite(parents, pairs[index], pairs[index + 1]);
}

function joinRuns(runs: Runs, neighbours: Neighbours): Int32Array {
  const parents = singleSets(runs.runsAbove[runs.height]);
  const pairs = contactBuffer;
  for (let row = 0; row < runs.height; row++) {
    const here = { runs, row };
    if (row > 0) unitePairs(parents, pairs, findContacts({ runs, row: row - 1 }, here, neighbours, pairs));
    unitePairs(parents, pairs, findSideContacts(here, pairs));
  }
  return parents;
}

function findEdgePieces(
  { bits, firstRuns, runsAbove, wordsPerRow }: Runs,
  pieceOfRun: Int32Array,
): Int32Array {
  // The top row's pieces are the first ones, so only the bottom row's need collectText.
  let inTopRow = 0;
  for (let run = 0; run < runsAbove[1]; run++) inTopRow = Math.max(inTopRow, pieceOfRun[run] + 1);
  const below: number[] = [];
  for (let index = bits.length - wordsPerRow; index < bits.length; index++) {
    const end = firstRuns[index] + countRuns(bits[index]);
    for (let run = firstRuns[index]; run < end; run++)
      if (pieceOfRun[run] >= inTopRow) below.push(pieceOfRun[run]);
  }
  const edgePieces = singleSets(inTopRow + below.length);
  let count = inTopRow;
  for (const piece of new Int32Array(below).sort())
    if (count === 0 || piece !== edgePieces[count - 1]) edgePieces[count++] = piece;
  return edgePieces.subarray(0, count);
}

/** How many edge pieces come before `piece`; for an edge piece, that is its index. */
export const edgesBefore = ({ edgePieces }: Pieces, piece: number): number =>
  piece < edgePieces.length && edgePieces[piece] === piece
    ? piece
    : firstWhere(edgePieces.length, (index) => edgePieces[index] >= piece);

export function findPieces(band: Uint8Array, width: number, neighbours: Neighbours): Pieces {
  const runs = findRuns(band, width, neighbours);
  const pieceOfRun = joinRuns(runs, neighbours);
  const count = numberSets(pieceOfRun);
  return { band, width, runs, pieceOfRun, count, edgePieces: findEdgePieces(runs, pieceOfRun) };
}

/** The piece that holds a cell of the band, or -1. */
export function pieceAt(pieces: Pieces, col: number, row: number): number {
  const run = runAt(pieces.runs, col, row);
  return run < 0 ? -1 : pieces.pieceOfRun[run];
}

interface Measures {
  readonly sizes: Int32Array;
  /** Indices into the band. */
  readonly firstCells: Int32Array;
}

/** Made on first use, since counting groups needs neither. */
export const measure = memoByIdentity(({ runs, pieceOfRun, count, width }: Pieces): Measures => {
  const { bits, firstRuns, wordsPerRow } = runs;
  const sizes = new Int32Array(count);
  const firstCells = new Int32Array(count);
  let met = 0;
  for (let index = 0; index < bits.length; index++) {
    let run = firstRuns[index];
    for (let rest = bits[index]; rest !== 0; run++) {
      const lowest = rest & (~rest + 1);
      // Adding the lowest bit carries through its run and clears it.
      const others = rest & (rest + lowest);
      const piece = pieceOfRun[run];
      sizes[piece] += countBits(rest ^ others);
      if (piece === met) {
        const col = (index % wordsPerRow) * 32 + 31 - Math.clz32(lowest);
        firstCells[met++] = Math.floor(index / wordsPerRow) * width + col;
      }
      rest = others;
    }
  }
  return { sizes, firstCells };
});
