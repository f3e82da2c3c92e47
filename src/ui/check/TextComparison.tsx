import { diffArrays } from 'diff';
import type { ReactNode } from 'react';
import { COMPARED, type Comparison } from '../../check/brief.ts';
import { madeVisible } from '../../check/differences.ts';

export function TextComparison({ got, expected, cut, remark }: Comparison): ReactNode {
  const changes = diffArrays([...got], [...expected]);
  return (
    <>
      <p className="hint">
        Lines that differ show their spaces as dots. {remark}{' '}
        {cut && `Only the first ${COMPARED.lines} lines are compared.`}
      </p>
      <pre className="code comparison" role="region" aria-label="Comparison" tabIndex={0}>
        {changes.flatMap(({ added, removed, value }, block) =>
          value.map((line, index) => {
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
