import type { ReactNode } from 'react';
import { positionAt, sameSize, type Area } from '../../engine/geometry.ts';
import type { Layout } from '../../store/layout.ts';
import { labelSize } from './Cells.tsx';
import { Highlights } from './Highlights.tsx';
import { middleOf } from './markPaths.ts';
import { Marks } from './Marks.tsx';
import { Shapes } from './Picture.tsx';
import { rulerRoom, Rulers } from './Rulers.tsx';
import { isOnColour, type Scene } from './scene.ts';
import { markTextSize, tagRoomOf, Tags } from './Tags.tsx';

// A board that stands still, for a picture or for paper.

/** Where a board stands in its picture, in pixels. */
export interface Placement {
  readonly layout: Layout;
  /** Of the rulers. */
  readonly textSize: number;
  readonly left: number;
  readonly top: number;
  /** With the rulers, the tags and a margin. */
  readonly width: number;
  readonly height: number;
}

const SMALLEST_LABELLED = 14;

/** Places an area of a scene's board, with cells of `scale` pixels. */
export function placementOf(scene: Scene, area: Area, scale: number, textSize: number): Placement {
  const [width, height] = [area.cols * scale, area.rows * scale];
  const layout = {
    scale,
    x: area.col * scale,
    y: area.row * scale,
    left: 0,
    top: 0,
    width,
    height,
    visible: area,
  };
  const rulers = rulerRoom(scene.board, textSize);
  const tags = tagRoomOf(scene, textSize);
  const margin = Math.round(textSize * 0.8);
  const left = rulers.left + margin;
  const top = rulers.top + tags.above + margin + (scene.caption ? Math.round(1.5 * textSize) : 0);
  return {
    layout,
    textSize,
    left,
    top,
    // A mark's label can be wider than a narrow board.
    width: Math.ceil(left + Math.max(width, 4 * textSize) + margin),
    height: Math.ceil(top + height + tags.below + margin),
  };
}

function labels(scene: Scene, layout: Layout): ReactNode[] {
  const { visible, scale } = layout;
  return Array.from({ length: visible.rows * visible.cols }, (_, index) => {
    const { col, row } = positionAt(visible, index);
    const at = { col: visible.col + col, row: visible.row + row };
    const label = scene.labelAt(at);
    const size = labelSize(label.length, scale) * (scene.cornerLabels ? 0.67 : 1);
    const { x, y } = middleOf(layout, at);
    const place = scene.cornerLabels
      ? { x: x - scale * 0.38, y: y - scale * 0.38 + size * 0.8 }
      : { x, y: y + size * 0.35, textAnchor: 'middle' as const };
    const style = isOnColour(scene, at)
      ? { fill: 'var(--on-colour)', fontWeight: 600 }
      : { fill: 'var(--muted)' };
    return (
      label && (
        <text key={index} {...place} fontSize={size} style={style}>
          {label}
        </text>
      )
    );
  });
}

/** SVG content. Cells too small for shapes are not in it: their pixels go underneath. */
export function Figure({ scene, placement }: { scene: Scene; placement: Placement }): ReactNode {
  const { layout, textSize, left, top } = placement;
  const { width, height, scale, visible } = layout;
  const whole = sameSize(visible, scene.board);
  const marks = <Marks marks={scene.marks} layout={layout} textSize={markTextSize(textSize)} />;
  return (
    <g transform={`translate(${left} ${top})`} fontFamily="'JetBrains Mono', Consolas, Menlo, monospace">
      {/* An inner svg cuts off what lies beyond a part of the board. */}
      <svg width={width} height={height}>
        <Shapes scene={scene} layout={layout} />
        <Highlights marks={scene.marks} layout={layout} />
        {scale >= SMALLEST_LABELLED && labels(scene, layout)}
        {!whole && marks}
      </svg>
      <rect
        x={-0.5}
        y={-0.5}
        width={width + 1}
        height={height + 1}
        style={{ fill: 'none', stroke: 'var(--field-border)' }}
      />
      <Rulers layout={layout} firstIndex={scene.firstIndex} textSize={textSize} />
      {whole && marks}
      <Tags marks={scene.marks} layout={layout} textSize={textSize} />
      {scene.caption && (
        <text
          x={width / 2}
          y={-2.3 * textSize}
          fontSize={textSize}
          textAnchor="middle"
          style={{ fill: 'var(--ink)', fontWeight: 600 }}
        >
          {scene.caption}
        </text>
      )}
    </g>
  );
}

export const withoutMarks = (scene: Scene): Scene => ({
  ...scene,
  marks: [],
  tagRoom: undefined,
  isHighlighted: undefined,
});
