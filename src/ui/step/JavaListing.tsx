import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as javaSyntax from 'sugar-high/lang/java';
import { memoByIdentity } from '../../engine/memo.ts';
import type { Moment } from '../../state/stepping.ts';
import type { Listing } from '../../trace/trace.ts';

const highlighted = memoByIdentity((listing: Listing) =>
  parse(listing.join('\n'), javaSyntax).lines.map(({ tokens }) =>
    tokens.map(({ type, value }, index) =>
      type === 'keyword' || type === 'comment' || javaSyntax.typeKeywords.has(value) ? (
        <span key={index} className={type === 'comment' ? type : 'keyword'}>
          {value}
        </span>
      ) : (
        value
      ),
    ),
  ),
);

export function JavaListing({ moment: { trace, step } }: { moment: Moment }): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    // Scrolls the listing alone, and only where it is too tall for its room.
    const lit = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (box.current && lit) box.current.scrollTop = lit.offsetTop - box.current.clientHeight / 2;
  }, [step]);
  // As tall as the run's longest method, so that nothing moves when the method changes.
  const lines = Math.max(...trace.listings.map((listing) => listing.length));
  return (
    <pre
      ref={box}
      className="code listing"
      role="region"
      aria-label="Java"
      tabIndex={0}
      style={{ '--lines': String(lines) }}
    >
      {highlighted(step.listing).map((tokens, index) => (
        <code
          key={index}
          aria-current={index === step.line ? 'step' : undefined}
          className={index === step.callerLine ? 'caller' : undefined}
        >
          {tokens}
        </code>
      ))}
    </pre>
  );
}
