import type { StoreApi } from 'zustand/vanilla';
import type { Jobs } from './jobs.ts';
import type { State } from './state.ts';

/** What every action is given. Only actions can set the state. */
export interface Context extends Pick<StoreApi<State>, 'getState' | 'setState'> {
  readonly jobs: Jobs;
}
