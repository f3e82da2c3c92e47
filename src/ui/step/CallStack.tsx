import type { ReactNode } from 'react';
import { lineName } from '../../code/recording/listing.ts';
import { counted } from '../../formats/words.ts';
import { callName, framesOf, momentAt, type Moment, type StackFrame } from '../../run/moment.ts';
import type { Run } from '../../run/run.ts';
import { useLighting } from './useLighting.ts';

const MOST_SHOWN = 100;

/** In a lesson's code, a waiting call is named by the comment on its line, such as "up". */
function stateOf(
  { variables = {}, waitingAt, returning }: StackFrame,
  { source, files }: Run,
  changed: readonly string[],
): ReactNode {
  if (returning) return `returns ${returning.value ?? ''}`.trim();
  const values = Object.entries(variables).map(([name, value]) =>
    changed.includes(name) ? <mark key={name}>{`${name} ${value}`}</mark> : `${name} ${value}`,
  );
  const nameOf = (line: number): string =>
    files ? lineName({ source, files }, line) : (source[line].split('// ')[1] ?? `line ${line + 1}`);
  const waiting = waitingAt === undefined ? [] : [`waiting on ${nameOf(waitingAt)}`];
  return [...values, ...waiting].flatMap((part, place) => (place > 0 ? [' · ', part] : part));
}

/** The variables of a student's running call that have changed since it last had a step. */
function changedAt(moment: Moment): string[] {
  if (!moment.replay.run.files || moment.index === 0) return [];
  const earlier = momentAt(moment.replay, moment.index - 1);
  const depth = earlier.calls.indexOf(moment.calls[0]);
  if (depth < 0) return [];
  const [now = {}, before = {}] = [
    framesOf(moment, 1)[0].variables,
    framesOf(earlier, depth + 1)[depth].variables,
  ];
  return Object.keys(now).filter((name) => now[name] !== before[name]);
}

interface Props {
  readonly moment: Moment;
  /** Leaves out what each call is doing. */
  readonly brief?: boolean;
  /** What the running call does is a question. */
  readonly asking?: boolean;
  /** How many lines there is room for. A deeper stack folds its middle. */
  readonly room?: number;
}

export function CallStack({ moment, brief, asking, room }: Props): ReactNode {
  const lighting = useLighting();
  const { calls, replay } = moment;
  const folds = room !== undefined && calls.length > room;
  const frames = framesOf(moment, folds ? Math.max(1, room - 2) : MOST_SHOWN);
  // A frame is described by the call above it, so that one is looked at too.
  const outermost = folds && room > 2 ? framesOf({ ...moment, calls: calls.slice(-2) }).slice(1) : [];
  const leftOut = calls.length - frames.length - outermost.length;
  function item(frame: StackFrame, place: number): ReactNode {
    const open = asking && place === 0;
    const { returning } = frame;
    return (
      <li key={place} className={returning && !open ? 'returning' : undefined} {...lighting(frame.call.cell)}>
        <span>{callName(frame.call)}</span>{' '}
        {!brief && (
          <span>{open ? '?' : stateOf(frame, replay.run, place === 0 ? changedAt(moment) : [])}</span>
        )}
      </li>
    );
  }
  return (
    <>
      <ol aria-label="Call stack" className={brief ? 'frames brief' : 'frames'}>
        {frames.map(item)}
        {folds && <li className="folded">⋮ {counted(leftOut, 'more call')}</li>}
        {outermost.map((frame) => item(frame, calls.length - 1))}
      </ol>
      {!folds && leftOut > 0 && <p className="hint">… and {counted(leftOut, 'more frame')} below</p>}
    </>
  );
}
