import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as javaSyntax from 'sugar-high/lang/java';
import { memoByIdentity } from '../../engine/memo.ts';
import { methodsOf } from '../../run/listing.ts';
import { framesOf, type Moment } from '../../run/moment.ts';

const highlighted = memoByIdentity((listing: readonly string[]) =>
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

export function JavaListing({ moment }: { moment: Moment }): ReactNode {
  const { source } = moment.replay.run;
  const { line } = moment.step;
  const callerLine = framesOf(moment, 2).at(1)?.waitingAt;
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    // Scrolls the listing alone, and only where it is too tall for its room.
    const lit = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (box.current && lit) box.current.scrollTop = lit.offsetTop - box.current.clientHeight / 2;
  }, [moment]);
  const methods = methodsOf(source);
  const { start, end } = methods.find((method) => line < method.end) ?? methods[0];
  // As tall as the run's longest method, so that nothing moves when the method changes.
  const lines = Math.max(...methods.map((method) => method.end - method.start));
  return (
    <pre
      ref={box}
      className="code listing"
      role="region"
      aria-label="Java"
      tabIndex={0}
      style={{ '--lines': String(lines) }}
    >
      {highlighted(source)
        .slice(start, end)
        .map((tokens, index) => (
          <code
            key={index}
            aria-current={start + index === line ? 'step' : undefined}
            className={start + index === callerLine ? 'caller' : undefined}
          >
            {tokens}
          </code>
        ))}
    </pre>
  );
}
