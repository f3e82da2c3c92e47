import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { memoByIdentity } from '../../engine/memo.ts';
import { framesOf, lastLineOf, type Moment } from '../../run/moment.ts';
import { questionOf } from '../../store/questions.ts';
import { javaTokens } from '../controls/javaTokens.tsx';
import { useGrid, useSetting } from '../storeContext.ts';
import { methodRows, type ListingRow } from './listingRows.ts';

/** On a 4:3 projector, a line of more characters goes on in the next. */
const WIDEST_PRESENTED = 47;

const highlighted = memoByIdentity((rows: readonly ListingRow[]) => javaTokens(rows.map(({ text }) => text)));

/** Scrolls the listing alone, and only where it is too tall for its room. */
function centreLitLine(listing: HTMLElement, onCaller: boolean): void {
  const lit = listing.querySelector<HTMLElement>(onCaller ? '.caller' : '[aria-current]');
  if (!lit) return;
  const line = parseFloat(getComputedStyle(listing).lineHeight);
  const above = Math.floor((listing.clientHeight / line - 1) / 2) * line;
  listing.scrollTop = lit.offsetTop - listing.querySelectorAll('code')[0].offsetTop - above;
}

interface Props {
  readonly moment: Moment;
  /** The source without the mistake, to mark the changes against. */
  readonly right?: readonly string[];
  readonly label?: string;
  /** How the one method starts that is to be shown, wherever the run is. */
  readonly showing?: string;
}

export function JavaListing({ moment, right, label = 'Java', showing }: Props): ReactNode {
  const { source } = moment.replay.run;
  const { line } = moment.step;
  const lastLine = lastLineOf(moment);
  const callerLine = framesOf(moment, 2).at(1)?.waitingAt;
  // The line at which a call stops is the answer to what it does.
  const asking = useGrid(questionOf) !== null;
  const wraps = useSetting('view') === 'present';
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const listing = box.current;
    if (!listing) return;
    // A projector has room for one part of each fill, and they differ in how they reach the next cell.
    const centre = (): void => centreLitLine(listing, wraps && showing !== undefined);
    centre();
    const observer = new ResizeObserver(centre);
    observer.observe(listing);
    return () => observer.disconnect();
  }, [moment, asking, showing, wraps]);
  const methods = useMemo(() => methodRows(source, right), [source, right]);
  const rows =
    methods.find((method) =>
      showing ? method[0].text.startsWith(showing) : method.some((row) => row.line === line),
    ) ?? methods[0];
  const linesOf = (method: readonly ListingRow[]): number =>
    method.length + (wraps ? method.filter(({ text }) => text.length > WIDEST_PRESENTED).length : 0);
  // As tall as the run's longest method, so that nothing moves when the method changes.
  const height = Math.max(...(showing ? [rows] : methods).map(linesOf));
  return (
    <pre
      ref={box}
      className="code listing"
      role="region"
      aria-label={label}
      tabIndex={0}
      style={{ '--lines': String(height) }}
    >
      {highlighted(rows).map((tokens, index) => {
        const { line: own = -1, change } = rows[index];
        const role =
          !asking && own > line && own <= lastLine ? 'also-lit' : own === callerLine ? 'caller' : '';
        return (
          <code
            key={index}
            aria-current={own === line && !asking ? 'step' : undefined}
            className={`${role} ${change ?? ''}`}
          >
            {change === 'removed' ? <del>{tokens}</del> : change === 'added' ? <ins>{tokens}</ins> : tokens}
          </code>
        );
      })}
    </pre>
  );
}
