import type { Cell } from '../../engine/board.ts';
import { cellsBetween, type Position } from '../../engine/geometry.ts';
import { cellAtPoint, type Camera, type Point } from '../../store/layout.ts';
import type { Tool } from '../../store/state.ts';

/** What a press on a cell means at the moment. */
export interface Gestures {
  /** Null on a board that is only being previewed. */
  readonly tool: Tool | null;
  readonly brush: Cell;
  onPick?(at: Position): void;
}

/** In pixels. Nobody can aim at the corner of a smaller cell, so there a stroke stays joined by edges. */
const SMALLEST_AIMED = 12;
/** How much of a cell's side belongs to each corner. */
const CORNER = 0.25;

function inCorner({ scale, x, y }: Camera, point: Point): boolean {
  const fromEdge = (cells: number): number => Math.abs(cells - Math.round(cells));
  return fromEdge((point.x + x) / scale) + fromEdge((point.y + y) / scale) < CORNER;
}

/**
 * The cells that a drag paints as it goes on from a cell through some points of the board's box. No hand follows a
 * diagonal exactly, so a cell whose corner is only clipped does not count, unless the drag `ends` there.
 */
export function cellsAlong(
  camera: Camera,
  from: Position,
  points: readonly Point[],
  ends: boolean,
): Position[] {
  const aimed = camera.scale >= SMALLEST_AIMED;
  const stops = points
    .filter((point) => ends || !aimed || !inCorner(camera, point))
    .map((point) => cellAtPoint(camera, point));
  // A fast drag reports few points, so the cells between them are painted too.
  return stops.flatMap((stop, index) => cellsBetween(stops[index - 1] ?? from, stop, { diagonals: aimed }));
}
