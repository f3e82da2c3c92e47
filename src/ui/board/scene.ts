import { cellAt, type Board } from '../../engine/board.ts';
import { colourAt, coloursByValue, NO_COLOUR, type CellColours } from '../../engine/colours.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import type { Mark } from '../../store/marks.ts';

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
export const BLUE = 0;
const YELLOW = 3;
export const GREY = 8;

/** All that the board shows, whichever lesson or panel made it. */
export interface Scene {
  readonly board: Board;
  readonly colours: CellColours;
  /** Cells of one colour merge into a shape across these neighbours. Grey ones never do. */
  readonly joins?: Neighbours;
  /** What the rulers count from. */
  readonly firstIndex: 0 | 1;
  readonly marks: readonly Mark[];
  /** Keeps a line free for tags above the board, or above and below it. */
  readonly tagRoom?: 'above' | 'both';
  labelAt(at: Position): string;
  /** Whether a highlight lies behind this cell's label. */
  isHighlighted?(at: Position): boolean;
  /** Labels go in the corner, out of the way of a path. */
  readonly cornerLabels?: boolean;
  /** What a screen reader hears after "occupied". */
  describe?(at: Position): string;
  /** The cell as the lesson names it, for the status line. By default it is (column,row). */
  nameAt?(at: Position): string;
  /** What the status line says after that. */
  detail?(at: Position): string;
  readonly caption?: string;
  /** Says what the labels mean, in the status line. */
  readonly legend?: string;
}

/** The board on the stage, and perhaps a second one beside it. */
export interface Scenes {
  readonly scene: Scene;
  readonly beside?: Scene;
}

/** Each cell shows its value. */
export const digitScene = (board: Board, firstIndex: 0 | 1): Scene => ({
  board,
  colours: coloursByValue(board, [BLUE, YELLOW]),
  firstIndex,
  marks: [],
  labelAt: (at) => String(cellAt(board, at)),
});

/** A label on a colour is dark in both themes. */
export const isOnColour = (scene: Scene, at: Position): boolean =>
  colourAt(scene.colours, at) !== NO_COLOUR || Boolean(scene.isHighlighted?.(at));
