import { samePosition, type Position } from '../engine/geometry.ts';
import { memoByIdentity } from '../engine/memo.ts';
import type { EventOf, Run, RunEvent } from './events.ts';

/** Stands for the method that was run, which has no call event. */
export const OUTERMOST = -1;

/** A run with the indexes that make any of its steps quick to show. Events are named by their index. */
export interface Replay {
  readonly run: Run;
  /** The step events, in order. */
  readonly steps: Int32Array;
  /** For each event, the call that it happens in. For a call event, that is its caller. */
  readonly callOf: Int32Array;
  /** For each call event, the last step before it returns; 0 if it never does. */
  readonly lastStepOf: Int32Array;
  readonly greatestDepth: number;
}

export function replayOf(run: Run): Replay {
  const { events } = run;
  const [steps, callOf, lastStepOf] = [0, 1, 2].map(() => new Int32Array(events.length));
  let [stepCount, running, depth, greatestDepth] = [0, OUTERMOST, 0, 0];
  for (let index = 0; index < events.length; index++) {
    const { kind } = events[index];
    callOf[index] = running;
    if (kind === 'step') steps[stepCount++] = index;
    else if (kind === 'call') {
      running = index;
      greatestDepth = Math.max(greatestDepth, ++depth);
    } else if (kind === 'return') {
      lastStepOf[running] = stepCount - 1;
      running = callOf[running];
      depth--;
    }
  }
  return { run, steps: steps.subarray(0, stepCount), callOf, lastStepOf, greatestDepth };
}

export const stepEvent = ({ run, steps }: Replay, index: number): EventOf<'step'> =>
  run.events[steps[index]] as EventOf<'step'>;

/** Remembers, for each replay, what `find` gives for a name. */
function memoByName<Name>(find: (replay: Replay, name: Name) => number[]): typeof find {
  const foundIn = memoByIdentity<Replay, Map<Name, number[]>>(() => new Map());
  return (replay, name) => {
    const found = foundIn(replay).get(name) ?? find(replay, name);
    foundIn(replay).set(name, found);
    return found;
  };
}

function indicesWhere(length: number, holds: (index: number) => boolean): number[] {
  const indices = [];
  for (let index = 0; index < length; index++) if (holds(index)) indices.push(index);
  return indices;
}

/** The steps that have this note. */
export const stepsNoted = memoByName((replay, note: string) =>
  indicesWhere(replay.steps.length, (index) => stepEvent(replay, index).note === note),
);

export const eventIndices = memoByName(({ run: { events } }, kind: RunEvent['kind']) =>
  indicesWhere(events.length, (index) => events[index].kind === kind),
);

/** The step that visits a cell, or else the first one that has to do with it. */
export function stepReaching({ run: { events }, steps }: Replay, at: Position): number | undefined {
  const isAbout = (event: RunEvent): boolean => 'cell' in event && samePosition(event.cell ?? null, at);
  const visit = events.findIndex((event) => event.kind === 'visit' && isAbout(event));
  const first = visit >= 0 ? visit : events.findIndex(isAbout);
  const step = first < 0 ? -1 : steps.findIndex((index) => index >= first);
  return step < 0 ? undefined : step;
}
