import { sameBoard } from '../engine/board.ts';
import { boardOf, shownJudgement, type State } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { focusPanel, usePageKeys } from './keys.ts';
import { leavePresent, togglePresent } from './present/togglePresent.ts';
import { useFullScreen } from './present/useFullScreen.ts';
import { ZOOM_STEP } from './stage/StatusLine.tsx';
import { useGridStore } from './storeContext.ts';

type Shortcuts = Partial<Record<string, (store: Store) => void>>;

const zoom = (factor: number) => (store: Store) => {
  store.actions.zoomBy(factor);
  if (document.activeElement?.role === 'grid') store.actions.reveal(store.getState().cursor);
};

function toggleStepping(store: Store): void {
  store.actions.changeSettings({ panel: store.getState().panel === 'step' ? 'output' : 'step' });
  focusPanel();
}

/** Check may be previewing another board, and an undo there would go unseen. */
function ownBoardHidden(state: State): boolean {
  const shown = state.panel === 'check' ? shownJudgement(state) : undefined;
  return Boolean(shown?.boardFromText && shown.board && !sameBoard(shown.board, boardOf(state)));
}

const PLAIN: Shortcuts = {
  '+': zoom(ZOOM_STEP),
  '=': zoom(ZOOM_STEP),
  '-': zoom(1 / ZOOM_STEP),
  '0': (store) => store.actions.fit(),
  '?': (store) => store.actions.openDialog('keys'),
  b: () => document.querySelector<HTMLElement>('[role=grid]')?.focus(),
  h: (store) => store.actions.toggleAnswers(),
  // The third button of many presentation remotes.
  '.': (store) => store.actions.toggleAnswers(),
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
      : { z: event.shiftKey ? store.actions.redo : store.actions.undo, y: store.actions.redo };
    const inList = event.target instanceof HTMLSelectElement;
    const action = event.ctrlKey || event.metaKey ? withControl[key] : inList ? undefined : PLAIN[key];
    if (!action || event.altKey) return false;
    action(store);
    return true;
  });
  useFullScreen();
}
