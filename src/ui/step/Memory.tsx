import type { ReactNode } from 'react';
import type { Position } from '../../engine/geometry.ts';
import { JUMPS, type Moment } from '../../state/stepping.ts';
import { coordinate, counted, formatNumber } from '../../text/words.ts';
import { callName } from '../../trace/recursiveFill.ts';
import type { Frame } from '../../trace/trace.ts';
import { useGridStore } from '../storeContext.ts';
import { JumpButton } from './Transport.tsx';

const MOST_SHOWN = 100;
/** Java 17 with its default stack fills a solid 80×80 board and fails on 100×100. */
const JAVA_MAY_OVERFLOW = 8000;

function useLighting(): (at: Position) => { onPointerEnter(): void; onPointerLeave(): void } {
  const store = useGridStore();
  return (at) => ({
    onPointerEnter: () => store.setState({ pointed: at }),
    onPointerLeave: () => store.setState({ pointed: null }),
  });
}

function stateOf({ size, waitingOn, returns }: Frame): string {
  if (returns !== undefined) return `returns ${returns}`;
  return waitingOn ? `size ${size} · waiting on ${waitingOn}` : `size ${size}`;
}

function CallStack({ top }: { top?: Frame }): ReactNode {
  const lighting = useLighting();
  const frames = [];
  for (let frame = top ?? null; frame && frames.length < MOST_SHOWN; frame = frame.caller) frames.push(frame);
  const hidden = (top?.depth ?? 0) - frames.length;
  return (
    <>
      <ol aria-label="Call stack" className="frames">
        {frames.map((frame, index) => (
          <li
            key={index}
            className={
              frame.returns === undefined ? undefined : frame.returns === 0 ? 'refused' : 'returning'
            }
            {...lighting(frame.at)}
          >
            <span>{callName(frame.at)}</span> <span>{stateOf(frame)}</span>
          </li>
        ))}
      </ol>
      {hidden > 0 && <p className="hint">… and {counted(hidden, 'more frame')} below</p>}
    </>
  );
}

function Queue({ cells, length }: { cells: readonly Position[]; length: number }): ReactNode {
  const lighting = useLighting();
  return (
    <div className="queue">
      <span className="hint">Queue, front first:</span>
      <ol aria-label="Queue">
        {cells.map((at, index) => (
          <li key={index} {...lighting(at)}>
            {coordinate(at)}
          </li>
        ))}
      </ol>
      <span className="hint">
        {length === 0
          ? 'empty'
          : length > cells.length && `… and ${formatNumber(length - cells.length)} more`}
      </span>
    </div>
  );
}

/** The variables, the queue or the call stack, with the jumps that belong to a fill. */
export function Memory({ moment, fills }: { moment: Moment; fills: boolean }): ReactNode {
  const { trace, step } = moment;
  const { variables, queue, frame } = step;
  const recursive = trace.greatestDepth > 0;
  return (
    <>
      <div className="row memory-head">
        <h2>{frame ? 'Call stack' : 'Variables'}</h2>
        <span className="hint">{recursive && `greatest depth ${formatNumber(trace.greatestDepth)}`}</span>
        {fills && (
          <JumpButton
            moment={moment}
            jump={JUMPS.finishCall}
            label="Finish this call"
            look="outlined"
            aria-keyshortcuts="F"
          />
        )}
        {trace.groupStarts.length > 0 && (
          <JumpButton
            moment={moment}
            jump={JUMPS.nextGroup}
            label="Next group"
            look="outlined"
            aria-keyshortcuts="G"
          />
        )}
      </div>
      {trace.greatestDepth > JAVA_MAY_OVERFLOW && (
        <p className="overflow-note">
          Java's default stack may overflow here: Java 17 fills a solid 80×80 board and fails on 100×100.
        </p>
      )}
      <div className="memory" role="region" aria-label="Variables and calls" tabIndex={0}>
        {variables && (
          <dl className="variables">
            {Object.entries(variables).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {queue && (
          <Queue
            cells={trace.visits.slice(queue.from, Math.min(queue.to, queue.from + MOST_SHOWN))}
            length={queue.to - queue.from}
          />
        )}
        {recursive && <CallStack top={frame} />}
      </div>
    </>
  );
}
