import { useEffect, type RefObject } from 'react';

const DOUBLE_CLICK = { ms: 500, px: 8 };

/** A double click on a button that closes its dialog lands its second click on the board. That click is dropped. */
export function useStrayClicks(grid: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let elsewhere: PointerEvent | null = null;
    function onPointerDown(event: PointerEvent): void {
      const first = elsewhere;
      const onBoard = grid.current?.contains(event.target as Node);
      elsewhere = onBoard ? null : event;
      if (!onBoard || !first || event.timeStamp - first.timeStamp > DOUBLE_CLICK.ms) return;
      if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= DOUBLE_CLICK.px)
        event.stopPropagation();
    }
    addEventListener('pointerdown', onPointerDown, { capture: true });
    return () => removeEventListener('pointerdown', onPointerDown, { capture: true });
  }, [grid]);
}
