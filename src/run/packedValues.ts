/**
 * A long list of values, packed to be handed from a worker to the page. Receiving many small objects would stall the
 * page, so all but the numbers travel as pages of JSON, and a page is parsed when it is first read.
 */
export interface PackedValues {
  /** NaN where the value is in `pages`. */
  readonly numbers: Float64Array;
  readonly pages: readonly string[];
}

const PAGE = 512;

export const packValues = (values: readonly unknown[]): PackedValues => ({
  numbers: new Float64Array(values.map((value) => (typeof value === 'number' ? value : NaN))),
  pages: Array.from({ length: Math.ceil(values.length / PAGE) }, (_, page) =>
    JSON.stringify(
      values.slice(page * PAGE, (page + 1) * PAGE).map((value) => (typeof value === 'number' ? 0 : value)),
    ),
  ),
});

/** Gives a function that reads the value at an index. */
export function unpackValues({ numbers, pages }: PackedValues): (index: number) => unknown {
  const parsed: unknown[][] = [];
  return (index) => {
    if (!Number.isNaN(numbers[index])) return numbers[index];
    const page = Math.floor(index / PAGE);
    // JSON has turned undefined into null.
    return (parsed[page] ??= JSON.parse(pages[page]))[index % PAGE] ?? undefined;
  };
}
