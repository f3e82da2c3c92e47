import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TaskWorker } from '../worker/start.ts';
import type { Context } from './context.ts';
import { Jobs } from './jobs.ts';
import * as board from './slices/board.ts';
import * as camera from './slices/camera.ts';
import * as checking from './slices/checking.ts';
import * as classes from './slices/classes.ts';
import * as code from './slices/code.ts';
import * as dropping from './slices/dropping.ts';
import * as importing from './slices/importing.ts';
import * as lectureEditing from './slices/lectureEditing.ts';
import * as lectures from './slices/lectures.ts';
import * as links from './slices/links.ts';
import * as messages from './slices/messages.ts';
import * as outputs from './slices/outputs.ts';
import * as playback from './slices/playback.ts';
import * as pointer from './slices/pointer.ts';
import * as running from './slices/running.ts';
import * as settings from './slices/settings.ts';
import * as strokes from './slices/strokes.ts';
import { initialState, type State } from './state.ts';

const ACTIONS = {
  ...board,
  ...camera,
  ...checking,
  ...classes,
  ...code,
  ...dropping,
  ...importing,
  ...lectureEditing,
  ...lectures,
  ...links,
  ...messages,
  ...outputs,
  ...playback,
  ...pointer,
  ...running,
  ...settings,
  ...strokes,
};

/** Each action without its first argument, which the store supplies. */
export type Actions = {
  readonly [Name in keyof typeof ACTIONS]: (typeof ACTIONS)[Name] extends (
    store: Context,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Result
    : never;
};

export interface Store extends Omit<StoreApi<State>, 'setState'> {
  readonly actions: Actions;
  readonly jobs: Jobs;
}

const loadWorker = async (): Promise<TaskWorker> => (await import('../worker/start.ts')).startWorker();

export function createGridStore(newWorker = loadWorker): Store {
  const { setState, ...readOnly } = createStore<State>(initialState);
  const jobs = new Jobs(setState, newWorker);
  const context: Context = { getState: readOnly.getState, setState, jobs };
  const bound = Object.entries<(store: Context, ...args: never[]) => unknown>(ACTIONS).map(
    ([name, action]) => [name, action.bind(null, context)],
  );
  return { ...readOnly, jobs, actions: Object.fromEntries(bound) };
}
