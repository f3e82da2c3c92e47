import type { Position } from '../engine/geometry.ts';
import { firstWhere } from '../engine/groups/sets.ts';
import { memoByIdentity } from '../engine/memo.ts';
import type { EventOf, RunEvent, Variables } from './events.ts';
import { eventsByKind, OUTERMOST, stepEvent, stepsNoted, type Replay } from './replay.ts';
import { exceptionText, textOf } from './run.ts';

/** A call that has not returned yet. */
export interface StackFrame {
  readonly call: EventOf<'call'>;
  readonly variables?: Variables;
  /** The line on which it waits for the call above it. */
  readonly waitingAt?: number;
  /** Present at its last step. */
  readonly returning?: EventOf<'return'>;
}

/** A run stopped at one of its steps. */
export interface Moment {
  readonly replay: Replay;
  /** Counted from 0. */
  readonly index: number;
  readonly step: EventOf<'step'>;
  /** The cell that the step is about. */
  readonly cell?: Position;
  /** The call events of the stack, innermost first. */
  readonly calls: readonly number[];
}

export const callEvent = ({ run }: Replay, index: number): EventOf<'call'> =>
  run.events.at(index) as EventOf<'call'>;

export function momentAt(replay: Replay, index: number): Moment {
  const { callOf, steps } = replay;
  const calls = [];
  for (let call = callOf[steps[index]]; call !== OUTERMOST; call = callOf[call]) calls.push(call);
  const step = stepEvent(replay, index);
  const cell = step.cell ?? (calls.length > 0 ? callEvent(replay, calls[0]).cell : undefined);
  return { replay, index, step, cell, calls };
}

export const isLastStep = ({ replay, index }: Moment): boolean => index === replay.steps.length - 1;

const countSoFar = ({ replay, index }: Moment, indices: readonly number[]): number =>
  firstWhere(indices.length, (place) => indices[place] > replay.steps[index]);

/** The events of one kind, from the start of the run to this step. */
export function eventsSoFar<Kind extends RunEvent['kind']>(moment: Moment, kind: Kind): EventOf<Kind>[] {
  const { indices, events } = eventsByKind(moment.replay, kind);
  const count = countSoFar(moment, indices);
  while (events.length < count) events.push(moment.replay.run.events.at(indices[events.length]));
  return events.slice(0, count) as EventOf<Kind>[];
}

/** The events between the step before and this one. */
export const eventsOfStep = ({ replay: { run, steps }, index }: Moment): RunEvent[] =>
  run.events.slice(steps[index - 1] ?? 0, steps[index]);

/** The steps with this note, up to and including this one. */
export const notedSoFar = ({ replay, index }: Moment, note: string): number[] =>
  stepsNoted(replay, note).filter((step) => step <= index);

/** The variables of the method that is running at an event. */
function variablesAt({ run: { events }, callOf }: Replay, event: number): Variables | undefined {
  for (let index = event - 1; index > callOf[event]; index--) {
    const earlier = events.ofKindAt('variables', index);
    if (earlier) return earlier.values;
    // What a finished call did is not this method's, so jump to where it began.
    if (events.kindAt(index) === 'return') index = callOf[index];
  }
}

/** Those of the running method, or of its caller if it has none. */
export const variablesOf = ({ replay, index, calls }: Moment): Variables =>
  variablesAt(replay, replay.steps[index]) ??
  (calls.length > 0 ? variablesAt(replay, calls[0]) : undefined) ??
  {};

/** The last of the lines that a step takes in: it may do the work of a few that follow its own. */
export function lastLineOf({ replay, index, step }: Moment): number {
  const [{ events }, before] = [replay.run, replay.steps[index] - 1];
  const kind = events.kindAt(before);
  return kind === 'variables' || kind === 'enqueue' ? Math.max(step.line, events.at(before).line) : step.line;
}

/** What the terminal shows by now. */
export function terminalSoFar(moment: Moment, lastPrints: number): string {
  const { run } = moment.replay;
  const { indices } = eventsByKind(moment.replay, 'print');
  const count = countSoFar(moment, indices);
  const shown = indices.slice(Math.max(0, count - lastPrints), count);
  const prints = shown.map((index) => run.events.at(index) as EventOf<'print'>);
  return textOf(prints) + (isLastStep(moment) ? exceptionText(run) : '');
}

/** The innermost calls, at most `most` of them. */
export function framesOf({ replay, index, calls }: Moment, most = Infinity): StackFrame[] {
  const returning = replay.run.events.ofKindAt('return', replay.steps[index] + 1);
  return calls.slice(0, most).map((call, place) => ({
    call: callEvent(replay, call),
    variables: variablesAt(replay, calls[place - 1] ?? replay.steps[index]),
    waitingAt: place > 0 ? callEvent(replay, calls[place - 1]).line : undefined,
    returning: place === 0 ? returning : undefined,
  }));
}

/** The calls of the stack that was last asked about, and their cells, outermost first. */
const latestStack = memoByIdentity<Replay, { calls: number[]; cells: (Position | undefined)[] }>(() => ({
  calls: [],
  cells: [],
}));

/** The cells of the stack's calls, innermost first. A deep stack changes little in a step, so most are reused. */
export function pathOf({ replay, calls }: Moment): Position[] {
  const known = latestStack(replay);
  const path = [];
  for (let depth = 0; depth < calls.length; depth++) {
    const call = calls[calls.length - 1 - depth];
    if (known.calls[depth] !== call)
      [known.calls[depth], known.cells[depth]] = [call, callEvent(replay, call).cell];
    const cell = known.cells[depth];
    if (cell) path.push(cell);
  }
  return path.reverse();
}

/** The cells waiting in the queue, front first. */
export const queueOf = (moment: Moment): Position[] =>
  eventsSoFar(moment, 'enqueue')
    .slice(eventsSoFar(moment, 'dequeue').length)
    .map(({ cell }) => cell);

/** `fill(2, 1)`. */
export const callName = ({ method, cell, args }: EventOf<'call'>): string =>
  `${method}(${args ?? (cell ? `${cell.col}, ${cell.row}` : '')})`;
