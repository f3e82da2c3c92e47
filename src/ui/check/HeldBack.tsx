import type { ReactNode } from 'react';

/** `Wrong`, of `Wrong: 2 groups, expected 3`. The rest of a headline can give the answer away. */
export const verdictAlone = (headline: string): string =>
  /^(Right so far|Cannot read|Not read|\w+)/.exec(headline)?.[0] ?? '';

/** Stands in for a verdict while the answers are hidden. */
export const HeldBack = ({
  headline,
  standing = 'partial',
}: {
  headline?: string;
  standing?: string;
}): ReactNode => (
  <div className={`verdict ${standing}`}>
    <div role="status" aria-label="Verdict">
      {headline && <h2>{verdictAlone(headline)}</h2>}{' '}
      <p>The answers are hidden. Show them to see {headline ? 'why' : 'this result'}.</p>
    </div>
  </div>
);
