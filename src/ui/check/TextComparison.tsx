import { diffArrays } from 'diff';
import type { ReactNode } from 'react';
import { madeVisible } from '../../check/differences.ts';
import type { Judged } from '../../check/report.ts';

const MOST_LINES = 400;
const LONGEST_LINE = 2000;

export function TextComparison({ run }: { run: Judged }): ReactNode {
  const got = run.lines.toSorted((a, b) => a.line - b.line).map(({ text }) => text);
  const expected = run.expected?.().replace(/\n$/, '').split('\n') ?? [];
  const changes = diffArrays(got.slice(0, MOST_LINES), expected.slice(0, MOST_LINES));
  return (
    <>
      <p className="hint">
        Lines that differ show their spaces as dots.{' '}
        {run.lesson === 'groups' && 'The order of cells within a group does not matter.'}{' '}
        {Math.max(got.length, expected.length) > MOST_LINES &&
          `Only the first ${MOST_LINES} lines are compared.`}
      </p>
      <pre className="code comparison" role="region" aria-label="Comparison" tabIndex={0}>
        {changes.flatMap(({ added, removed, value }, block) =>
          value.map((whole, index) => {
            const line = whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}…` : whole;
            const side = added ? 'expected' : removed ? 'yours' : '';
            return (
              <span key={`${block} ${index}`} className={side}>
                {`${side.padEnd(10)}${side ? madeVisible(line) : line}\n`}
              </span>
            );
          }),
        )}
      </pre>
    </>
  );
}
