import { inArea, type Position } from '../../engine/geometry.ts';
import type { Layout, Point } from '../../store/layout.ts';
import type { Move } from '../../store/marks.ts';
import { round } from './shapes.ts';

export const middleOf = ({ scale, x, y }: Layout, { col, row }: Position): Point => ({
  x: round((col + 0.5) * scale - x),
  y: round((row + 0.5) * scale - y),
});

/** The edges between the cells and everything else. */
export function outlinePath(layout: Layout, cells: readonly Position[]): string {
  const keyOf = (col: number, row: number): number => row * 8192 + col;
  const inside = new Set(cells.map(({ col, row }) => keyOf(col, row)));
  const side = round(layout.scale);
  let path = '';
  for (const { col, row } of cells) {
    const [x, y] = [round(col * layout.scale - layout.x), round(row * layout.scale - layout.y)];
    if (!inside.has(keyOf(col, row - 1))) path += `M${x} ${y}h${side}`;
    if (!inside.has(keyOf(col, row + 1))) path += `M${x} ${y + side}h${side}`;
    if (!inside.has(keyOf(col - 1, row))) path += `M${x} ${y}v${side}`;
    if (!inside.has(keyOf(col + 1, row))) path += `M${x + side} ${y}v${side}`;
  }
  return path;
}

/** Through the middles of the cells, with a point only where it turns. */
export function routePath(layout: Layout, cells: readonly Position[]): string {
  let path = '';
  cells.forEach((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    if (before && after && before.col + after.col === 2 * cell.col && before.row + after.row === 2 * cell.row)
      return;
    const { x, y } = middleOf(layout, cell);
    path += `${before ? 'L' : 'M'}${x} ${y}`;
  });
  return path;
}

/** A line between the middles of each move's cells, or if `short` only across the edge or corner between them. */
export function edgesPath(layout: Layout, moves: readonly Move[], short = false): string {
  const [start, share] = short ? [0.32, 0.36] : [0, 1];
  let path = '';
  for (const { from, cell: to } of moves) {
    if (!from || !inArea(layout.visible, to)) continue;
    const [a, b] = [middleOf(layout, from), middleOf(layout, to)];
    const [x, y] = [b.x - a.x, b.y - a.y];
    path += `M${a.x + x * start} ${a.y + y * start}l${x * share} ${y * share}`;
  }
  return path;
}

/** It crosses the edge to one side, so that it hides neither the cells' labels nor a path between them. */
export function arrowPath(layout: Layout, from: Position, to: Position): string {
  const [a, b] = [middleOf(layout, from), middleOf(layout, to)];
  const [x, y] = [b.x - a.x, b.y - a.y];
  const at = (along: number, aside: number): string =>
    `${a.x + x * along - y * aside} ${a.y + y * along + x * aside}`;
  return `M${at(0.34, 0.14)}L${at(0.64, 0.14)}M${at(0.55, 0.07)}L${at(0.64, 0.14)} ${at(0.55, 0.21)}`;
}
