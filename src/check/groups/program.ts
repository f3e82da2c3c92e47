import { cellAt, type Board } from '../../engine/board.ts';
import { onBoard, positionAt, type Position } from '../../engine/geometry.ts';
import { directionsOf, stepFrom, type Direction, type Neighbours } from '../../engine/neighbours.ts';
import type { Work } from '../../engine/work.ts';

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
  count?(): number;
  /** The cell whose group it measures when asked about `at`, or null if it answers 0. */
  measured?(at: Position): Position | null;
}

export interface Outcome {
  /** Whether `accepts` holds for every group. It stops at the first refusal, which mostly comes early. */
  everyGroup(accepts: (cells: Position[]) => boolean): Work<boolean>;
  count(): Work<number>;
  sizeAt(at: Position): Work<number>;
}

const PAUSE_EVERY = 16_384;

export function runProgram(board: Board, neighbours: Neighbours, quirks: Quirks): Outcome {
  const { directions = directionsOf(neighbours), land = stepFrom, refuses, unscanned, shown } = quirks;
  const { rows, cols } = board;

  /** The cells it reaches do not depend on the order of directions, so a plain work list serves. */
  function* filling(start: Position, seen: Uint8Array): Work<Position[]> {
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
    for (let next = 0; next < cells.length; next++) {
      for (const step of directions) enter(land(cells[next], step));
      if (next % PAUSE_EVERY === PAUSE_EVERY - 1) yield 1;
    }
    return cells;
  }

  function* everyGroup(accepts: (cells: Position[]) => boolean): Work<boolean> {
    const seen = new Uint8Array(rows * cols);
    for (let index = 0; index < rows * cols; index++) {
      if (index % PAUSE_EVERY === PAUSE_EVERY - 1) yield 1;
      const at = quirks.columnFirst
        ? { col: Math.floor(index / rows), row: index % rows }
        : positionAt(board, index);
      if (cellAt(board, at) !== 1 || seen[at.row * cols + at.col] || unscanned?.(at)) continue;
      const cells = yield* filling(at, seen);
      if (quirks.forgets) for (const { col, row } of cells) seen[row * cols + col] = 0;
      if ((cells.length > 0 || quirks.countsEmpty) && !accepts(shown ? cells.map(shown) : cells))
        return false;
    }
    return true;
  }

  function* count(): Work<number> {
    if (quirks.count) return quirks.count();
    // Counting needs no fills here, which would take quadratic time.
    if (quirks.forgets)
      return board.bands.reduce((sum, band) => sum + band.filter((cell) => cell === 1).length, 0);
    let found = 0;
    yield* everyGroup(() => ++found > 0);
    return found;
  }

  function* sizeAt(asked: Position): Work<number> {
    const at = quirks.measured ? quirks.measured(asked) : asked;
    return at ? (yield* filling(at, new Uint8Array(rows * cols))).length : 0;
  }

  return { everyGroup, count, sizeAt };
}
