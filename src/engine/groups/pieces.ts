import { memoByIdentity } from '../memo.ts';
import type { Neighbours } from '../neighbours.ts';
import { joinRuns } from './contacts.ts';
import { findRuns, runUpTo, type Runs } from './runs.ts';
import { firstWhere, numberSets, singleSets } from './sets.ts';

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

function findEdgePieces(runs: Runs, pieceOfRun: Int32Array): Int32Array {
  const { bits, lastRuns, wordsPerRow, height } = runs;
  // The top row's pieces are the first ones, so only the bottom row's need collecting.
  let inTopRow = 0;
  for (let run = 0; run <= lastRuns[wordsPerRow - 1]; run++)
    inTopRow = Math.max(inTopRow, pieceOfRun[run] + 1);
  const below: number[] = [];
  const bottomStart = runUpTo(runs, 0, height - 1) + 1 - (bits[bits.length - wordsPerRow] & 1);
  for (let run = bottomStart; run < pieceOfRun.length; run++) {
    if (pieceOfRun[run] >= inTopRow) below.push(pieceOfRun[run]);
  }
  const edgePieces = singleSets(inTopRow + below.length);
  let count = inTopRow;
  for (const piece of new Int32Array(below).sort()) {
    if (count === 0 || piece !== edgePieces[count - 1]) edgePieces[count++] = piece;
  }
  return edgePieces.subarray(0, count);
}

/** How many edge pieces come before `piece`; for an edge piece, that is its index. */
export const edgesBefore = ({ edgePieces }: Pieces, piece: number): number =>
  piece < edgePieces.length && edgePieces[piece] === piece
    ? piece
    : firstWhere(edgePieces.length, (index) => edgePieces[index] >= piece);

export function findPieces(band: Uint8Array, width: number, neighbours: Neighbours): Pieces {
  const runs = findRuns(band, width);
  const pieceOfRun = joinRuns(runs, neighbours);
  const count = numberSets(pieceOfRun);
  return { band, width, runs, pieceOfRun, count, edgePieces: findEdgePieces(runs, pieceOfRun) };
}

/** The piece that holds a cell of the band, or -1. */
export const pieceAt = ({ band, width, runs, pieceOfRun }: Pieces, col: number, row: number): number =>
  band[row * width + col] === 1 ? pieceOfRun[runUpTo(runs, col, row)] : -1;

interface Measures {
  readonly sizes: Int32Array;
  /** Indices into the band. */
  readonly firstCells: Int32Array;
}

/** Adds the runs of a row, which stands for `copies` equal rows, from right to left. */
function measureRow(
  { runs, pieceOfRun, width }: Pieces,
  row: number,
  copies: number,
  { sizes, firstCells }: Measures,
): void {
  const { bits, lastRuns, wordsPerRow } = runs;
  for (let across = wordsPerRow - 1; across >= 0; across--) {
    let rest = bits[row * wordsPerRow + across];
    let run = lastRuns[row * wordsPerRow + across];
    let cell = row * width + (across + 1) * 32;
    while (rest !== 0) {
      const gap = Math.clz32(rest);
      rest <<= gap;
      const length = Math.clz32(~rest);
      // In two steps, since a shift by 32 does nothing.
      rest = (rest << (length - 1)) << 1;
      cell = (cell - gap - length) | 0;
      const piece = pieceOfRun[run--];
      sizes[piece] += Math.imul(length, copies);
      firstCells[piece] = cell;
    }
  }
}

/** Made on first use, since counting groups needs neither sizes nor first cells. */
export const measure = memoByIdentity((pieces: Pieces): Measures => {
  const measures = { sizes: new Int32Array(pieces.count), firstCells: new Int32Array(pieces.count) };
  // Backwards, so that the last cell written for a piece is its first.
  for (let row = pieces.runs.height - 1; row >= 0; row--) {
    let copies = 1;
    for (; pieces.runs.repeats[row]; row--) copies++;
    measureRow(pieces, row, copies, measures);
  }
  return measures;
});
