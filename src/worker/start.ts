import { wrap, type Remote } from 'comlink';
import InlineWorker from './main.ts?worker&inline';
import { TASKS } from './tasks.ts';

export interface TaskWorker {
  readonly tasks: Remote<typeof TASKS>;
  /** Rejects if the worker cannot start, in which case its tasks would never answer. */
  readonly broken: Promise<never>;
  end(): void;
}

/** A classic worker from a blob is the one kind that also starts from a file and in a sandboxed iframe. */
export function startWorker(): TaskWorker {
  const worker = new InlineWorker();
  const problem = 'The browser did not let Gridwalk start a worker. The site that hosts it may forbid that.';
  return {
    tasks: wrap(worker),
    broken: new Promise((_, reject) => (worker.onerror = () => reject(new Error(problem)))),
    end: () => worker.terminate(),
  };
}
