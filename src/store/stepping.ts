import type { CodeRun } from '../code/judge/marking.ts';
import type { Board } from '../engine/board.ts';
import { memoLatest } from '../engine/memo.ts';
import type { Algorithm, Mistake } from '../lessons/assignment.ts';
import { ASSIGNMENTS } from '../lessons/assignments.ts';
import { lessonOf } from '../lessons/lessons.ts';
import type { Options } from '../lessons/settings.ts';
import { mistakeIn, replayProgram, type Program } from '../lessons/whatIf.ts';
import { EventList } from '../run/eventList.ts';
import { momentAt, type Moment } from '../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../run/recorder.ts';
import { replayOf, unpackReplay, type Replay } from '../run/replay.ts';
import { codeRunOf } from './code.ts';
import { boardOf, type State } from './state.ts';

// Selectors for Step through and My code. They need the assignments, so the first view does not import them.

const programFor = memoLatest((lesson: string, asked: string | null, mistake: string | null): Program => {
  const { algorithms } = lessonOf(lesson);
  // A link that names only a mistake gets an algorithm that can make it.
  const able = ASSIGNMENTS[lesson].mistakes.find(({ id }) => id === mistake)?.algorithms ?? [];
  const algorithm =
    algorithms.find((id) => id === asked) ?? algorithms.find((id) => able.includes(id)) ?? algorithms[0];
  return { lesson, algorithm, mistake };
});

export const programOf = ({ lesson, algorithm, mistake }: State): Program =>
  programFor(lesson, algorithm, mistake);

export const algorithmOf = (state: State): Algorithm<Options, object> =>
  ASSIGNMENTS[state.lesson].algorithms[programOf(state).algorithm];

export const mistakeOf = (state: State): Mistake<object> | undefined =>
  mistakeIn(programOf(state), state.options);

/** So many steps are recorded within a frame or two. A longer run is recorded in the worker. */
const QUICK_STEPS = 10_000;

const quickReplayFor = memoLatest((program: Program, board: Board, options: Options) =>
  replayProgram(program, board, options, QUICK_STEPS),
);

const longReplayFor = memoLatest(unpackReplay);

function lessonReplayOf(state: State): Replay | null {
  const board = boardOf(state);
  if (Math.max(board.rows, board.cols) > MAX_STEPPED_SIDE) return null;
  return state.longRun
    ? longReplayFor(state.longRun)
    : quickReplayFor(programOf(state), board, state.options);
}

/** How many steps can be shown. That is finite while the worker has yet to record a long run. */
export function knownSteps(state: State): number {
  const replay = state.panel === 'code' || state.longRun ? null : lessonReplayOf(state);
  if (!replay || [replay, ...(replay.sides ?? [])].every(({ run }) => run.ending !== 'stopped'))
    return Infinity;
  // Runs side by side reach the limit at different places, so they wait at their start.
  return replay.sides ? 1 : QUICK_STEPS - 2;
}

/** Until the run is recorded, its totals and its end are unknown. */
export const awaitsRun = (state: State): boolean => knownSteps(state) < Infinity;

const momentFor = memoLatest((replay: Replay, step: number) =>
  momentAt(replay, Math.min(step, replay.steps.length) - 1),
);

const replayRecording = memoLatest((recording: CodeRun) =>
  replayOf({ ...recording, events: EventList.from(recording.events) }),
);

const STUDENT_CODE = { memory: 'stack' } as const;

/** What the panel shows beside the code that is being stepped through. */
export const traitsOf = (state: State): Pick<Algorithm<Options, object>, 'memory' | 'sectionNote'> =>
  state.panel === 'code' ? STUDENT_CODE : algorithmOf(state);

/** Null on a board too large to step through, and in My code without a run. */
export function momentOf(state: State): Moment | null {
  const run = codeRunOf(state);
  if (state.panel === 'code') return run && momentFor(replayRecording(run), state.step);
  const replay = lessonReplayOf(state);
  return replay && momentFor(replay, state.step > knownSteps(state) ? 1 : state.step);
}
