import type { Position } from '../../engine/geometry.ts';
import { useActions } from '../storeContext.ts';

/** Gives the handlers that light a cell while the pointer is over an element. */
export function useLighting(): (at?: Position) => { onPointerEnter(): void; onPointerLeave(): void } {
  const actions = useActions();
  return (at) => ({
    onPointerEnter: () => actions.pointAt(at ?? null),
    onPointerLeave: () => actions.pointAt(null),
  });
}
