import { useEffect, useRef, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import { cellsBetween, inArea, type Position } from '../../engine/geometry.ts';
import { cellAtPoint, layoutOf, type Point } from '../../store/layout.ts';
import type { Store } from '../../store/store.ts';
import { useGridStore } from '../storeContext.ts';
import type { Gestures } from './gestures.ts';

const MAIN_BUTTON = 0;
const PEN_ERASER = 5;

const clientPoint = (event: { clientX: number; clientY: number }): Point => ({
  x: event.clientX,
  y: event.clientY,
});

function inBox(box: Element, { x, y }: Point): Point {
  const { left, top } = box.getBoundingClientRect();
  return { x: x - left, y: y - top };
}

function pinch(store: Store, box: Element, still: Point, from: Point, to: Point): void {
  const spread = (moving: Point): number => Math.max(1, Math.hypot(moving.x - still.x, moving.y - still.y));
  store.actions.zoomBy(
    spread(to) / spread(from),
    inBox(box, { x: (from.x + still.x) / 2, y: (from.y + still.y) / 2 }),
  );
  store.actions.panBy({ x: (from.x - to.x) / 2, y: (from.y - to.y) / 2 });
}

function useWheel(store: Store, grid: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const box = grid.current;
    if (!box) return;
    const onWheel = (event: WheelEvent): void => {
      const { scrollHeight, clientHeight } = document.documentElement;
      // If the page can scroll, the wheel scrolls it. Ctrl+wheel, which a trackpad pinch also sends, always zooms.
      if (!event.ctrlKey && (scrollHeight > clientHeight + 1 || store.getState().view === 'embed')) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
      const [x, y] = [event.deltaX * unit, event.deltaY * unit];
      if (event.shiftKey || Math.abs(x) > Math.abs(y)) return store.actions.panBy({ x: x || y, y: 0 });
      const speed = event.ctrlKey && Math.abs(y) < 50 ? 0.01 : 0.0025;
      store.actions.zoomBy(Math.exp(-y * speed), inBox(box, clientPoint(event)));
    };
    // React's wheel listener is passive, so it could not stop the browser from zooming the whole page.
    box.addEventListener('wheel', onWheel, { passive: false });
    return () => box.removeEventListener('wheel', onWheel);
  }, [store, grid]);
}

/** Mouse, pen and touch on the board: one pointer draws, picks or moves, and two pinch. */
export function usePointer(
  grid: RefObject<HTMLElement | null>,
  { tool, brush, onPick }: Gestures,
): DOMAttributes<HTMLElement> {
  const store = useGridStore();
  const { actions } = store;
  const pressed = useRef(new Map<number, Point>());
  const panning = useRef(false);
  useWheel(store, grid);
  useEffect(() => actions.endStroke, [actions]);

  const cellUnder = (box: Element, point: Point): Position =>
    cellAtPoint(layoutOf(store.getState()), inBox(box, point));
  const isVisible = (at: Position): boolean => inArea(layoutOf(store.getState()).visible, at);

  const point = (at: Position | null): void => actions.pointAt(at && isVisible(at) ? at : null);

  function release(event: PointerEvent<HTMLElement>): void {
    if (pressed.current.delete(event.pointerId)) actions.endStroke();
  }

  return {
    onPointerDown(event) {
      const box = event.currentTarget;
      if (event.isPrimary) pressed.current.clear();
      pressed.current.set(event.pointerId, clientPoint(event));
      box.setPointerCapture(event.pointerId);
      const erasing = event.button === PEN_ERASER;
      panning.current =
        pressed.current.size > 1 || !tool || tool === 'move' || (event.button !== MAIN_BUTTON && !erasing);
      // The first finger of a pinch was not meant to draw.
      if (pressed.current.size > 1) actions.abandonStroke();
      const at = cellUnder(box, clientPoint(event));
      if (panning.current || !isVisible(at)) return;
      point(at);
      if (tool === 'draw') return actions.startStroke(at, erasing ? 0 : brush);
      actions.moveCursor(at);
      onPick?.(at);
    },
    onPointerMove(event) {
      const box = event.currentTarget;
      const from = pressed.current.get(event.pointerId);
      const to = clientPoint(event);
      if (!from) return point(cellUnder(box, to));
      pressed.current.set(event.pointerId, to);
      const other = [...pressed.current].find(([id]) => id !== event.pointerId);
      if (other) return pinch(store, box, other[1], from, to);
      if (panning.current) return actions.panBy({ x: from.x - to.x, y: from.y - to.y });
      // A fast drag reports few points, so the cells between them are painted too.
      const route = [from, ...(event.nativeEvent.getCoalescedEvents?.() ?? []).map(clientPoint), to];
      const corners = route.map((corner) => cellUnder(box, corner));
      const { visible } = layoutOf(store.getState());
      const cells = corners.slice(1).flatMap((corner, index) => cellsBetween(corners[index], corner));
      actions.extendStroke(cells.filter((at) => inArea(visible, at)));
      point(cellUnder(box, to));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onLostPointerCapture: (event) => event.target === event.currentTarget && release(event),
    onPointerLeave: () => point(null),
    onContextMenu(event) {
      // No menu for a long press while drawing, or for a right-button drag that moves a zoomed board.
      if (store.getState().stroke || store.getState().camera) event.preventDefault();
    },
  };
}
