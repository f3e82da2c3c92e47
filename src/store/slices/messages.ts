import type { Context } from '../context.ts';
import type { Offer } from '../state.ts';

export const inform = (store: Context, text: string, offer?: Offer): void =>
  store.setState({ notice: { tone: 'info', text, offer } });

export const showError = (store: Context, text: string, offer?: Offer): void =>
  store.setState({ notice: { tone: 'error', text, offer } });

export const dismissNotice = (store: Context): void => store.setState({ notice: null });

export const cancelJob = (store: Context): void => store.jobs.cancelShown();

/** `why` is null once saving works again. */
export function reportSaving(store: Context, why: string | null): void {
  if (why !== store.getState().notSaving) store.setState({ notSaving: why });
}
