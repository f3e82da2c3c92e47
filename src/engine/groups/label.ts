import type { Board } from '../board.ts';
import type { Neighbours } from '../neighbours.ts';
import { finish, type Work } from '../work.ts';
import { forEachSeamContact } from './contacts.ts';
import { edgesBefore, findPieces, measure, type Pieces } from './pieces.ts';
import { singleSets, unite } from './sets.ts';

/** A board's groups: each band's pieces, and how they join across seams. Ask through `query.ts`. */
export interface Groups {
  readonly board: Board;
  readonly neighbours: Neighbours;
  readonly count: number;
  readonly bands: readonly Pieces[];
  /** Below each band but the last: the pairs (upper edge, lower edge) that touch. */
  readonly seams: readonly Int32Array[];
  /** Per band, how many pieces and how many edge pieces lie in the bands above. */
  readonly piecesAbove: Int32Array;
  readonly edgesAbove: Int32Array;
  /** For every edge piece of the board, the first edge piece of its group. */
  readonly roots: Int32Array;
  /** For every edge piece, how many before it are not roots, and so start no group. */
  readonly joinedBefore: Int32Array;
}

function findSeam(upper: Pieces, lower: Pieces, neighbours: Neighbours): Int32Array {
  const pairs: number[] = [];
  forEachSeamContact(upper.runs, lower.runs, neighbours, (upperRun, lowerRun) => {
    const above = edgesBefore(upper, upper.pieceOfRun[upperRun]);
    // A piece in the top row is its own edge index.
    const below = lower.pieceOfRun[lowerRun];
    // A large group gives the same pair many times over, and every edit would unite them all again.
    if (pairs.at(-2) !== above || pairs.at(-1) !== below) pairs.push(above, below);
  });
  return new Int32Array(pairs);
}

function totalsAbove(bands: readonly Pieces[], amount: (pieces: Pieces) => number): Int32Array {
  const totals = new Int32Array(bands.length + 1);
  bands.forEach((pieces, band) => (totals[band + 1] = totals[band] + amount(pieces)));
  return totals;
}

function joinSeams(
  seams: readonly Int32Array[],
  edgesAbove: Int32Array,
): Pick<Groups, 'roots' | 'joinedBefore'> {
  const roots = singleSets(edgesAbove[edgesAbove.length - 1]);
  seams.forEach((pairs, band) => {
    const upper = edgesAbove[band];
    const lower = edgesAbove[band + 1];
    for (let index = 0; index < pairs.length; index += 2) {
      unite(roots, upper + pairs[index], lower + pairs[index + 1]);
    }
  });
  const joinedBefore = new Int32Array(roots.length + 1);
  let joined = 0;
  for (let edge = 0; edge < roots.length; edge++) {
    const root = roots[roots[edge]];
    roots[edge] = root;
    joined += Number(root !== edge);
    joinedBefore[edge + 1] = joined;
  }
  return { roots, joinedBefore };
}

/** Bands shared with the board of `previous` are not labelled again, which keeps an edit cheap. */
function* labelBands(
  board: Board,
  neighbours: Neighbours,
  previous?: Groups,
  alsoDo?: (pieces: Pieces) => void,
): Work<Groups> {
  const known = previous?.neighbours === neighbours ? previous : undefined;
  const bands: Pieces[] = [];
  const seams: Int32Array[] = [];
  for (const [index, band] of board.cols === 0 ? [] : board.bands.entries()) {
    const reused = known?.bands[index]?.band === band;
    bands.push(reused ? known.bands[index] : findPieces(band, board.cols, neighbours));
    if (index > 0) {
      const sameSeam = reused && known.bands[index - 1] === bands[index - 1];
      seams.push(sameSeam ? known.seams[index - 1] : findSeam(bands[index - 1], bands[index], neighbours));
    }
    if (reused) continue;
    alsoDo?.(bands[index]);
    yield (index + 1) / board.bands.length;
  }
  const piecesAbove = totalsAbove(bands, (pieces) => pieces.count);
  const edgesAbove = totalsAbove(bands, (pieces) => pieces.edgePieces.length);
  const { roots, joinedBefore } = joinSeams(seams, edgesAbove);
  const count = piecesAbove[bands.length] - joinedBefore[roots.length];
  return { board, neighbours, count, bands, seams, piecesAbove, edgesAbove, roots, joinedBefore };
}

export const findGroups = (board: Board, neighbours: Neighbours, previous?: Groups): Groups =>
  finish(labelBands(board, neighbours, previous));

/** For a board that is about to be drawn. It also measures the groups, so that no later question has to wait. */
export const prepareGroups = (board: Board, neighbours: Neighbours, previous?: Groups): Work<Groups> =>
  labelBands(board, neighbours, previous, measure);
