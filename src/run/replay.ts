import { samePosition, type Position } from '../engine/geometry.ts';
import { firstWhere } from '../engine/groups/sets.ts';
import { memoByIdentity } from '../engine/memo.ts';
import { EventList, type PackedEvents } from './eventList.ts';
import type { EventOf, RunEvent } from './events.ts';
import type { Run } from './run.ts';

/** Stands for the method that was run, which has no call event. */
export const OUTERMOST = -1;

/** A run with the indexes that make any of its steps quick to show. Events are named by their index. */
export interface Replay {
  readonly run: Run;
  /** The step events, in order. */
  readonly steps: Int32Array;
  /** For each event, the call that it happens in. For a call event, that is its caller. */
  readonly callOf: Int32Array;
  /** For each call event, its return event; past the last event if it never returns. */
  readonly endOf: Int32Array;
  readonly greatestDepth: number;
  /** The note of the steps that Next and Previous pass over, several at a time. */
  readonly skippedNote?: string;
  /** The runs that this one shows side by side, if it does. */
  readonly sides?: readonly Replay[];
}

/** A replay as plain data. */
export interface PackedReplay extends Omit<Replay, 'run' | 'sides'> {
  readonly run: Omit<Run, 'events'> & { readonly events: PackedEvents };
  readonly sides?: readonly PackedReplay[];
}

export const packReplay = ({ run, sides, ...indexes }: Replay): PackedReplay => ({
  ...indexes,
  run: { ...run, events: run.events.pack() },
  sides: sides?.map(packReplay),
});

export const unpackReplay = ({ run, sides, ...indexes }: PackedReplay): Replay => ({
  ...indexes,
  run: { ...run, events: EventList.unpack(run.events) },
  sides: sides?.map(unpackReplay),
});

export function replayOf(run: Run, skippedNote?: string): Replay {
  const { events } = run;
  const steps = new Int32Array(events.length);
  const callOf = new Int32Array(events.length);
  const endOf = new Int32Array(events.length);
  let stepCount = 0;
  let running = OUTERMOST;
  let depth = 0;
  let greatestDepth = 0;
  for (let index = 0; index < events.length; index++) {
    const kind = events.kindAt(index);
    callOf[index] = running;
    if (kind === 'step') steps[stepCount++] = index;
    else if (kind === 'call') {
      running = index;
      endOf[index] = events.length;
      greatestDepth = Math.max(greatestDepth, ++depth);
    } else if (kind === 'return') {
      endOf[running] = index;
      running = callOf[running];
      depth--;
    }
  }
  return { run, steps: steps.subarray(0, stepCount), callOf, endOf, greatestDepth, skippedNote };
}

export const stepEvent = ({ run, steps }: Replay, index: number): EventOf<'step'> =>
  run.events.at(steps[index]) as EventOf<'step'>;

/** The first step at or after an event; the number of steps if there is none. */
export const stepFromEvent = ({ steps }: Replay, event: number): number =>
  firstWhere(steps.length, (index) => steps[index] >= event);

/** Remembers, for each replay, what `find` gives for a name. */
function memoByName<Name, Found>(find: (replay: Replay, name: Name) => Found): typeof find {
  const foundIn = memoByIdentity<Replay, Map<Name, Found>>(() => new Map());
  return (replay, name) => {
    const found = foundIn(replay).get(name) ?? find(replay, name);
    foundIn(replay).set(name, found);
    return found;
  };
}

/** The steps that have this note. */
export const stepsNoted = memoByName((replay, note: string) =>
  replay.run.events.indicesOf('step', note).map((event) => stepFromEvent(replay, event)),
);

/** Where the events of a kind are, and those of them that `eventsSoFar` has built. */
export const eventsByKind = memoByName(({ run }, kind: RunEvent['kind']) => ({
  indices: run.events.indicesOf(kind),
  events: [] as RunEvent[],
}));

/** The step that visits a cell, or else the first one that has to do with it. */
export function stepReaching(replay: Replay, at: Position): number | undefined {
  const { events } = replay.run;
  const firstAbout = (kind: RunEvent['kind']): number =>
    events.indicesOf(kind).find((index) => {
      const event = events.at(index);
      return 'cell' in event && samePosition(event.cell ?? null, at);
    }) ?? Infinity;
  const visit = firstAbout('visit');
  const first = visit < Infinity ? visit : Math.min(...(['call', 'write', 'step'] as const).map(firstAbout));
  return first < Infinity ? Math.min(stepFromEvent(replay, first), replay.steps.length - 1) : undefined;
}
