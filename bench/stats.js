export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function timed(run) {
  const start = performance.now();
  const result = run();
  return { ms: performance.now() - start, result };
}

/** Prints a figure beside its goal, which is an upper limit. */
export function report(what, value, goal) {
  console.log(
    `${value <= goal ? 'met   ' : 'MISSED'}  ${what}: ${value.toPrecision(3)} (goal: at most ${goal})`,
  );
}
