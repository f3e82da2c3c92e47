import { changeSettings } from '../state/changes.ts';
import type { Store } from '../state/store.ts';

export function togglePresent(store: Store): void {
  const { view } = store.getState().settings;
  if (view === 'embed') return;
  // Where full screen is refused, the same view fills the window.
  const refused = (): void => {};
  if (view === 'page') {
    changeSettings(store, { view: 'present' });
    document.documentElement.requestFullscreen?.().catch(refused);
  } else {
    changeSettings(store, { view: 'page', showAnswers: true });
    if (document.fullscreenElement) document.exitFullscreen().catch(refused);
  }
  // The button that had the focus is gone with its view.
  document.getElementById('panel')?.focus({ preventScroll: true });
}

export const toggleAnswers = (store: Store): void =>
  changeSettings(store, { showAnswers: !store.getState().settings.showAnswers });
