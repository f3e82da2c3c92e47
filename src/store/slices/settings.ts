import type { Analysis } from '../../lessons/analysis.ts';
import type { Settings } from '../../lessons/settings.ts';
import { commit, whenPrepared } from '../commit.ts';
import type { Context } from '../context.ts';
import { boardOf, type DialogRequest } from '../state.ts';

/** Changes what is shown, a lesson's options or the algorithm. */
export function changeSettings(store: Context, changes: Partial<Settings>): void {
  const apply = (prepared?: Analysis): void => commit(store, store.getState().history, changes, prepared);
  if ('lesson' in changes || 'neighbours' in changes)
    whenPrepared(store, boardOf(store.getState()), changes, apply);
  else apply();
}

/** The user's own way to show the answers again. `settingsAfter` ignores any other change that would. */
export const toggleAnswers = (store: Context): void =>
  store.setState({ showAnswers: !store.getState().showAnswers, answered: false, lit: null });

export const openDialog = (store: Context, name: DialogRequest['name']): void =>
  store.setState({ dialog: { name }, notice: null, playing: false });

export const closeDialog = (store: Context): void => store.setState({ dialog: null });

export const dismissIntros = (store: Context, lessons: readonly string[]): void =>
  store.setState({ introsDismissed: [...store.getState().introsDismissed, ...lessons] });
