import { BAND_ROWS } from '../bands.ts';
import type { Groups } from './label.ts';
import { measure, type Pieces } from './pieces.ts';
import { COLOUR_COUNT } from './stableColours.ts';

function colourOfPosition(col: number, row: number): number {
  const mixed = Math.imul(col + 1, 0x9e3779b1) ^ Math.imul(row + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 24) % COLOUR_COUNT;
}

const ownColours = new WeakMap<Pieces, Uint8Array>();

/** The colour each piece would have if its group started in it. */
function coloursAlone(pieces: Pieces, band: number): Uint8Array {
  let colours = ownColours.get(pieces);
  if (!colours) {
    const { firstCells } = measure(pieces);
    colours = new Uint8Array(pieces.count);
    for (let piece = 0; piece < colours.length; piece++) {
      const cell = firstCells[piece];
      colours[piece] = colourOfPosition(
        cell % pieces.width,
        band * BAND_ROWS + Math.floor(cell / pieces.width),
      );
    }
    ownColours.set(pieces, colours);
  }
  return colours;
}

/**
 * For each band, the colour of each piece. It depends only on where the group's first cell is, so an edit
 * cannot recolour a group that it does not touch.
 */
export function positionColours({ bands, roots, edgesAbove }: Groups): Uint8Array[] {
  const edgeColours = new Uint8Array(roots.length);
  return bands.map((pieces, band) => {
    const colours = coloursAlone(pieces, band).slice();
    const { edgePieces } = pieces;
    for (let index = 0, edge = edgesAbove[band]; index < edgePieces.length; index++, edge++) {
      edgeColours[edge] = colours[edgePieces[index]];
      colours[edgePieces[index]] = edgeColours[roots[edge]];
    }
    return colours;
  });
}
