import { memo, useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { firstLines, type Limits } from '../../formats/printout.ts';
import { counted } from '../../formats/words.ts';
import { boardOf } from '../../store/state.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { fitted, GENEROUS, nextLimits, WHOLE_UP_TO } from './limits.ts';
import { Line } from './Line.tsx';
import { NO_LINKS, type OutputPart } from './parts.ts';
import { useRoom } from '../useRoom.ts';

/** In characters. A link is an element for each cell, so more than this, after Show more, is plain text. */
const MOST_LINKED = 12_000;

interface PartProps extends Limits {
  readonly part: OutputPart;
  readonly extended: boolean;
  setLimits(limits: Limits | null): void;
}

const PartLines = memo(function PartLines({ part, lines: most, width, extended, setLimits }: PartProps) {
  const { lineCount } = part.printout;
  const lines = firstLines(part.printout, { lines: most, width });
  const plain = extended && lines.reduce((length, { text }) => length + text.length, 0) > MOST_LINKED;
  const cut = lines.some((line) => line.cut);
  const more = nextLimits({ lines: most, width }, lineCount, cut);
  const note =
    lineCount > lines.length
      ? `${counted(lineCount - lines.length, 'more line')} left out`
      : cut && 'long lines cut short';
  return (
    <>
      {lines.map((line, index) =>
        plain ? (
          <span key={index} className={part.wraps ? 'line wraps' : 'line'}>
            {`${line.text}${line.cut ? '…' : ''}\n`}
          </span>
        ) : (
          <Line
            key={index}
            {...line}
            links={part.linksOf?.(index, line.text) ?? NO_LINKS}
            wraps={part.wraps}
          />
        ),
      )}
      {(note || extended) && (
        <span className="line left-out">
          {note && `… ${note}${more ? '' : '. Download gives all of it.'}`}
          {/* One button that changes its words, so that it keeps the focus. */}
          {(more || extended) && (
            <button type="button" onClick={() => setLimits(more)}>
              {more ? 'Show more' : 'Show less'}
            </button>
          )}
          {more && extended && (
            <button type="button" onClick={() => setLimits(null)}>
              Show less
            </button>
          )}
          {'\n'}
        </span>
      )}
    </>
  );
});

function PartText({ part, limits }: { part: OutputPart; limits: Limits }): ReactNode {
  const [chosen, setChosen] = useState<Limits | null>(null);
  // A long text follows an edit a moment later, so that the board does not wait for it.
  const lagging = useDeferredValue(chosen && part);
  const shown = (chosen && lagging) ?? part;
  return <PartLines part={shown} {...(chosen ?? limits)} extended={chosen !== null} setLimits={setChosen} />;
}

export function OutputText({ parts }: { parts: readonly OutputPart[] }): ReactNode {
  const actions = useActions();
  const box = useRef<HTMLPreElement>(null);
  const room = useRoom(box);
  const lesson = useSetting('lesson');
  const { rows, cols } = useGrid(boardOf);
  const limits = Math.max(rows, cols) <= WHOLE_UP_TO ? GENEROUS : fitted(parts, room);
  const unlight = useMemo(() => () => actions.pointAt(null), [actions]);
  useEffect(() => unlight, [unlight]);
  const show = (closing: boolean): ReactNode =>
    parts.map(
      (part, index) =>
        Boolean(part.closing) === closing && (
          // Another lesson or size starts short again.
          <PartText
            key={`${lesson} ${rows} ${cols} ${index}`}
            part={part}
            limits={closing ? GENEROUS : limits}
          />
        ),
    );
  return (
    <pre
      ref={box}
      className="code output"
      role="region"
      aria-label="Printed text"
      tabIndex={0}
      onPointerLeave={unlight}
    >
      {show(false)}
      <span className="closing">{show(true)}</span>
    </pre>
  );
}
