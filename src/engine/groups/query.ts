import { BAND_ROWS, bandOf, rowInBand } from '../bands.ts';
import { onBoard, type Position } from '../geometry.ts';
import { memoByIdentity } from '../memo.ts';
import type { Groups } from './label.ts';
import { edgesBefore, measure, pieceAt } from './pieces.ts';
import { countBits } from './runs.ts';
import { firstWhere } from './sets.ts';

/** A piece of the board, with its place among all edge pieces (for an inner piece, the next one's). */
interface Place {
  readonly band: number;
  readonly piece: number;
  readonly edge: number;
  readonly onEdge: boolean;
}

function placeOf(groups: Groups, band: number, piece: number): Place {
  const { edgePieces } = groups.bands[band];
  const index = edgesBefore(groups.bands[band], piece);
  return { band, piece, edge: groups.edgesAbove[band] + index, onEdge: edgePieces[index] === piece };
}

/** The first piece of the group that holds a cell. */
function rootAt(groups: Groups, at: Position): Place | null {
  if (!onBoard(groups.board, at)) return null;
  const piece = pieceAt(groups.bands[bandOf(at.row)], at.col, rowInBand(at.row));
  if (piece < 0) return null;
  const place = placeOf(groups, bandOf(at.row), piece);
  if (!place.onEdge) return place;
  const edge = groups.roots[place.edge];
  const band = firstWhere(groups.bands.length, (index) => groups.edgesAbove[index + 1] > edge);
  return { band, piece: groups.bands[band].edgePieces[edge - groups.edgesAbove[band]], edge, onEdge: true };
}

/** The number of the group that holds a cell, from 1; 0 if it is not occupied or off the board. */
export function groupAt(groups: Groups, at: Position): number {
  const root = rootAt(groups, at);
  return root ? groups.piecesAbove[root.band] + root.piece - groups.joinedBefore[root.edge] + 1 : 0;
}

/** By root: the last band that each group reaches, and its cells in the bands added so far. */
const tallyOf = memoByIdentity(({ bands, roots, edgesAbove }: Groups) => {
  const lastBands = new Uint8Array(roots.length);
  for (let band = 0; band < bands.length; band++) {
    for (let edge = edgesAbove[band]; edge < edgesAbove[band + 1]; edge++) lastBands[roots[edge]] = band;
  }
  return { lastBands, totals: new Int32Array(roots.length), added: new Uint8Array(bands.length) };
});

/** Measures only the bands that the group reaches, each at most once. */
export function groupSizeAt(groups: Groups, at: Position): number {
  const root = rootAt(groups, at);
  if (!root) return 0;
  const { bands, roots, edgesAbove } = groups;
  if (!root.onEdge) return measure(bands[root.band]).sizes[root.piece];
  const { lastBands, totals, added } = tallyOf(groups);
  for (let band = root.band; band <= lastBands[root.edge]; band++) {
    if (added[band]) continue;
    added[band] = 1;
    const { sizes } = measure(bands[band]);
    const { edgePieces } = bands[band];
    for (let index = 0; index < edgePieces.length; index++) {
      totals[roots[edgesAbove[band] + index]] += sizes[edgePieces[index]];
    }
  }
  return totals[root.edge];
}

/** Each group's first cell in reading order, from group 1 on. */
export function* firstCells(groups: Groups): Generator<Position> {
  const { cols } = groups.board;
  for (const [band, pieces] of groups.bands.entries()) {
    const cells = measure(pieces).firstCells;
    let edgesPassed = 0;
    for (let piece = 0; piece < pieces.count; piece++) {
      if (pieces.edgePieces[edgesPassed] === piece) {
        const edge = groups.edgesAbove[band] + edgesPassed++;
        if (groups.roots[edge] !== edge) continue;
      }
      yield { col: cells[piece] % cols, row: band * BAND_ROWS + Math.floor(cells[piece] / cols) };
    }
  }
}

export function occupiedCount(groups: Groups): number {
  let count = 0;
  for (const { runs } of groups.bands) for (const word of runs.bits) count += countBits(word);
  return count;
}
