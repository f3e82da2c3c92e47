import { useEffect, type RefObject } from 'react';
import { useGridStore } from '../storeContext.ts';
import { pageScrolls } from './usePageScrolls.ts';

/** The wheel and the trackpad zoom and move the board. */
export function useWheel(grid: RefObject<HTMLElement | null>): void {
  const store = useGridStore();
  useEffect(() => {
    const box = grid.current;
    if (!box) return;
    const onWheel = (event: WheelEvent): void => {
      // If the page can scroll, the wheel scrolls it. Ctrl+wheel, which a trackpad pinch also sends, always zooms.
      if (!event.ctrlKey && pageScrolls(store.getState().view)) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
      const [x, y] = [event.deltaX * unit, event.deltaY * unit];
      if (event.shiftKey || Math.abs(x) > Math.abs(y)) return store.actions.panBy({ x: x || y, y: 0 });
      const speed = event.ctrlKey && Math.abs(y) < 50 ? 0.01 : 0.0025;
      const { left, top } = box.getBoundingClientRect();
      store.actions.zoomBy(Math.exp(-y * speed), { x: event.clientX - left, y: event.clientY - top });
    };
    // React's wheel listener is passive, so it could not stop the browser from zooming the whole page.
    box.addEventListener('wheel', onWheel, { passive: false });
    return () => box.removeEventListener('wheel', onWheel);
  }, [store, grid]);
}
