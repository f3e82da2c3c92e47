import type { ReactNode } from 'react';
import type { Position } from '../../engine/geometry.ts';
import { coordinate, counted, formatNumber } from '../../formats/words.ts';
import { JUMPS, nextNoted } from '../../run/jumps.ts';
import { callName, framesOf, queueOf, variablesOf, type Moment, type StackFrame } from '../../run/moment.ts';
import { stepsNoted } from '../../run/replay.ts';
import { algorithmOf } from '../../store/stepping.ts';
import { useActions, useGrid } from '../storeContext.ts';
import { stepViewsOf } from './stepViews.ts';
import { JumpButton } from './Transport.tsx';

const MOST_SHOWN = 100;
/** Java 17 with its default stack fills a solid 80×80 board and fails on 100×100. */
const JAVA_MAY_OVERFLOW = 8000;

function useLighting(): (at?: Position) => { onPointerEnter(): void; onPointerLeave(): void } {
  const actions = useActions();
  return (at) => ({
    onPointerEnter: () => actions.pointAt(at ?? null),
    onPointerLeave: () => actions.pointAt(null),
  });
}

/** A waiting call is named by the comment on its line, such as "up". */
function stateOf({ variables = {}, waitingAt, returning }: StackFrame, source: readonly string[]): string {
  if (returning) return `returns ${returning.value}`;
  const values = Object.entries(variables).map(([name, value]) => `${name} ${value}`);
  const waiting =
    waitingAt === undefined
      ? []
      : [`waiting on ${source[waitingAt].split('// ')[1] ?? `line ${waitingAt + 1}`}`];
  return [...values, ...waiting].join(' · ');
}

function CallStack({ moment }: { moment: Moment }): ReactNode {
  const lighting = useLighting();
  const frames = framesOf(moment, MOST_SHOWN);
  const hidden = moment.calls.length - frames.length;
  return (
    <>
      <ol aria-label="Call stack" className="frames">
        {frames.map((frame, index) => (
          <li
            key={index}
            className={frame.returning && (frame.returning.value === 0 ? 'refused' : 'returning')}
            {...lighting(frame.call.cell)}
          >
            <span>{callName(frame.call)}</span> <span>{stateOf(frame, moment.replay.run.source)}</span>
          </li>
        ))}
      </ol>
      {hidden > 0 && <p className="hint">… and {counted(hidden, 'more frame')} below</p>}
    </>
  );
}

function Queue({ moment }: { moment: Moment }): ReactNode {
  const waiting = queueOf(moment);
  const { length } = waiting;
  const cells = waiting.slice(0, MOST_SHOWN);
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
export function Memory({ moment }: { moment: Moment }): ReactNode {
  const { memory } = useGrid(algorithmOf);
  const { landmark } = useGrid(stepViewsOf);
  const { replay, calls } = moment;
  const recursive = memory === 'stack' && replay.greatestDepth > 0;
  const inRecursion = recursive && calls.length > 0;
  const variables = inRecursion ? [] : Object.entries(variablesOf(moment));
  return (
    <>
      <div className="row memory-head">
        <h2>{inRecursion ? 'Call stack' : 'Variables'}</h2>
        <span className="hint">{recursive && `greatest depth ${formatNumber(replay.greatestDepth)}`}</span>
        {memory && (
          <JumpButton
            moment={moment}
            jump={JUMPS.finishCall}
            label="Finish this call"
            look="outlined"
            aria-keyshortcuts="F"
          />
        )}
        {landmark && stepsNoted(replay, landmark.note).length > 0 && (
          <JumpButton
            moment={moment}
            jump={nextNoted(landmark.note)}
            label={landmark.label}
            look="outlined"
            aria-keyshortcuts="G"
          />
        )}
      </div>
      {replay.greatestDepth > JAVA_MAY_OVERFLOW && (
        <p className="overflow-note">
          Java's default stack may overflow here: Java 17 fills a solid 80×80 board and fails on 100×100.
        </p>
      )}
      <div className="memory" role="region" aria-label="Variables and calls" tabIndex={0}>
        {variables.length > 0 && (
          <dl className="variables">
            {variables.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{String(value)}</dd>
              </div>
            ))}
          </dl>
        )}
        {memory === 'queue' && calls.length > 0 && <Queue moment={moment} />}
        {recursive && <CallStack moment={moment} />}
      </div>
    </>
  );
}
