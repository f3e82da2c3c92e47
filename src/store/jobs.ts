import type { Work } from '../engine/work.ts';
import { couldNotLoad, messageOf } from '../formats/words.ts';
import type { TaskWorker } from '../worker/start.ts';
import type { MessagesSlice } from './state.ts';

const SLICE_MS = 30;
/** A worker's answer that comes sooner than this needs no progress bar. */
const PATIENCE_MS = 200;

// Timers are slowed to one a second in a hidden tab; messages are not.
export function soon(task: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(null);
}

export interface Job<Result> {
  readonly label: string;
  /** A job cancels the one before it that has the same key. */
  readonly key?: string;
  done(result: Result): void;
  /** By default, the error becomes a notice. */
  failed?(error: unknown): void;
}

type Cancel = () => void;

/** Runs slow work without holding up the page, and shows its progress. Starting a job gives a way to cancel it. */
export class Jobs {
  readonly #setState: (changes: Partial<MessagesSlice>) => void;
  readonly #newWorker: () => Promise<TaskWorker>;
  readonly #running = new Map<unknown, Cancel>();
  /** Cancels the job whose progress is on show. */
  #showing?: Cancel;
  #idleWorker?: Promise<TaskWorker>;

  constructor(setState: (changes: Partial<MessagesSlice>) => void, newWorker: () => Promise<TaskWorker>) {
    this.#setState = setState;
    this.#newWorker = newWorker;
  }

  cancel(key: string): void {
    this.#running.get(key)?.();
  }

  cancelShown(): void {
    this.#showing?.();
  }

  #begin<Result>(job: Job<Result>, stop?: () => void) {
    const key = job.key ?? job;
    const isRunning = (): boolean => this.#running.get(key) === cancel;
    const cancel = (): void => {
      if (!isRunning()) return;
      this.#running.delete(key);
      stop?.();
      if (this.#showing !== cancel) return;
      this.#showing = undefined;
      this.#setState({ progress: null });
    };
    const show = (fraction?: number): void => {
      this.#showing = cancel;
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
    function slice(): void {
      if (!isRunning()) return;
      const deadline = performance.now() + SLICE_MS;
      try {
        let step = work.next();
        while (!step.done && performance.now() < deadline) step = work.next();
        if (step.done) {
          cancel();
          job.done(step.value);
        } else {
          show(step.value);
          soon(slice);
        }
      } catch (error) {
        fail(error);
      }
    }
    slice();
    return cancel;
  }

  /** In a worker, which is ended to cancel the job. `slow` is called if the answer keeps the user waiting. */
  inWorker<Result>(
    ask: (tasks: TaskWorker['tasks']) => Promise<Result>,
    job: Job<Result> & { slow?(): void },
  ): Cancel {
    const worker = this.#idleWorker ?? this.#newWorker();
    this.#idleWorker = undefined;
    let reusable = false;
    let slow = false;
    const { isRunning, cancel, show, fail } = this.#begin(job, () => {
      clearTimeout(timer);
      if (reusable && !this.#idleWorker) this.#idleWorker = worker;
      else
        worker.then(
          ({ end }) => end(),
          () => {},
        );
    });
    const timer = setTimeout(() => {
      slow = true;
      job.slow?.();
      show();
    }, PATIENCE_MS);
    worker
      .then(
        ({ tasks, broken }) => Promise.race([ask(tasks), broken]),
        () => Promise.reject(new Error(couldNotLoad('This part of Gridwalk'))),
      )
      .then(
        (result) => {
          if (!isRunning()) return;
          // Ending a worker that had much to do gives its memory back.
          reusable = !slow;
          cancel();
          job.done(result);
        },
        (error) => isRunning() && fail(error),
      );
    return cancel;
  }
}
