import type { Marking } from '../../../check/code/marking.ts';
import type { ClassView } from '../../../store/state.ts';
import type { ResultEntry } from '../../../worker/results.ts';

const compare = new Intl.Collator('en', { numeric: true }).compare;

/** What needs attention comes first. */
const RANKS = ['wrong', 'missing', 'no-compile', 'not-run', 'not-judged', 'right'];

/** A column is `name`, `verdict`, `finding`, or a method's name followed by `()`. */
function sortKey({ name, verdict, finding, methods }: Marking, column: string): string {
  if (column === 'name') return name;
  if (column === 'finding') return finding ? `0 ${finding}` : '1';
  const value = column === 'verdict' ? verdict : methods[column.slice(0, -2)];
  return String(value ? RANKS.indexOf(value) : RANKS.length);
}

/** The indices of the entries that the table shows, from top to bottom. */
export function rowOrder(
  entries: readonly ResultEntry[],
  { sortBy, descending, finding }: ClassView,
): number[] {
  return entries
    .map(({ summary }, index) => ({ summary, index, key: sortKey(summary, sortBy) }))
    .filter(({ summary }) => finding === null || summary.finding === finding)
    .sort((a, b) => compare(a.key, b.key) * (descending ? -1 : 1) || compare(a.summary.name, b.summary.name))
    .map(({ index }) => index);
}
