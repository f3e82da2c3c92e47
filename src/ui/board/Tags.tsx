import type { ReactNode } from 'react';
import { clamp, inArea } from '../../engine/geometry.ts';
import type { Layout } from '../../store/layout.ts';
import type { Mark } from '../../store/marks.ts';
import { middleOf } from './markPaths.ts';
import type { Scene } from './scene.ts';

const USUAL_TEXT = 12;
const HEIGHT_IN_EMS = 1.35;

/** The size of the marks' text: that of the rulers on a projector, and else a little less. */
export const markTextSize = (rulerText: number): number => (rulerText > 16 ? rulerText : USUAL_TEXT);

/** The pixels that a scene's tags need above the rulers and below the board. */
export function tagRoomOf(
  { tagRoom }: Pick<Scene, 'tagRoom'>,
  rulerText: number,
): { above: number; below: number } {
  const line = Math.ceil(markTextSize(rulerText) * HEIGHT_IN_EMS);
  return { above: tagRoom ? line - 4 : 0, below: tagRoom === 'both' ? line + 2 : 0 };
}

interface Props {
  readonly layout: Layout;
  /** The size of the rulers' text. */
  readonly textSize: number;
}

/** It lies inside its cell if it fits there, and else outside the board, with a line to its cell. */
function Tag({ mark, layout, textSize }: Props & { mark: Mark & { kind: 'tag' } }): ReactNode {
  const { label, below } = mark;
  const { scale } = layout;
  const size = markTextSize(textSize);
  const [width, height] = [size * (0.6 * label.length + 0.6), size * HEIGHT_IN_EMS];
  // The cell's own label needs its middle.
  const inside = scale >= Math.max(width + 4, 4 * height);
  const cell = middleOf(layout, mark.at);
  const side = below ? 1 : -1;
  const edge = below ? layout.height : 0;
  const x = inside
    ? cell.x
    : clamp(cell.x, width / 2 - 16, Math.max(width / 2 - 16, layout.width - width / 2 + 8));
  const y = inside
    ? cell.y + side * (scale / 2 - height / 2 - 1)
    : edge + side * (height / 2 + (below ? 3 : textSize * 1.6));
  const ring = clamp(cell.y + side * Math.max(scale / 2, 4), 0, layout.height);
  return (
    <g className={`mark mark-tag tone-${mark.tone}`}>
      {!inside && (
        <path d={`M${cell.x} ${edge + side * 4}V${ring}`} strokeDasharray="1 3" strokeWidth={1.5} />
      )}
      <rect className="tag" x={x - width / 2} y={y - height / 2} width={width} height={height} rx={4} />
      <text x={x} y={y + size * 0.35} fontSize={size}>
        {label}
      </text>
    </g>
  );
}

/** SVG content, which reaches beyond the board. */
export const Tags = ({ marks, ...props }: Props & { marks: readonly Mark[] }): ReactNode =>
  marks.map(
    (mark, index) =>
      mark.kind === 'tag' &&
      inArea(props.layout.visible, mark.at) && <Tag key={index} mark={mark} {...props} />,
  );
