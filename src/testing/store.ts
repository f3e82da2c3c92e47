import { expose, wrap } from 'comlink';
import { createGridStore } from '../store/store.ts';
import { TASKS } from '../worker/tasks.ts';

/** The worker's tasks behind a real message channel, so that all they take and give must be plain data. */
export async function workerInThisThread() {
  const { port1, port2 } = new MessageChannel();
  expose(TASKS, port1);
  return { tasks: wrap(port2), broken: new Promise(() => {}), end: () => port1.close() };
}

export const testStore = () => createGridStore(workerInThisThread);
