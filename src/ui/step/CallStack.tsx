import type { ReactNode } from 'react';
import { lineName } from '../../check/code/listing.ts';
import { counted } from '../../formats/words.ts';
import { callName, framesOf, type Moment, type StackFrame } from '../../run/moment.ts';
import type { Run } from '../../run/run.ts';
import { useLighting } from './useLighting.ts';

const MOST_SHOWN = 100;

/** In a lesson's code, a waiting call is named by the comment on its line, such as "up". */
function stateOf({ variables = {}, waitingAt, returning }: StackFrame, { source, files }: Run): string {
  if (returning) return `returns ${returning.value ?? ''}`.trim();
  const values = Object.entries(variables).map(([name, value]) => `${name} ${value}`);
  const nameOf = (line: number): string =>
    files ? lineName({ source, files }, line) : (source[line].split('// ')[1] ?? `line ${line + 1}`);
  const waiting = waitingAt === undefined ? [] : [`waiting on ${nameOf(waitingAt)}`];
  return [...values, ...waiting].join(' · ');
}

/** `brief` leaves out what each call is doing. */
export function CallStack({ moment, brief }: { moment: Moment; brief?: boolean }): ReactNode {
  const lighting = useLighting();
  const frames = framesOf(moment, MOST_SHOWN);
  const hidden = moment.calls.length - frames.length;
  return (
    <>
      <ol aria-label="Call stack" className={brief ? 'frames brief' : 'frames'}>
        {frames.map((frame, index) => (
          <li
            key={index}
            className={frame.returning && (frame.returning.value === 0 ? 'refused' : 'returning')}
            {...lighting(frame.call.cell)}
          >
            <span>{callName(frame.call)}</span> {!brief && <span>{stateOf(frame, moment.replay.run)}</span>}
          </li>
        ))}
      </ol>
      {hidden > 0 && <p className="hint">… and {counted(hidden, 'more frame')} below</p>}
    </>
  );
}
