import { useEffect, useRef, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import { inArea, samePosition, type Position } from '../../engine/geometry.ts';
import { cellAtPoint, layoutOf, type Point } from '../../store/layout.ts';
import type { Store } from '../../store/store.ts';
import { useGrid, useGridStore } from '../storeContext.ts';
import { cellsAlong, type Gestures } from './gestures.ts';
import { usePageScrolls } from './usePageScrolls.ts';
import { useStrayClicks } from './useStrayClicks.ts';
import { useWheel } from './useWheel.ts';

const MAIN_BUTTON = 0;
const PEN_ERASER = 5;

/** A touch that stays within this many pixels is a tap. */
const TAP_PX = 12;
/** The first finger of a pinch neither goes this far, nor moves between cells for this long, before the second lands. */
const UNDER_WAY = { px: 32, ms: 500 };

type BoardEvent = PointerEvent<HTMLElement>;

/** One use of the board, from the first pointer's press until the last is lifted. */
interface Press {
  readonly pointerType: string;
  /** Where each pointer is, by its id. There are two in a pinch. */
  readonly pointers: Map<number, Point>;
  readonly start: Point;
  readonly startCell: Position;
  readonly startTime: number;
  readonly erasing: boolean;
  /** `waiting` is a touch that may yet turn out to be a scroll or a pinch. */
  doing: 'waiting' | 'using-tool' | 'panning';
  lastCell: Position;
  /** In pixels from `start`. */
  farthest: number;
}

const clientPoint = (event: { clientX: number; clientY: number }): Point => ({
  x: event.clientX,
  y: event.clientY,
});

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function inBox(box: Element, { x, y }: Point): Point {
  const { left, top } = box.getBoundingClientRect();
  return { x: x - left, y: y - top };
}

function pinch(store: Store, box: Element, still: Point, from: Point, to: Point): void {
  store.actions.zoomBy(
    Math.max(1, distance(to, still)) / Math.max(1, distance(from, still)),
    inBox(box, { x: (from.x + still.x) / 2, y: (from.y + still.y) / 2 }),
  );
  store.actions.panBy({ x: (from.x - to.x) / 2, y: (from.y - to.y) / 2 });
}

const isUnderWay = (press: Press, now: number): boolean =>
  press.doing === 'using-tool' &&
  (press.farthest > UNDER_WAY.px ||
    (now - press.startTime > UNDER_WAY.ms && !samePosition(press.startCell, press.lastCell)));

/** Whether one was open. Before iOS 18.3, a tap outside does not close a popover by itself. */
function closePopover(): boolean {
  const popover = document.querySelector<HTMLElement>("[popover='auto']:popover-open");
  popover?.hidePopover();
  return popover !== null;
}

/** Mouse, pen and touch on the board: one pointer draws, picks or moves, and two fingers pinch. */
export function usePointer(
  grid: RefObject<HTMLElement | null>,
  { tool, brush, onPick }: Gestures,
): DOMAttributes<HTMLElement> {
  const store = useGridStore();
  const { actions } = store;
  const current = useRef<Press | null>(null);
  const watching = useGrid(({ panel, lecture }) => panel === 'step' || lecture !== null);
  const zoomed = useGrid((state) => state.camera !== null);
  // Up and down belong to the page where drawing is not the main business, and the board has no use for them.
  const letsScroll = usePageScrolls() && (tool ? watching && tool !== 'move' : !zoomed);
  useEffect(
    () => grid.current?.style.setProperty('touch-action', letsScroll ? 'pan-y' : 'none'),
    [grid, letsScroll],
  );
  useWheel(grid);
  useStrayClicks(grid);
  useEffect(() => actions.endStroke, [actions]);

  const cellUnder = (event: BoardEvent): Position =>
    cellAtPoint(layoutOf(store.getState()), inBox(event.currentTarget, clientPoint(event)));
  const isVisible = (at: Position): boolean => inArea(layoutOf(store.getState()).visible, at);
  const point = (at: Position | null): void => actions.pointAt(at && isVisible(at) ? at : null);
  const pressOf = ({ pointerId }: BoardEvent): Press | null =>
    current.current?.pointers.has(pointerId) ? current.current : null;

  function applyTool(press: Press): void {
    const at = press.startCell;
    press.doing = 'using-tool';
    if (!isVisible(at)) return;
    point(at);
    if (tool === 'draw') return actions.startStroke(at, press.erasing ? 0 : brush);
    actions.moveCursor(at);
    onPick?.(at);
  }

  function paintAlong(press: Press, box: Element, route: readonly Point[], ends = false): void {
    const layout = layoutOf(store.getState());
    const points = route.map((client) => inBox(box, client));
    const cells = cellsAlong(layout, press.lastCell, points, ends);
    press.lastCell = cells.at(-1) ?? press.lastCell;
    actions.extendStroke(cells.filter((at) => inArea(layout.visible, at)));
  }

  function begin(event: BoardEvent): void {
    const erasing = event.button === PEN_ERASER;
    const pans = !tool || tool === 'move' || (event.button !== MAIN_BUTTON && !erasing);
    const press: Press = {
      pointerType: event.pointerType,
      pointers: new Map([[event.pointerId, clientPoint(event)]]),
      start: clientPoint(event),
      startCell: cellUnder(event),
      startTime: event.timeStamp,
      erasing,
      doing: pans ? 'panning' : 'waiting',
      lastCell: cellUnder(event),
      farthest: 0,
    };
    current.current = press;
    event.currentTarget.setPointerCapture(event.pointerId);
    // An edit starts Step through over, and taking the edit back would not bring back the step.
    const waits = watching && (event.pointerType === 'touch' || (event.pointerType === 'pen' && letsScroll));
    if (!pans && !waits) applyTool(press);
  }

  function release(event: BoardEvent): void {
    const press = pressOf(event);
    if (!press) return;
    press.pointers.delete(event.pointerId);
    if (press.pointers.size === 0) current.current = null;
    actions.endStroke();
  }

  return {
    onPointerDown(event) {
      const press = current.current;
      const sameKind = press?.pointerType === event.pointerType;
      // Each kind of pointer has a primary of its own. A new one means that the end of the last went unreported.
      if (!press || (sameKind && event.isPrimary)) {
        if (press) actions.endStroke();
        current.current = null;
        if (!closePopover()) begin(event);
      } else if (press.pointerType === 'touch' && event.pointerType === 'pen') {
        // The palm landed before the pen.
        actions.abandonStroke();
        begin(event);
      } else if (sameKind && press.pointers.size === 1 && !isUnderWay(press, event.timeStamp)) {
        // The first finger of a pinch was not meant to draw.
        actions.abandonStroke();
        press.doing = 'panning';
        press.pointers.set(event.pointerId, clientPoint(event));
        event.currentTarget.setPointerCapture(event.pointerId);
      }
    },
    onPointerMove(event) {
      const press = current.current;
      if (!press) return point(cellUnder(event));
      const from = press.pointers.get(event.pointerId);
      if (!from) return;
      const to = clientPoint(event);
      press.pointers.set(event.pointerId, to);
      press.farthest = Math.max(press.farthest, distance(press.start, to));
      const other = [...press.pointers].find(([id]) => id !== event.pointerId);
      if (other) return pinch(store, event.currentTarget, other[1], from, to);
      if (press.doing === 'panning') return actions.panBy({ x: from.x - to.x, y: from.y - to.y });
      if (press.doing === 'waiting') {
        const sideways = Math.abs(to.x - press.start.x) > 2 * Math.abs(to.y - press.start.y);
        if (distance(press.start, to) <= TAP_PX || (letsScroll && !sideways)) return;
        applyTool(press);
      }
      const between = event.nativeEvent.getCoalescedEvents?.() ?? [];
      paintAlong(press, event.currentTarget, [...between.map(clientPoint), to]);
      point(cellUnder(event));
    },
    onPointerUp(event) {
      const press = pressOf(event);
      if (press?.doing === 'waiting' && press.farthest <= TAP_PX) applyTool(press);
      // Without a move there is nothing to add, and the board may have shifted under the pointer since the press.
      else if (press?.doing === 'using-tool' && press.farthest > TAP_PX)
        paintAlong(press, event.currentTarget, [clientPoint(event)], true);
      release(event);
    },
    onPointerCancel(event) {
      const press = pressOf(event);
      // The browser took it for a scroll or a palm. Only a stroke that was plainly meant is kept.
      if (press && (letsScroll || !isUnderWay(press, event.timeStamp))) actions.abandonStroke();
      release(event);
    },
    onLostPointerCapture: (event) => event.target === event.currentTarget && release(event),
    onPointerLeave: () => current.current || point(null),
    onContextMenu(event) {
      // No menu for a long press while drawing, or for a right-button drag that moves a zoomed board.
      if (store.getState().stroke || store.getState().camera) event.preventDefault();
    },
  };
}
