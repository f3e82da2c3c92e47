import type { Marking } from '../../../code/judge/marking.ts';
import type { ClassView } from '../../../store/code.ts';

const compare = new Intl.Collator('en', { numeric: true }).compare;

/** What needs attention comes first. */
const RANKS = ['wrong', 'missing', 'no-compile', 'not-run', 'not-judged', 'right'];

/** A column is `name`, `verdict`, `score`, `finding`, or a method's name followed by `()`. */
function sortKey({ student, score, verdict, finding, methods }: Marking, column: string): string {
  if (column === 'name') return student;
  if (column === 'score') return String(Math.round(score * 100));
  if (column === 'finding') return finding ? `0 ${finding}` : '1';
  const value = column === 'verdict' ? verdict : methods[column.slice(0, -2)];
  return String(value ? RANKS.indexOf(value) : RANKS.length);
}

/** The indices of the entries that the table shows, from top to bottom. */
export function rowOrder(markings: readonly Marking[], { sortBy, descending, finding }: ClassView): number[] {
  return markings
    .map((summary, index) => ({ summary, index, key: sortKey(summary, sortBy) }))
    .filter(({ summary }) => finding === null || summary.finding === finding)
    .sort(
      (a, b) =>
        compare(a.key, b.key) * (descending ? -1 : 1) || compare(a.summary.student, b.summary.student),
    )
    .map(({ index }) => index);
}
