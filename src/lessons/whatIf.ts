import type { Board } from '../engine/board.ts';
import { formatNumber } from '../formats/words.ts';
import { findDivergence } from '../run/divergence.ts';
import { eventsSoFar, isLastStep, type Moment } from '../run/moment.ts';
import { STEP_LIMIT } from '../run/recorder.ts';
import type { Replay } from '../run/replay.ts';
import { eventsOf, textOf } from '../run/run.ts';
import { mistakesWith, replayAlgorithm, type Mistake, type Narration } from './assignment.ts';
import { ASSIGNMENTS } from './assignments.ts';
import type { SharedOptions } from './lesson.ts';
import type { Question } from './question.ts';
import { usualQuestionFor, type Options } from './settings.ts';
import { teachingBoards } from './testBoards.ts';

/** An algorithm of a lesson, with a mistake or without. */
export interface Program {
  readonly lesson: string;
  readonly algorithm: string;
  readonly mistake?: string | null;
}

const algorithmIn = ({ lesson, algorithm }: Program) => ASSIGNMENTS[lesson].algorithms[algorithm];

/** The mistakes that Step through can show for an algorithm. */
export const mistakesFor = ({ lesson, algorithm }: Program, options: SharedOptions): Mistake<object>[] =>
  mistakesWith(ASSIGNMENTS[lesson].mistakes, options).filter(({ algorithms }) =>
    algorithms.includes(algorithm),
  );

export const mistakeIn = (program: Program, options: SharedOptions): Mistake<object> | undefined =>
  mistakesFor(program, options).find(({ id }) => id === program.mistake);

export const replayProgram = (program: Program, board: Board, options: Options, stepLimit?: number): Replay =>
  replayAlgorithm(algorithmIn(program), board, options, mistakeIn(program, options), stepLimit);

function thrownSentence(program: Program, moment: Moment): Omit<Narration, 'summary'> {
  const [{ exception, message }] = eventsSoFar(moment, 'throw');
  return {
    what: `Java throws ${exception}`,
    why:
      algorithmIn(program).whyThrown?.(moment) ??
      (message
        ? `: ${message.replace(/^I/, 'i')}.`
        : '. The same calls go on, thousands deep, until the stack is full. The page skips those.'),
  };
}

export function narrateProgram(program: Program, moment: Moment, options: Options): Narration {
  const { ending } = moment.replay.run;
  if (!isLastStep(moment) || ending === 'returned')
    return algorithmIn(program).narrate(moment, options, mistakeIn(program, options)?.flaw ?? {});
  if (ending === 'threw') return { ...thrownSentence(program, moment), summary: 'The program has crashed' };
  return {
    what: `The page stops after ${formatNumber(STEP_LIMIT)} steps`,
    why: ', though this code has not finished.',
    summary: 'Not finished',
  };
}

const THROWS = 'Throws';

export function askProgram(program: Program, moment: Moment, options: Options): Question {
  const mistake = mistakeIn(program, options);
  const question = ASSIGNMENTS[program.lesson].ask(moment, program.algorithm, options, mistake?.flaw ?? {});
  if (!mistake || !question.choices || question.choices.includes('Yes')) return question;
  // It is offered for every mistake, so that the offer says nothing about this one.
  const choices = [...question.choices, THROWS];
  return { ...question, choices, right: moment.step.note === 'throws' ? THROWS : question.right };
}

export interface Answer {
  readonly headline: string;
  /** The start of what was printed. */
  readonly text: string;
}

const LONGEST_TEXT = 2000;

function answerOf(program: Program, { run }: Replay): Answer {
  const text = textOf(eventsOf(run, 'print'));
  const unfinished = eventsOf(run, 'throw').at(0)?.exception ?? 'not finished';
  return {
    headline: run.ending === 'returned' ? (algorithmIn(program).answer?.(run) ?? '') : unfinished,
    text: text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text,
  };
}

/** A mistaken run beside the right one, as plain data. */
export interface WhatIf {
  readonly answer: Answer;
  readonly right: Answer;
  /** Absent if the mistake does not show on this board. */
  readonly goesWrong?: { readonly step: number };
  /** Where it does not show: a small board on which it does, under the usual question. */
  readonly smallBoard?: Board;
}

function runBoth(program: Program, board: Board, options: Options) {
  const { sectionNote, omissionNotes } = algorithmIn(program);
  const [run, right] = [program, { ...program, mistake: null }].map((each) =>
    replayProgram(each, board, options),
  );
  return { run, right, divergence: findDivergence(run, right, sectionNote, omissionNotes) };
}

export const showsOn = (program: Program, board: Board, options: Options): boolean =>
  runBoth(program, board, options).divergence !== undefined;

export function whatIf(program: Program, board: Board, options: Options): WhatIf {
  const { run, right, divergence } = runBoth(program, board, options);
  const answers = { answer: answerOf(program, run), right: answerOf(program, right) };
  if (divergence !== undefined) return { ...answers, goesWrong: { step: divergence } };
  const usual = { ...options, ...usualQuestionFor(options) };
  for (const smallBoard of teachingBoards(program.lesson))
    if (showsOn(program, smallBoard, usual)) return { ...answers, smallBoard };
  return answers;
}
