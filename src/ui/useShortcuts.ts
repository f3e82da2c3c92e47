import { useEffect } from 'react';
import { sameBoard } from '../engine/board.ts';
import { fit, reveal, zoomBy } from '../state/camera.ts';
import { changeSettings, redo, undo } from '../state/changes.ts';
import { boardOf, type State, type Store } from '../state/store.ts';
import { focusPanel, usePageKeys } from './keys.ts';
import { toggleAnswers, togglePresent } from './present.ts';
import { ZOOM_STEP } from './stage/StatusLine.tsx';
import { useGridStore, useSetting } from './storeContext.ts';

type Shortcuts = Partial<Record<string, (store: Store) => void>>;

const zoom = (factor: number) => (store: Store) => {
  zoomBy(store, factor);
  if (document.activeElement?.role === 'grid') reveal(store, store.getState().cursor);
};

function toggleStepping(store: Store): void {
  changeSettings(store, { panel: store.getState().settings.panel === 'step' ? 'output' : 'step' });
  focusPanel();
}

function leavePresent(store: Store): void {
  if (store.getState().settings.view === 'present') togglePresent(store);
}

/** Check may be previewing another board, and an undo there would go unseen. */
function ownBoardHidden(state: State): boolean {
  const run = state.settings.panel === 'check' ? state.checked?.shown : undefined;
  return Boolean(run?.boardFromText && run.board && !sameBoard(run.board, boardOf(state)));
}

const PLAIN: Shortcuts = {
  '+': zoom(ZOOM_STEP),
  '=': zoom(ZOOM_STEP),
  '-': zoom(1 / ZOOM_STEP),
  '0': fit,
  '?': (store) => store.setState({ dialog: { name: 'keys' } }),
  b: () => document.querySelector<HTMLElement>('[role=grid]')?.focus(),
  h: toggleAnswers,
  p: togglePresent,
  s: toggleStepping,
};

export function useShortcuts(): void {
  const store = useGridStore();
  usePageKeys((event) => {
    const key = event.key.toLowerCase();
    // Not claimed, so that Escape still closes an open popover.
    if (key === 'escape' && !document.querySelector('.popover > *')) leavePresent(store);
    const withControl: Shortcuts = ownBoardHidden(store.getState())
      ? {}
      : { z: event.shiftKey ? redo : undo, y: redo };
    const inList = event.target instanceof HTMLSelectElement;
    const action = event.ctrlKey || event.metaKey ? withControl[key] : inList ? undefined : PLAIN[key];
    if (!action || event.altKey) return false;
    action(store);
    return true;
  });
  const presenting = useSetting('view') === 'present';
  useEffect(() => {
    if (!presenting) return;
    const onChange = (): void => void (document.fullscreenElement || leavePresent(store));
    document.addEventListener('fullscreenchange', onChange);
    return () => {
      document.removeEventListener('fullscreenchange', onChange);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [store, presenting]);
}
