import { bandOf, rowInBand, type Board } from '../../engine/board.ts';
import { onBoard, type Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import type { Mark } from '../../state/marks.ts';

/** Paul Tol's light scheme, made for dark labels and colour-blind readers, and then a grey. */
export const PALETTE = [
  '#77aadd',
  '#ee8866',
  '#44bb99',
  '#eedd88',
  '#ffaabb',
  '#99ddff',
  '#bbcc33',
  '#aaaa00',
  '#b9c0cc',
];
const BLUE = 0;
const YELLOW = 3;
export const GREY = 8;
export const BLANK = -1;

/** How one band is coloured, in two stages: an edit elsewhere may change the colours, but never the keys. */
export interface BandFill {
  /** While this is the same object, `keyAt` gives the same answers. */
  readonly source: object;
  /** BLANK, or an index into `colours`. The row is counted within the band. */
  keyAt(col: number, row: number): number;
  /** Indices into PALETTE, or BLANK. */
  readonly colours: ArrayLike<number>;
}

/** All that the board shows, whichever lesson or panel made it. */
export interface Scene {
  readonly board: Board;
  readonly fills: readonly BandFill[];
  /** Cells of one colour merge into a shape across these neighbours. Grey ones never do. */
  readonly joins?: Neighbours;
  /** What the rulers count from. */
  readonly firstIndex: 0 | 1;
  readonly marks: readonly Mark[];
  labelAt(at: Position): string;
  /** Labels go in the corner, out of the way of a path. */
  readonly cornerLabels?: boolean;
  /** What a screen reader hears after "occupied". */
  describe?(at: Position): string;
  /** What the status line says after the coordinates. */
  detail?(at: Position): string;
  readonly caption?: string;
}

export function colourAt({ board, fills }: Scene, at: Position): number {
  if (!onBoard(board, at)) return BLANK;
  const fill = fills[bandOf(at.row)];
  const key = fill.keyAt(at.col, rowInBand(at.row));
  return key === BLANK ? BLANK : fill.colours[key];
}

/** Colours the 1s and 2s by their value. */
export const valueFills = (board: Board, colours = [BLUE, YELLOW]): BandFill[] =>
  board.bands.map((band) => ({
    source: band,
    colours,
    keyAt: (col, row) => band[row * board.cols + col] - 1,
  }));
