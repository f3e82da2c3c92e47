import { BAND_ROWS, bandOf, rowInBand } from './bands.ts';
import type { Board } from './board.ts';
import { onBoard, type Position } from './geometry.ts';
import type { Groups } from './groups/label.ts';
import { pieceAt } from './groups/pieces.ts';
import { positionColours } from './groups/positionColours.ts';
import type { Colouring } from './groups/stableColours.ts';

/** The colour of a cell that has none. Other colours are indices into the page's palette. */
export const NO_COLOUR = -1;

/**
 * A cell's colour is `colours[keyAt(col, row)]`. There are two steps because an edit in another band can recolour this
 * band's groups. That changes only `colours`, so a painter can keep the keys that it has already looked up.
 */
export interface BandColours {
  /** While this is the same object, `keyAt` gives the same answers. */
  readonly source: object;
  /** NO_COLOUR, or an index into `colours`. The row is counted within the band. */
  keyAt(col: number, row: number): number;
  readonly colours: ArrayLike<number>;
}

/** A colour for every cell of a board. Read it with `colourAt`, or draw it with `createOverview`. */
export interface CellColours {
  readonly board: Board;
  readonly bands: readonly BandColours[];
}

export function colourAt({ board, bands }: CellColours, at: Position): number {
  if (!onBoard(board, at)) return NO_COLOUR;
  const { keyAt, colours } = bands[bandOf(at.row)];
  const key = keyAt(at.col, rowInBand(at.row));
  return key === NO_COLOUR ? NO_COLOUR : colours[key];
}

/** `colours` holds the colour of a 1 and of a 2. */
export const coloursByValue = (board: Board, colours: readonly number[]): CellColours => ({
  board,
  bands: board.bands.map((band) => ({
    source: band,
    colours,
    keyAt: (col, row) => band[row * board.cols + col] - 1,
  })),
});

export function coloursByGroup(groups: Groups, stable: Colouring | null): CellColours {
  // A board with stable colours is a single band, so a piece (a group's part of one band) is a whole group.
  const colours = stable ? [stable.colours.subarray(1)] : positionColours(groups);
  const bands = groups.bands.map((pieces, band): BandColours => ({
    source: pieces,
    colours: colours[band],
    keyAt: (col, row) => pieceAt(pieces, col, row),
  }));
  return { board: groups.board, bands };
}

const EVERY_COLOUR = Array.from({ length: 16 }, (_, colour) => colour);

export const coloursByCell = (board: Board, colourOf: (at: Position) => number): CellColours => ({
  board,
  bands: board.bands.map((_, band) => ({
    source: colourOf,
    colours: EVERY_COLOUR,
    keyAt: (col, row) => colourOf({ col, row: band * BAND_ROWS + row }),
  })),
});
