import { toArrays } from '../../engine/board.ts';
import { describeSize, listed } from '../../formats/words.ts';
import { slashedDigits, type OwnInput, type Suite } from '../plan.ts';
import { callText, datumText, type Datum, type Performed } from '../recording/cases.ts';
import type { Recording } from '../recording/submission.ts';
import { isGrid, sameAnswer, sourcesOf, type AnswerKind } from './answers.ts';
import { isPlain, type StoredBoard, type StoredExercise } from './custom.ts';
import type { Attempt, Evidence } from './exercise.ts';
import { FUNCTION_SUITES } from './suites.ts';

// Makes an instructor's exercise from what their solution answers.

/** The boards that an instructor adds, and the titles of the standard ones that they drop. */
export interface BoardChoice {
  readonly added: readonly (OwnInput & { readonly title: string })[];
  readonly dropped: readonly string[];
}

/** The suites with each trial made twice, which shows a solution whose answers vary. */
export const solutionSuites = ({ added, dropped }: BoardChoice): Suite[] =>
  FUNCTION_SUITES.map((suite) => ({
    ...suite,
    cases: () =>
      [
        ...suite.cases().filter(({ title }) => !dropped.includes(title)),
        ...added.flatMap((own) =>
          suite.ownCases(own).map((each) => ({ ...each, title: own.title, role: undefined })),
        ),
      ].map((each) => ({
        ...each,
        trials: each.trials.flatMap((trial) => [trial, trial.map((step) => ({ ...step, isRepeat: true }))]),
      })),
  }));

const SIZE_NAME = /^(?:n|m|h|w|height|width|size|(?:n|num)?_?(?:rows|cols|columns))$/i;

/** The recordings of the one function, under the readings in which its numbers are what their names say. */
export function solutionRecordings(recordings: readonly Recording[], method?: string): Recording[] {
  const named = recordings.filter((each) => each.function?.name === method);
  const returning = recordings.filter((each) => each.function?.returns);
  const meant = [named, returning, recordings].find(({ length }) => length > 0) ?? [];
  const names = [...new Set(meant.map((each) => each.function?.name ?? ''))];
  if (names.length > 1)
    throw new Error(`${listed(names)} could each be the solution. Name one with --method.`);
  const sizes = meant[0]?.function?.parameters.filter((name) => SIZE_NAME.test(name)).length;
  const sizesIn = ({ reading }: Recording): number =>
    reading?.form.filter((role) => /^(rows|cols)$/.test(role)).length ?? 0;
  const fitting = meant.filter(
    (each) =>
      !each.reading?.form.some((role) => /side|From1|old/.test(role)) &&
      sizesIn(each) === (sizes === 2 ? 2 : 0),
  );
  if (fitting.length === 0 || !meant[0].function)
    throw new Error('It has no function that takes a grid and up to three whole numbers.');
  return fitting;
}

const attemptsOf = ({ cases }: Evidence): Attempt[] =>
  cases.flatMap((tried) => tried.trials.map((trial) => ({ tried, trial, step: trial[0] })));

function kindOf(evidence: Evidence): AnswerKind {
  const attempts = attemptsOf(evidence);
  const values = attempts.map(({ step }) => step.value);
  if (values.some((value) => value !== undefined && value !== null)) {
    const isRectangle = (value: Datum | undefined): boolean =>
      isGrid(value) && value.every(({ length }) => length === value[0].length);
    return values.every((value) => typeof value === 'number')
      ? 'number'
      : values.every(isRectangle)
        ? 'grid'
        : 'other';
  }
  const [inPlace] = sourcesOf(evidence, 'grid');
  if (attempts.some(({ step }) => step.printed !== '')) return 'lines';
  if (attempts.some(({ step }) => Object.keys(step.counters ?? {}).length === 1)) return 'number';
  if (attempts.some(({ tried, step }) => !sameAnswer(inPlace.answerOf(step), toArrays(tried.board))))
    return 'grid';
  throw new Error(`${evidence.function?.name} returns nothing, prints nothing and leaves the grid as it is.`);
}

const ENDINGS: Partial<Record<string, string>> = { endless: 'never ends', slow: 'does not end in time' };

function whyEnded({ ending, exception, message }: Performed): string {
  if (exception) return `throws ${exception}`;
  return (
    ENDINGS[ending ?? ''] ??
    (ending === 'refused' ? `uses ${message}, which is not allowed,` : 'cannot be run')
  );
}

/** A solution that cannot be marked against. `boardTitle` names the board that shows it. */
export class UnfitSolution extends Error {
  readonly boardTitle: string;

  constructor({ tried: { board, title }, step }: Attempt, what: string) {
    const rows = slashedDigits(board).replaceAll('/', '\n  ');
    super(`${callText(step)} ${what} on the board "${title}", of ${describeSize(board)}:\n  ${rows}`);
    this.boardTitle = title;
  }
}

/** `readings` are the solution's, the usual one first. */
export function answersOf(
  takes: string,
  readings: readonly Evidence[],
): Omit<StoredExercise, 'title' | 'statement'> {
  const endingOf = (evidence: Evidence): Attempt | undefined =>
    attemptsOf(evidence).find(({ step }) => step.ending);
  // Only the order of row and column is open: other symbols would change what the boards mean.
  const symbolsOf = ({ reading }: Evidence): string | undefined => reading?.symbols.join();
  const evidence =
    readings.find((each) => !endingOf(each) && symbolsOf(each) === symbolsOf(readings[0])) ?? readings[0];
  const ended = endingOf(evidence);
  if (ended) throw new UnfitSolution(ended, whyEnded(ended.step));
  const gives = kindOf(evidence);
  const [source] = sourcesOf(evidence, gives);
  const boards = evidence.cases.map((tried): StoredBoard => {
    const questions = tried.trials.flatMap((trial, index) => {
      const [step] = trial;
      const [attempt, answer = null] = [{ tried, trial, step }, source.answerOf(step)];
      if (!isPlain(answer) || step.clipped)
        throw new UnfitSolution(attempt, `gives ${datumText(answer)}, which cannot be compared,`);
      if (index % 2 === 0)
        return { ...step.cell, value: step.do === 'apply' ? step.values.value : undefined, answer };
      if (!sameAnswer(source.answerOf(tried.trials[index - 1][0]) ?? null, answer))
        throw new UnfitSolution(attempt, 'answers differently twice');
      return [];
    });
    return { title: tried.title, role: tried.role, board: slashedDigits(tried.board), questions };
  });
  return { name: evidence.function?.name ?? '', takes, gives, boards };
}
