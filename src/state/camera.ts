import { clamp, type Area, type Position, type Size } from '../engine/geometry.ts';
import type { Store } from './store.ts';

/** The room a board has, in CSS pixels, and how many cells it has. */
export interface Frame extends Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Pixels a cell, and how far the board is scrolled. */
export interface Camera extends Point {
  readonly scale: number;
}

/** A camera held within its frame. The box, which is the visible part of the board, is centred in the frame. */
export interface Layout extends Camera {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The cells that show, wholly or in part. */
  readonly visible: Area;
}

const MAX_SCALE = 144;

export function fitScale({ width, height, rows, cols }: Frame): number {
  const scale = Math.min(Math.max(width, 1) / cols, Math.max(height, 1) / rows, MAX_SCALE);
  // Whole pixels keep the edges of large cells sharp.
  return scale >= 12 ? Math.floor(scale) : scale;
}

export function layOut(frame: Frame, camera: Camera | null): Layout {
  const scale = Math.max(camera?.scale ?? 0, fitScale(frame));
  const along = (room: number, cells: number, wanted: number) => {
    const length = clamp(cells * scale, 1, Math.max(room, 1));
    const scroll = clamp(Math.round(wanted), 0, cells * scale - length);
    const first = Math.floor(scroll / scale);
    const count = Math.min(cells, Math.ceil((scroll + length) / scale - 1e-6)) - first;
    return { margin: Math.floor((room - length) / 2), length, scroll, first, count };
  };
  const across = along(frame.width, frame.cols, camera?.x ?? 0);
  const down = along(frame.height, frame.rows, camera?.y ?? 0);
  return {
    scale,
    x: across.scroll,
    y: down.scroll,
    left: across.margin,
    top: down.margin,
    width: across.length,
    height: down.length,
    visible: { col: across.first, row: down.first, cols: across.count, rows: down.count },
  };
}

/** The cell at a point of the box; it may be off the board. */
export const cellAtPoint = ({ scale, x, y }: Camera, point: Point): Position => ({
  col: Math.floor((point.x + x) / scale),
  row: Math.floor((point.y + y) / scale),
});

export const layoutOf = (store: Store): Layout => layOut(store.getState().frame, store.getState().camera);

export const canZoomIn = (frame: Frame, camera: Camera | null): boolean =>
  layOut(frame, camera).scale < MAX_SCALE;

/** Zooms about a point of the box, by default its middle. */
export function zoomBy(store: Store, factor: number, about?: Point): void {
  const { frame } = store.getState();
  const now = layoutOf(store);
  const scale = Math.min(now.scale * factor, MAX_SCALE);
  if (scale <= fitScale(frame) * 1.001) return fit(store);
  const anchor = about ?? { x: now.width / 2, y: now.height / 2 };
  const next = layOut(frame, { scale, x: 0, y: 0 });
  const growth = scale / now.scale;
  store.setState({
    camera: {
      scale,
      x: (now.x + anchor.x) * growth - (anchor.x + now.left - next.left),
      y: (now.y + anchor.y) * growth - (anchor.y + now.top - next.top),
    },
  });
}

export const fit = (store: Store): void => store.setState({ camera: null });

export function panBy(store: Store, shift: Point): void {
  if (!store.getState().camera) return;
  const { scale, x, y } = layoutOf(store);
  store.setState({ camera: { scale, x: x + shift.x, y: y + shift.y } });
}

/** Scrolls just far enough to show a cell. */
export function reveal(store: Store, { col, row }: Position): void {
  const { scale, x, y, width, height } = layoutOf(store);
  const shift = {
    x: clamp(x, Math.ceil((col + 1) * scale - width), Math.floor(col * scale)) - x,
    y: clamp(y, Math.ceil((row + 1) * scale - height), Math.floor(row * scale)) - y,
  };
  if (shift.x !== 0 || shift.y !== 0) panBy(store, shift);
}
