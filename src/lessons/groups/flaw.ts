import type { Area, Position, Size } from '../../engine/geometry.ts';
import type { Direction } from '../../engine/neighbours.ts';

/** Where a loop or a bounds test ends, as its Java and as a number. */
const ENDS = {
  cols: ({ cols }: Size) => cols,
  rows: ({ rows }: Size) => rows,
  'cols - 1': ({ cols }: Size) => cols - 1,
  'rows - 1': ({ rows }: Size) => rows - 1,
  'cols + 1': ({ cols }: Size) => cols + 1,
  'rows + 1': ({ rows }: Size) => rows + 1,
  'Math.min(rows, cols)': ({ rows, cols }: Size) => Math.min(rows, cols),
};

/** The indices that some code takes to be on the board: from `start` up to, but without, `end`. */
export type Bounds = Record<keyof Position, { readonly start: 0 | 1; readonly end: keyof typeof ENDS }>;

export const WHOLE_BOARD: Bounds = { col: { start: 0, end: 'cols' }, row: { start: 0, end: 'rows' } };

export const areaOf = (size: Size, { col, row }: Bounds = WHOLE_BOARD): Area => ({
  col: col.start,
  row: row.start,
  cols: ENDS[col.end](size) - col.start,
  rows: ENDS[row.end](size) - row.start,
});

/** The methods of a FindGroup program that use a fill. */
export type GroupsMethod = 'printGroups' | 'numGroups' | 'sizeGroup';

export interface GroupsFlaw {
  /** The methods that have the flaw; by default all. */
  readonly only?: readonly GroupsMethod[];
  readonly fillBounds?: Bounds;
  readonly scanBounds?: Bounds;
  readonly noBoundsTest?: boolean;
  /** When the fill marks its cell, if not at once and for good. */
  readonly marks?: 'never' | 'late' | 'until-return';
  /** The fill looks at `board[col][row]`. */
  readonly readsSwapped?: boolean;
  /** The name of the direction whose result is not added to the size. */
  readonly drops?: string;
  readonly forgetsItself?: boolean;
  readonly columnFirst?: boolean;
  /** The marks are cleared before every fill. */
  readonly forgetsMarks?: boolean;
  /** The marks of an earlier scan are still there at the start. */
  readonly staleMarks?: boolean;
  directions?(right: readonly Direction[]): readonly Direction[];
  /** The cell that the fill calls itself on for a direction, or null if it makes no call. */
  neighbour?(from: Position, direction: Direction, size: Size): Position | null;
  /** How a cell is printed. */
  printed?(at: Position): Position;
  /** The cell that sizeGroup starts from when it is asked about `at`. */
  measured?(at: Position): Position;
}
