import type { ReactNode } from 'react';
import type { Position, Size } from '../../engine/geometry.ts';
import type { Layout } from '../../store/layout.ts';

const DIGIT_WIDTH = 0.6;
const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/** The room that the rulers take to the left of and above the board. */
export const rulerRoom = ({ rows }: Size, textSize: number): { left: number; top: number } => ({
  left: Math.ceil(textSize * (DIGIT_WIDTH * String(rows).length + 0.8)),
  top: Math.ceil(textSize * 1.9),
});

interface Props {
  readonly layout: Layout;
  readonly firstIndex: number;
  readonly textSize: number;
  readonly pointed?: Position | null;
}

/** SVG content, with the box's top-left corner as its origin. */
export function Rulers({ layout, firstIndex, textSize, pointed }: Props): ReactNode {
  const { scale, visible } = layout;
  const ticks = (first: number, count: number, scroll: number, length: number, room: number) => {
    const interval = INTERVALS.find((cells) => cells * scale >= room) ?? 4000;
    const found = [];
    for (
      let label = Math.ceil((first + firstIndex) / interval) * interval;
      label < first + count + firstIndex;
      label += interval
    ) {
      const index = label - firstIndex;
      const offset = (index + 0.5) * scale - scroll;
      if (offset >= 0 && offset <= length) found.push({ label, index, offset });
    }
    return found;
  };
  const widest = textSize * (DIGIT_WIDTH * String(visible.col + visible.cols - 1 + firstIndex).length + 0.5);
  const spacing = scale < textSize ? 2 : 1;
  return (
    <g className="rulers" fontSize={textSize}>
      {ticks(visible.col, visible.cols, layout.x, layout.width, widest * spacing).map(
        ({ label, index, offset }) => (
          <text
            key={`col${label}`}
            x={offset}
            y={-textSize * 0.7}
            textAnchor="middle"
            className={index === pointed?.col ? 'pointed' : undefined}
          >
            {label}
          </text>
        ),
      )}
      {ticks(visible.row, visible.rows, layout.y, layout.height, textSize * 1.25 * spacing).map(
        ({ label, index, offset }) => (
          <text
            key={`row${label}`}
            x={-textSize * 0.7}
            y={offset + textSize * 0.35}
            textAnchor="end"
            className={index === pointed?.row ? 'pointed' : undefined}
          >
            {label}
          </text>
        ),
      )}
    </g>
  );
}
