import type { Board } from '../engine/board.ts';
import { clamp } from '../engine/geometry.ts';
import { memoLatest } from '../engine/memo.ts';
import type { Settings } from '../text/settings.ts';
import { ALGORITHMS, chosenAlgorithm } from '../trace/algorithms.ts';
import { MAX_TRACED_SIDE, type Trace } from '../trace/trace.ts';
import { changeSettings } from './changes.ts';
import { boardOf, type State, type Store } from './store.ts';

export interface Moment {
  readonly trace: Trace;
  readonly index: number;
  readonly step: ReturnType<Trace['at']>;
}

// Keyed by text, so that moving to another step, which changes the settings, keeps the trace.
const traceOf = memoLatest((board: Board, settingsJson: string): Trace => {
  const settings = JSON.parse(settingsJson) as Settings;
  return ALGORITHMS[chosenAlgorithm(settings)].trace(board, settings);
});

const momentFor = memoLatest((board: Board, settings: Settings): Moment | null => {
  if (Math.max(board.rows, board.cols) > MAX_TRACED_SIDE) return null;
  const trace = traceOf(board, JSON.stringify({ ...settings, step: 1 }));
  const index = Math.min(settings.step, trace.length) - 1;
  return { trace, index, step: trace.at(index) };
});

/** Null on a board too large to step through. */
export const momentOf = (state: State): Moment | null => momentFor(boardOf(state), state.settings);

/** Where a jump goes from a moment; nowhere if it gives undefined. */
export type Jump = (moment: Moment) => number | undefined;

export const JUMPS = {
  first: ({ index }) => (index > 0 ? 0 : undefined),
  previous: ({ index }) => (index > 0 ? index - 1 : undefined),
  next: ({ index, trace }) => (index < trace.length - 1 ? index + 1 : undefined),
  last: ({ index, trace }) => (index < trace.length - 1 ? trace.length - 1 : undefined),
  finishCall: ({ step }) => step.finishAt,
  nextGroup: ({ index, trace }) => trace.groupStarts.find((start) => start > index),
} satisfies Record<string, Jump>;

function move(store: Store, jump: Jump): void {
  const moment = momentOf(store.getState());
  const index = moment && jump(moment);
  if (moment && typeof index === 'number')
    changeSettings(store, { step: clamp(index, 0, moment.trace.length - 1) + 1 });
}

/** Taking a step by hand stops the playing. */
export function jumpTo(store: Store, jump: Jump): void {
  store.setState({ playing: false });
  move(store, jump);
}

function atEnd(store: Store): boolean {
  const moment = momentOf(store.getState());
  return !moment || JUMPS.next(moment) === undefined;
}

export function togglePlaying(store: Store): void {
  const playing = !store.getState().playing;
  if (playing && atEnd(store)) move(store, JUMPS.first);
  store.setState({ playing });
}

const STEP_MS = 800;
const SHORTEST_TICK_MS = 40;

/** Advances at the given speed until the end. Returns a function that stops it. */
export function play(store: Store, speed: number): () => void {
  const stride = Math.ceil((SHORTEST_TICK_MS * speed) / STEP_MS);
  const timer = setInterval(
    () => {
      move(store, ({ index }) => index + stride);
      if (atEnd(store)) store.setState({ playing: false });
    },
    (STEP_MS * stride) / speed,
  );
  return () => clearInterval(timer);
}
