import { wrap, type Remote } from 'comlink';
import InlineWorker from './main.ts?worker&inline';
import type { TASKS } from './tasks.ts';

export interface TaskWorker {
  readonly tasks: Remote<typeof TASKS>;
  end(): void;
}

/** A classic worker from a blob is the one kind that also starts from a file and in a sandboxed iframe. */
export async function startWorker(): Promise<TaskWorker> {
  try {
    const worker = new InlineWorker();
    await new Promise((started, refused) => Object.assign(worker, { onmessage: started, onerror: refused }));
    return { tasks: wrap(worker), end: () => worker.terminate() };
  } catch {
    // A host's content security policy may forbid workers. The page then pauses on large texts, but works.
    return (await import('./inThisThread.ts')).tasksInThisThread();
  }
}
