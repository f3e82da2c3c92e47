import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { withinBoard } from '../../engine/geometry.ts';
import { createOverview, samplingFor } from '../../engine/overview.ts';
import type { Layout } from '../../store/layout.ts';
import { drawOverview } from './drawOverview.ts';
import { PALETTE, type Scene } from './scene.ts';
import { gridLinesPath, shapePaths } from './shapes.ts';

export const SHAPES_FROM = 12;
export const GRID_LINES_FROM = 6;

export interface PictureProps {
  readonly scene: Scene;
  readonly layout: Layout;
}

function Overview({ scene, layout }: PictureProps): ReactNode {
  const { scale, x, y } = layout;
  // While a larger size is previewed, the view reaches beyond the board.
  const visible = withinBoard(scene.board, layout.visible);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [paint] = useState(() => createOverview(PALETTE));
  useLayoutEffect(() => {
    if (canvas.current && visible.rows * visible.cols > 0)
      drawOverview(canvas.current, scene, samplingFor(visible, scale * devicePixelRatio), paint);
  });
  const style = {
    left: visible.col * scale - x,
    top: visible.row * scale - y,
    width: Math.max(1, visible.cols * scale),
    height: Math.max(1, visible.rows * scale),
  };
  return <canvas ref={canvas} className="overview" style={style} aria-hidden />;
}

/** The SVG content under the labels. */
export function Shapes({ scene, layout }: PictureProps): ReactNode {
  return (
    <>
      {layout.scale >= GRID_LINES_FROM && <path className="grid-lines" d={gridLinesPath(layout)} />}
      {layout.scale >= SHAPES_FROM &&
        shapePaths(scene, layout).map(
          (path, colour) => path && <path key={colour} d={path} fill={PALETTE[colour]} />,
        )}
    </>
  );
}

/** The cells' colours: shapes close up, pixels further out. */
export const Picture = memo(function Picture(props: PictureProps) {
  return (
    <>
      {props.layout.scale < SHAPES_FROM && <Overview {...props} />}
      <svg className="layer" aria-hidden>
        <Shapes {...props} />
      </svg>
    </>
  );
});
