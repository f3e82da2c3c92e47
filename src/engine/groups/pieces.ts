import { memoByIdentity } from '../memo.ts';
import type { Neighbours } from '../neighbours.ts';
import { contactBuffer, findContacts, findRuns, firstRunOf, runAt, type Runs } from './runs.ts';
import { numberSets, singleSets, unite } from './sets.ts';

/** One band labelled alone. A piece is a group as far as this band can tell; they count in reading order. */
export interface Pieces {
  readonly band: Uint8Array;
  readonly width: number;
  readonly runs: Runs;
  readonly pieceOfRun: Int32Array;
  readonly count: number;
  /** The pieces in the top or bottom row, ascending. Only these can go on in another band. */
  readonly edgePieces: Int32Array;
  /** For each run of the bottom row, its piece's index in `edgePieces`. In the top row, that is the piece. */
  readonly bottomEdges: Int32Array;
}

function joinRuns(runs: Runs, neighbours: Neighbours): Int32Array {
  const parents = singleSets(firstRunOf(runs, runs.height));
  const pairs = contactBuffer(runs);
  for (let row = 1; row < runs.height; row++) {
    const written = findContacts({ runs, row: row - 1 }, { runs, row }, neighbours, pairs);
    for (let index = 0; index < written; index += 2) unite(parents, pairs[index], pairs[index + 1]);
  }
  return parents;
}

function findEdges(runs: Runs, pieceOfRun: Int32Array): Pick<Pieces, 'edgePieces' | 'bottomEdges'> {
  const top = pieceOfRun.subarray(0, firstRunOf(runs, 1));
  const bottom = pieceOfRun.subarray(firstRunOf(runs, runs.height - 1));
  const all = new Int32Array(top.length + bottom.length);
  all.set(top);
  all.set(bottom, top.length);
  all.sort();
  let count = 0;
  for (let index = 0; index < all.length; index++) {
    if (count === 0 || all[index] !== all[count - 1]) all[count++] = all[index];
  }
  const edgePieces = all.subarray(0, count);
  return { edgePieces, bottomEdges: bottom.map((piece) => edgesBefore(edgePieces, piece)) };
}

/** How many edge pieces come before `piece`; for an edge piece, that is its index. */
export function edgesBefore(edgePieces: Int32Array, piece: number): number {
  let low = 0;
  let high = edgePieces.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (edgePieces[middle] < piece) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function findPieces(band: Uint8Array, width: number, neighbours: Neighbours): Pieces {
  const runs = findRuns(band, width);
  const pieceOfRun = joinRuns(runs, neighbours);
  const count = numberSets(pieceOfRun);
  return { band, width, runs, pieceOfRun, count, ...findEdges(runs, pieceOfRun) };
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

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** Made on first use, since counting groups needs neither. */
export const measure = memoByIdentity(({ runs, pieceOfRun, count, width }: Pieces): Measures => {
  const { bits, starts, wordsPerRow, height } = runs;
  const sizes = new Int32Array(count);
  const firstCells = new Int32Array(count);
  let started = 0;
  let ended = 0;
  let met = 0;
  for (let row = 0; row < height; row++) {
    for (let across = 0; across < wordsPerRow; across++) {
      const word = row * wordsPerRow + across;
      const base = row * width + across * 32;
      const following = across + 1 < wordsPerRow ? bits[word + 1] << 31 : 0;
      // A run's length is its end less its start, so the two are booked separately.
      for (let rest = starts[word]; rest !== 0; rest &= rest - 1) {
        const piece = pieceOfRun[started++];
        const cell = base + lowestBit(rest);
        if (piece === met) firstCells[met++] = cell;
        sizes[piece] -= cell;
      }
      for (let rest = bits[word] & ~((bits[word] >>> 1) | following); rest !== 0; rest &= rest - 1) {
        sizes[pieceOfRun[ended++]] += base + lowestBit(rest) + 1;
      }
    }
  }
  return { sizes, firstCells };
});
