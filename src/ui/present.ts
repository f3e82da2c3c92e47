import { changeSettings } from '../state/changes.ts';
import type { Store } from '../state/store.ts';
import { focusPanel } from './keys.ts';

export function togglePresent(store: Store): void {
  const { view } = store.getState().settings;
  if (view === 'embed') return;
  if (view === 'page') {
    changeSettings(store, { view: 'present' });
    // Where full screen is refused, the same view fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else {
    changeSettings(store, { view: 'page', showAnswers: true });
  }
  // The button that had the focus is gone with its view.
  focusPanel();
}

export const toggleAnswers = (store: Store): void =>
  changeSettings(store, { showAnswers: !store.getState().settings.showAnswers });
