import { cellAt, type Board } from '../../engine/board.ts';
import { onBoard, type Position } from '../../engine/geometry.ts';
import { directionsOf, stepFrom, type Direction, type Neighbours } from '../../engine/neighbours.ts';

/** How a student's program differs from a right one. */
export interface Quirks {
  readonly directions?: readonly Direction[];
  /** Where a step lands, or null if it is not taken. */
  land?(from: Position, step: Direction): Position | null;
  /** The fill returns at once on these cells, also on its first call. */
  refuses?(at: Position): boolean;
  /** The scan never looks at these cells. */
  unscanned?(at: Position): boolean;
  /** A fill that finds nothing still counts as a group. */
  readonly countsEmpty?: boolean;
  readonly columnFirst?: boolean;
  /** The marks are cleared before every fill. */
  readonly forgets?: boolean;
  shown?(at: Position): Position;
  count?(found: number): number;
  size?(at: Position, sizeAt: (at: Position) => number): number;
}

export interface Outcome {
  /** Made as they are read, since a comparison mostly ends at the first. */
  groups(): Iterable<Position[]>;
  count(): number;
  sizeAt(at: Position): number;
}

export function runProgram(board: Board, neighbours: Neighbours, quirks: Quirks): Outcome {
  const { directions = directionsOf(neighbours), land = stepFrom, refuses, unscanned, shown } = quirks;
  const { rows, cols } = board;

  /** The cells it reaches do not depend on the order of directions, so a plain work list serves. */
  function fill(start: Position, seen: Uint8Array): Position[] {
    const cells: Position[] = [];
    const enter = (at: Position | null): void => {
      if (
        !at ||
        !onBoard(board, at) ||
        cellAt(board, at) !== 1 ||
        seen[at.row * cols + at.col] ||
        refuses?.(at)
      )
        return;
      seen[at.row * cols + at.col] = 1;
      cells.push(at);
    };
    enter(start);
    for (const at of cells) for (const step of directions) enter(land(at, step));
    return cells;
  }

  function* groups(): Generator<Position[]> {
    const seen = new Uint8Array(rows * cols);
    for (let index = 0; index < rows * cols; index++) {
      const at = quirks.columnFirst
        ? { col: Math.floor(index / rows), row: index % rows }
        : { col: index % cols, row: Math.floor(index / cols) };
      if (cellAt(board, at) !== 1 || seen[at.row * cols + at.col] || unscanned?.(at)) continue;
      const cells = fill(at, seen);
      if (quirks.forgets) for (const { col, row } of cells) seen[row * cols + col] = 0;
      if (cells.length > 0 || quirks.countsEmpty) yield shown ? cells.map(shown) : cells;
    }
  }

  function count(): number {
    // Counting needs no fills here, which would take quadratic time.
    const occupied = (): number =>
      board.bands.reduce((sum, band) => sum + band.filter((cell) => cell === 1).length, 0);
    const found = quirks.forgets ? occupied() : Array.from(groups(), () => 0).length;
    return quirks.count ? quirks.count(found) : found;
  }

  const sizeAt = (at: Position): number => fill(at, new Uint8Array(rows * cols)).length;
  return { groups, count, sizeAt: (at) => (quirks.size ? quirks.size(at, sizeAt) : sizeAt(at)) };
}
