import { memo } from 'react';
import type { Layout, Point } from '../../store/layout.ts';
import type { Mark } from '../../store/marks.ts';
import { middleOf } from './markPaths.ts';
import { SHAPES_FROM } from './Picture.tsx';
import { round } from './shapes.ts';

const TICK = 7;

type Ends = readonly [Point, Point];

/** A loop round a line of cells, as in a word search. */
function loop([from, to]: Ends, scale: number): string {
  const radius = round(scale * 0.29);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [x, y] = [round(Math.sin(angle) * radius), round(-Math.cos(angle) * radius)];
  const arc = `a${radius} ${radius} 0 0 1 `;
  return `M${from.x + x} ${from.y + y}L${to.x + x} ${to.y + y}${arc}${-2 * x} ${-2 * y}L${from.x - x} ${from.y - y}${arc}${2 * x} ${2 * y}z`;
}

/** Over cells too small for digits, many loops would hide the board. So a row or a column gets a tick at its end. */
function tick([from, to]: Ends, { width, height }: Layout): string {
  if (from.y === to.y) return `M${width - TICK} ${Math.round(to.y)}h${TICK}`;
  if (from.x === to.x) return `M${Math.round(to.x)} ${height - TICK}v${TICK}`;
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

/** SVG content, for between the cells' colours and their labels. */
export const Highlights = memo(function Highlights({
  marks,
  layout,
}: {
  marks: readonly Mark[];
  layout: Layout;
}) {
  const { scale, width, height } = layout;
  const inView = marks
    .flatMap((mark) => (mark.kind === 'highlight' ? mark.lines : []))
    .map(([from, to]): Ends => [middleOf(layout, from), middleOf(layout, to)])
    .filter(
      ([a, b]) =>
        Math.max(a.x, b.x) > -scale &&
        Math.max(a.y, b.y) > -scale &&
        Math.min(a.x, b.x) < width + scale &&
        Math.min(a.y, b.y) < height + scale,
    );
  if (inView.length === 0) return null;
  return scale >= SHAPES_FROM ? (
    <path
      className="highlight"
      d={inView.map((ends) => loop(ends, scale)).join('')}
      strokeWidth={scale > 40 ? 2 : 1}
    />
  ) : (
    <path className="highlight ticks" d={[...new Set(inView.map((ends) => tick(ends, layout)))].join('')} />
  );
});
