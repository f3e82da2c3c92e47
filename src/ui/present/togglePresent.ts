import type { Store } from '../../store/store.ts';
import { focusPanel } from '../keys.ts';

export function togglePresent(store: Store): void {
  const { view } = store.getState();
  if (view === 'embed') return;
  if (view === 'page') {
    store.actions.changeSettings({ view: 'present' });
    // Where full screen is refused, the same view fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else {
    store.actions.changeSettings({ view: 'page' });
  }
  // The button that had the focus is gone with its view.
  focusPanel();
}

export function leavePresent(store: Store): void {
  if (store.getState().view === 'present') togglePresent(store);
}
