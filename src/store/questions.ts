import { askRecording, narrateRecording } from '../code/recording/narration.ts';
import { memoLatest } from '../engine/memo.ts';
import { ANSWERS_HIDDEN } from '../formats/words.ts';
import type { Narration } from '../lessons/assignment.ts';
import { lessonOf } from '../lessons/lessons.ts';
import type { Question } from '../lessons/question.ts';
import type { Options } from '../lessons/settings.ts';
import { askProgram, narrateProgram, type Program } from '../lessons/whatIf.ts';
import { momentAt, type Moment } from '../run/moment.ts';
import { codeRunOf } from './code.ts';
import type { State } from './state.ts';
import { mistakeOf, momentOf, programOf } from './stepping.ts';

// What is said at a step, and what is held back while the answers are hidden. Nothing else decides that.

/** A step that is shown as a question. The board and the variables are as they were `before` it. */
export interface OpenQuestion extends Question {
  readonly before: Moment;
}

const questionFor = memoLatest((moment: Moment, program: Program | null, options: Options): OpenQuestion => ({
  ...(program ? askProgram(program, moment, options) : askRecording(moment)),
  before: momentAt(moment.replay, Math.max(0, moment.index - 1)),
}));

/** This step's question, whether it has been answered or not. Null while the answers are shown. */
export function askedAtStep(state: State): OpenQuestion | null {
  const moment = state.showAnswers ? null : momentOf(state);
  return moment && questionFor(moment, state.panel === 'code' ? null : programOf(state), state.options);
}

/** Null once it has been answered. */
export const questionOf = (state: State): OpenQuestion | null => (state.answered ? null : askedAtStep(state));

const narrationFor = memoLatest(narrateProgram);
const recordingNarrationFor = memoLatest(narrateRecording);

function wholeNarrationOf(state: State): Narration | null {
  const moment = momentOf(state);
  const run = codeRunOf(state);
  if (moment && run) return recordingNarrationFor(moment, lessonOf(run.lesson).firstIndex);
  return moment && narrationFor(programOf(state), moment, state.options);
}

const hiddenNarration = memoLatest((what: string, why: string): Narration => ({
  what,
  why,
  summary: ANSWERS_HIDDEN,
}));

export function narrationOf(state: State): Narration | null {
  const [question, whole] = [askedAtStep(state), wholeNarrationOf(state)];
  if (!question || !whole) return whole;
  if (!state.answered) return hiddenNarration(question.text, '');
  // A mistake's own sentences tell how it differs from right code. The answer tells only what the code did.
  const hidesMistake = state.panel !== 'code' && mistakeOf(state);
  return hidesMistake
    ? hiddenNarration(question.text, ` ${question.right.replace(/^r/, 'R')}.`)
    : hiddenNarration(whole.what, whole.why);
}
