/** A long computation that pauses now and then, yielding the fraction done, so a page can stay responsive. */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs `work` as the stretch `from`..`to` of a larger one. */
export function* during<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

const PAUSE_EVERY = 64;

/** `map`, for a list whose items may each be as large as a board's row. */
export function* mapping<Item, Result>(
  items: readonly Item[],
  convert: (item: Item) => Result,
): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items)
    if (results.push(convert(item)) % PAUSE_EVERY === 0) yield results.length / items.length;
  return results;
}
