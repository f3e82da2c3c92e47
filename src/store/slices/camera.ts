import { clamp, type Position } from '../../engine/geometry.ts';
import type { Context } from '../context.ts';
import { fitScale, layOut, layoutOf, MAX_SCALE, type Point, type Viewport } from '../layout.ts';

/** Zooms about a point of the box, by default its middle. */
export function zoomBy(store: Context, factor: number, about?: Point): void {
  const { viewport, camera, tool } = store.getState();
  const now = layoutOf(store.getState());
  const scale = Math.min(now.scale * factor, MAX_SCALE);
  if (scale <= fitScale(viewport) * 1.001) return fit(store);
  const anchor = about ?? { x: now.width / 2, y: now.height / 2 };
  const next = layOut(viewport, { scale, x: 0, y: 0 });
  const growth = scale / now.scale;
  store.setState({
    // Move is offered only while zoomed, and must not come back from an earlier zoom.
    tool: !camera && tool === 'move' ? 'draw' : tool,
    camera: {
      scale,
      x: (now.x + anchor.x) * growth - (anchor.x + now.left - next.left),
      y: (now.y + anchor.y) * growth - (anchor.y + now.top - next.top),
    },
  });
}

export const fit = (store: Context): void => store.setState({ camera: null });

export function panBy(store: Context, shift: Point): void {
  if (!store.getState().camera) return;
  const { scale, x, y } = layoutOf(store.getState());
  store.setState({ camera: { scale, x: x + shift.x, y: y + shift.y } });
}

/** Scrolls just far enough to show a cell. */
export function reveal(store: Context, { col, row }: Position): void {
  const { scale, x, y, width, height } = layoutOf(store.getState());
  const shift = {
    x: clamp(x, Math.ceil((col + 1) * scale - width), Math.floor(col * scale)) - x,
    y: clamp(y, Math.ceil((row + 1) * scale - height), Math.floor(row * scale)) - y,
  };
  if (shift.x !== 0 || shift.y !== 0) panBy(store, shift);
}

export const setViewport = (store: Context, viewport: Viewport): void => store.setState({ viewport });
