import type { Board } from '../engine/board.ts';
import { memoLatest } from '../engine/memo.ts';
import { runAlgorithm, type Algorithm, type Narration } from '../lessons/assignment.ts';
import { ASSIGNMENTS } from '../lessons/assignments.ts';
import { chosenAlgorithm, type Options } from '../lessons/settings.ts';
import { momentAt, type Moment } from '../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../run/recorder.ts';
import { replayOf, type Replay } from '../run/replay.ts';
import { boardOf, type State } from './state.ts';

// Selectors for Step through. They need the assignments, so the first view does not import them.

export const algorithmOf = (state: State): Algorithm<Options, object> =>
  ASSIGNMENTS[state.lesson].algorithms[chosenAlgorithm(state)];

const replayFor = memoLatest((algorithm: Algorithm<Options, object>, board: Board, options: Options) =>
  replayOf(runAlgorithm(algorithm, board, options)),
);

const momentFor = memoLatest((replay: Replay, step: number) =>
  momentAt(replay, Math.min(step, replay.steps.length) - 1),
);

/** Null on a board too large to step through. */
export function momentOf(state: State): Moment | null {
  const board = boardOf(state);
  if (Math.max(board.rows, board.cols) > MAX_STEPPED_SIDE) return null;
  return momentFor(replayFor(algorithmOf(state), board, state.options), state.step);
}

const narrationFor = memoLatest((algorithm: Algorithm<Options, object>, moment: Moment, options: Options) =>
  algorithm.narrate(moment, options),
);

export function narrationOf(state: State): Narration | null {
  const moment = momentOf(state);
  return moment && narrationFor(algorithmOf(state), moment, state.options);
}
