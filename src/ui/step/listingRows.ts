import { diffArrays } from 'diff';
import { methodsOf } from '../../run/listing.ts';

/** A line as it is shown. One that a mistake removed has no place in the run's source. */
export interface ListingRow {
  readonly text: string;
  readonly line?: number;
  readonly change?: 'added' | 'removed';
}

const MOST_QUOTED = 4;

function rowsOf(source: readonly string[], right: readonly string[]): ListingRow[] {
  let line = 0;
  return diffArrays([...right], [...source]).flatMap(({ value, added, removed }) =>
    value.map((text): ListingRow =>
      removed ? { text, change: 'removed' } : { text, line: line++, change: added ? 'added' : undefined },
    ),
  );
}

/** The rows of each method. One that the mistake leaves alone starts by quoting the change, so that it is always in view. */
export function methodRows(source: readonly string[], right = source): ListingRow[][] {
  const rows = rowsOf(source, right);
  const methods = methodsOf(rows.map(({ text }) => text)).map(({ start, end }) => rows.slice(start, end));
  const hasChange = (method: readonly ListingRow[]): boolean => method.some(({ change }) => change);
  const changed = methods.find(hasChange);
  if (!changed) return methods;
  const name = /\w+(?=\()/.exec(changed.map(({ text }) => text).join())?.[0];
  const quoted = changed
    .filter(({ change }) => change)
    .map(({ text, change }) => ({ text: `  ${text.trim()}`, change }));
  const quote = [
    { text: `// changed in ${name}${quoted.length > MOST_QUOTED ? ', among others' : ''}:` },
    ...quoted.slice(0, MOST_QUOTED),
  ];
  return methods.map((method) => (hasChange(method) ? method : [...quote, ...method]));
}
