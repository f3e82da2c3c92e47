import { clamp, type Area, type Position, type Size } from '../engine/geometry.ts';

/** The room a board has, in CSS pixels, and how many cells it has. */
export interface Viewport extends Size {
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

/** A camera held within its viewport. The box, which is the visible part of the board, is centred in the viewport. */
export interface Layout extends Camera {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The cells that show, wholly or in part. */
  readonly visible: Area;
}

export const MAX_SCALE = 144;

export function fitScale({ width, height, rows, cols }: Viewport): number {
  const scale = Math.min(Math.max(width, 1) / cols, Math.max(height, 1) / rows, MAX_SCALE);
  // Whole pixels keep the edges of large cells sharp.
  return scale >= 12 ? Math.floor(scale) : scale;
}

export function layOut(viewport: Viewport, camera: Camera | null): Layout {
  const scale = Math.max(camera?.scale ?? 0, fitScale(viewport));
  const along = (room: number, cells: number, wanted: number) => {
    const length = clamp(cells * scale, 1, Math.max(room, 1));
    const scroll = clamp(Math.round(wanted), 0, cells * scale - length);
    const first = Math.floor(scroll / scale);
    const count = Math.min(cells, Math.ceil((scroll + length) / scale - 1e-6)) - first;
    return { margin: Math.floor((room - length) / 2), length, scroll, first, count };
  };
  const across = along(viewport.width, viewport.cols, camera?.x ?? 0);
  const down = along(viewport.height, viewport.rows, camera?.y ?? 0);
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

export const layoutOf = ({ viewport, camera }: { viewport: Viewport; camera: Camera | null }): Layout =>
  layOut(viewport, camera);

export const canZoomIn = (viewport: Viewport, camera: Camera | null): boolean =>
  layOut(viewport, camera).scale < MAX_SCALE;
