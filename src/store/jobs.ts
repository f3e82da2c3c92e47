import type { Work } from '../engine/work.ts';
import { couldNotLoad, messageOf } from '../formats/words.ts';
import type { TaskWorker } from '../worker/start.ts';
import { soon } from './soon.ts';
import type { MessagesSlice } from './state.ts';

const SLICE_MS = 30;
/** A worker's answer that comes sooner than this needs no progress bar. */
const PATIENCE_MS = 200;

export interface Job<Result> {
  readonly label: string;
  /** A job cancels the one before it that has the same key. */
  readonly key?: string;
  done(result: Result): void;
  /** By default, the error becomes a notice. */
  failed?(error: unknown): void;
  /** The user pressed Cancel. */
  cancelled?(): void;
}

type Cancel = () => void;

/** Runs slow work without holding up the page, and shows its progress. Starting a job gives a way to cancel it. */
export class Jobs {
  readonly #setState: (changes: Partial<MessagesSlice>) => void;
  readonly newWorker: () => Promise<TaskWorker>;
  readonly #running = new Map<unknown, Cancel>();
  /** The job whose progress is on show. */
  #showing?: { readonly cancel: Cancel; readonly job: Job<unknown> };
  #idleWorker?: Promise<TaskWorker>;

  constructor(setState: (changes: Partial<MessagesSlice>) => void, newWorker: () => Promise<TaskWorker>) {
    this.#setState = setState;
    this.newWorker = newWorker;
  }

  cancel(key: string): void {
    this.#running.get(key)?.();
  }

  cancelShown(): void {
    const showing = this.#showing;
    showing?.cancel();
    showing?.job.cancelled?.();
  }

  #begin<Result>(job: Job<Result>, stop?: () => void) {
    const key = job.key ?? job;
    const isRunning = (): boolean => this.#running.get(key) === cancel;
    const cancel = (): void => {
      if (!isRunning()) return;
      this.#running.delete(key);
      stop?.();
      if (this.#showing?.cancel !== cancel) return;
      this.#showing = undefined;
      this.#setState({ progress: null });
    };
    const show = (fraction?: number): void => {
      this.#showing = { cancel, job };
      this.#setState({ progress: { label: job.label, fraction } });
    };
    const fail = (error: unknown): void => {
      cancel();
      if (job.failed) job.failed(error);
      else this.#setState({ notice: { tone: 'error', text: messageOf(error) } });
    };
    this.#running.get(key)?.();
    this.#running.set(key, cancel);
    return { isRunning, cancel, show, fail };
  }

  /** On the page's thread. Work that fits in the first slice is done before this returns, so small boards never wait. */
  inSlices<Result>(work: Work<Result>, job: Job<Result>): Cancel {
    const { isRunning, cancel, show, fail } = this.#begin(job);
    function finish(result: Result): void {
      if (!isRunning()) return;
      cancel();
      try {
        job.done(result);
      } catch (error) {
        fail(error);
      }
    }
    function slice(first = false): void {
      if (!isRunning()) return;
      const deadline = performance.now() + SLICE_MS;
      try {
        let step = work.next();
        while (!step.done && performance.now() < deadline) step = work.next();
        if (!step.done) {
          show(step.value);
          soon(slice);
        } else if (first) finish(step.value);
        // Drawing the result of long work takes time too, so it gets a task of its own.
        else soon(() => finish(step.value));
      } catch (error) {
        fail(error);
      }
    }
    slice(true);
    return cancel;
  }

  /** Loads a worker ahead of the job that will need it. */
  prepareWorker(): Promise<TaskWorker> {
    const worker = (this.#idleWorker ??= this.newWorker());
    worker.catch(() => this.#idleWorker === worker && (this.#idleWorker = undefined));
    return worker;
  }

  /** Jobs that replace each other while a worker starts, as when someone types, all wait for that same worker. */
  async #takeWorker(isWanted: () => boolean): Promise<TaskWorker | undefined> {
    while (isWanted()) {
      const idle = this.prepareWorker();
      const worker = await idle.catch(() => Promise.reject(new Error(couldNotLoad('This part of Gridwalk'))));
      if (!isWanted() || this.#idleWorker !== idle) continue;
      this.#idleWorker = undefined;
      return worker;
    }
  }

  /** In a worker. `slow` is called if the user is kept waiting, by this job or by those that took its place. */
  inWorker<Result>(
    ask: (tasks: TaskWorker['tasks'], progress: (fraction: number) => void) => Promise<Result>,
    job: Job<Result> & { slow?(): void },
  ): Cancel {
    /** The worker, once it has worked for long. A quick job that is cancelled just runs out, since a new worker takes longer. */
    let busy: TaskWorker | undefined;
    const { isRunning, cancel, show, fail } = this.#begin(job, () => busy?.end());
    const waiting = setTimeout(() => {
      if (this.#running.has(job.key ?? job)) job.slow?.();
      if (isRunning()) show();
    }, PATIENCE_MS);
    const run = async (): Promise<void> => {
      const worker = await this.#takeWorker(isRunning);
      if (!worker) return;
      const working = setTimeout(() => {
        busy = worker;
        if (!isRunning()) worker.end();
      }, PATIENCE_MS);
      const result = await ask(worker.tasks, (fraction) => busy && isRunning() && show(fraction));
      [waiting, working].forEach((timer) => clearTimeout(timer));
      // Ending a worker gives back the memory that a long job took.
      if (busy || this.#idleWorker) worker.end();
      else this.#idleWorker = Promise.resolve(worker);
      if (!isRunning()) return;
      cancel();
      job.done(result);
    };
    run().catch((error) => isRunning() && fail(error));
    return cancel;
  }
}
