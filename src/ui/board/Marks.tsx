import { memo, type ReactNode } from 'react';
import { clamp, inArea } from '../../engine/geometry.ts';
import type { Layout } from '../../store/layout.ts';
import type { Mark } from '../../store/marks.ts';
import { arrowPath, edgesPath, middleOf, outlinePath, routePath } from './markPaths.ts';
import { GRID_LINES_FROM, SHAPES_FROM } from './Picture.tsx';

/** Far out, a marked cell must still be findable. */
const SMALLEST_BOX = 9;

interface Drawing {
  readonly layout: Layout;
  /** The size of a box's label, in pixels. */
  readonly textSize: number;
}

function Box({ mark, layout, textSize }: Drawing & { mark: Mark & { kind: 'box' } }): ReactNode {
  const { area, label, labelBelow } = mark;
  const { scale } = layout;
  const inset = Math.min(2, scale * 0.04);
  const [width, height] = [area.cols, area.rows].map((cells) =>
    Math.max(SMALLEST_BOX, cells * scale - 2 * inset),
  );
  const middle = middleOf(layout, {
    col: area.col + (area.cols - 1) / 2,
    row: area.row + (area.rows - 1) / 2,
  });
  const box = {
    x: middle.x - width / 2,
    y: middle.y - height / 2,
    width,
    height,
    rx: Math.min(scale * 0.18, 12),
  };
  const tag = { width: textSize * (0.6 * (label?.length ?? 0) + 0.7), height: textSize * 1.35 };
  // On a large cell the label sits on the box's edge; on a small one it would hide the cell, so it goes outside.
  const away = height / 2 + (height < 3 * tag.height ? tag.height / 2 : 0);
  const tagX = clamp(middle.x, tag.width / 2, Math.max(tag.width / 2, layout.width - tag.width / 2));
  const fits = (y: number): boolean => y >= 0 && y <= layout.height;
  const side = fits(middle.y + (labelBelow ? away : -away)) === Boolean(labelBelow) ? away : -away;
  const tagY = clamp(middle.y + side, tag.height / 2, layout.height - tag.height / 2);
  return (
    <>
      {mark.tinted && <rect className="tint" {...box} />}
      <rect className="halo" {...box} />
      <rect {...box} />
      {label && inArea(layout.visible, area) && (
        <>
          <rect className="tag" x={tagX - tag.width / 2} y={tagY - tag.height / 2} {...tag} rx={4} />
          <text x={tagX} y={tagY + textSize * 0.35} fontSize={textSize}>
            {label}
          </text>
        </>
      )}
    </>
  );
}

function Figure({ mark, layout, textSize }: Drawing & { mark: Mark }): ReactNode {
  switch (mark.kind) {
    case 'box':
      return <Box mark={mark} layout={layout} textSize={textSize} />;
    case 'outline':
      return <path d={outlinePath(layout, mark.cells)} />;
    case 'cross': {
      const { x, y } = middleOf(layout, mark.at);
      const arm = layout.scale * 0.16;
      return <path d={`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`} />;
    }
    case 'chain':
      return (
        <path
          d={edgesPath(
            layout,
            mark.cells.map((cell, index) => ({ cell, from: mark.cells[index - 1] })),
            true,
          )}
        />
      );
    case 'edges':
      return layout.scale >= GRID_LINES_FROM && <path d={edgesPath(layout, mark.moves, mark.short)} />;
    case 'arrow':
      return <path d={arrowPath(layout, mark.from, mark.to)} />;
    case 'path': {
      const dotted =
        mark.dashed || layout.scale < SHAPES_FROM
          ? []
          : mark.cells.filter((at) => inArea(layout.visible, at));
      const dots = dotted.map((at) => middleOf(layout, at)).map(({ x, y }) => `M${x} ${y}h0.01`);
      return (
        <>
          <path d={routePath(layout, mark.cells)} />
          {dots.length > 0 && <path d={dots.join('')} strokeWidth={layout.scale * 0.19} />}
        </>
      );
    }
  }
}

export const Marks = memo(function Marks({ marks, layout, textSize }: Drawing & { marks: readonly Mark[] }) {
  return marks.map((mark, index) => {
    // These have layers of their own.
    if (mark.kind === 'tag' || mark.kind === 'highlight') return null;
    const thinnest = mark.kind === 'path' ? 0.8 : 2;
    const width = clamp(layout.scale * 0.06, thinnest, 4);
    return (
      <g
        key={index}
        className={`mark mark-${mark.kind} tone-${mark.tone}`}
        strokeWidth={width}
        strokeDasharray={mark.dashed ? `${width * 1.4} ${width * 2}` : undefined}
      >
        <Figure mark={mark} layout={layout} textSize={textSize} />
      </g>
    );
  });
});
