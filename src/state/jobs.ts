import type { Work } from '../engine/work.ts';
import { messageOf } from '../text/words.ts';
import { showError, type Store } from './store.ts';

const SLICE_MS = 30;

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
  readonly work: Work<Result>;
  done(result: Result): void;
  /** By default, the error becomes a notice. */
  failed?(error: unknown): void;
}

/**
 * Runs work in slices, with a progress bar. Work that fits in the first slice is done before this returns, so
 * small boards never wait. Returns a function that cancels it.
 */
export function runJob<Result>(store: Store, job: Job<Result>): () => void {
  const { label, work, done, failed = (error) => showError(store, messageOf(error)) } = job;
  let over = false;

  function cancel(): void {
    over = true;
    if (store.getState().progress?.cancel === cancel) store.setState({ progress: null });
  }

  function slice(): void {
    if (over) return;
    const deadline = performance.now() + SLICE_MS;
    try {
      let step = work.next();
      while (!step.done && performance.now() < deadline) step = work.next();
      if (step.done) {
        cancel();
        done(step.value);
      } else {
        store.setState({ progress: { label, fraction: step.value, cancel } });
        soon(slice);
      }
    } catch (error) {
      cancel();
      failed(error);
    }
  }

  slice();
  return cancel;
}
