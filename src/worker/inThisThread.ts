import { expose, wrap, type Remote } from 'comlink';
import { TASKS } from './tasks.ts';

/** The tasks behind a message channel, as in a worker, but on the caller's own thread. */
export function tasksInThisThread(): { tasks: Remote<typeof TASKS>; end(): void } {
  const { port1, port2 } = new MessageChannel();
  expose(TASKS, port1);
  return { tasks: wrap(port2), end: () => port1.close() };
}
