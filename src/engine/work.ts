/**
 * A long computation that has to run on the page's thread. It pauses now and then, yielding the fraction done, so
 * that the page can stay responsive.
 */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
