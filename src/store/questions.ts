import { memoLatest } from '../engine/memo.ts';
import type { Question } from '../lessons/assignment.ts';
import { ASSIGNMENTS } from '../lessons/assignments.ts';
import type { Options } from '../lessons/settings.ts';
import type { Program } from '../lessons/whatIf.ts';
import { momentAt, type Moment } from '../run/moment.ts';
import type { State } from './state.ts';
import { momentOf, programOf } from './stepping.ts';

/** A step that is shown as a question. The board and the variables are as they were `before` it. */
export interface OpenQuestion extends Question {
  readonly before: Moment;
}

const questionFor = memoLatest((moment: Moment, program: Program | null, options: Options): OpenQuestion => ({
  ...(program
    ? ASSIGNMENTS[program.lesson].ask(moment, program.algorithm, options)
    : { text: 'What does this code do next?' }),
  before: momentAt(moment.replay, Math.max(0, moment.index - 1)),
}));

/** Null while the answers are shown, and once this step has been answered. */
export function questionOf(state: State): OpenQuestion | null {
  const moment = state.showAnswers || state.answered ? null : momentOf(state);
  return moment && questionFor(moment, state.panel === 'code' ? null : programOf(state), state.options);
}
