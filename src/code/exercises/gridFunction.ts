import type { Fault } from '../../check/report.ts';
import type { Board } from '../../engine/board.ts';
import { onBoard, ORIGIN, type Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import { describeSize, listed, rowAndColumn } from '../../formats/words.ts';
import { observeFill, type FillTerms } from '../observe/fillFaults.ts';
import { findFills, placeFills, type Fills } from '../observe/fills.ts';
import { observeAnswer } from '../observe/printing.ts';
import type { Step, Suite } from '../plan.ts';
import { callText, datumText, isList, type Case, type Datum, type Trial } from '../recording/cases.ts';
import { differingCells, isGrid, sameAnswer, sourcesOf, type AnswerKind, type Source } from './answers.ts';
import type { Attempt, Evidence, Exercise, Placement, Referee, Ruling } from './exercise.ts';

/** What a function is asked. The cell and the value mean something only if its suite gives them. */
export interface Question {
  readonly board: Board;
  readonly neighbours: Neighbours;
  readonly cell: Position;
  readonly value: number;
}

/** An exercise that asks for one function. Its cases, readings, verdicts and views follow from this. */
export interface FunctionExercise<Answer extends Datum>
  extends
    Pick<Exercise, 'id' | 'title' | 'statement' | 'suite' | 'usualName' | 'signature' | 'example'>,
    Partial<Pick<Exercise, 'lesson' | 'usesNeighbours' | 'fixesNumbers'>> {
  readonly gives: AnswerKind;
  /** Undefined where it is not known. Code is then run, and not judged. */
  answer(question: Question): Answer | undefined;
  /** Completes "It returns 3, but …". */
  truth?(answer: Answer): string;
  /** Given if it is solved by filling groups, so that a fill's usual faults can be looked for. */
  readonly fill?: Partial<FillTerms> & { members?(question: Question): Board };
}

export const questionOf = (board: Board, step: Step, neighbours: Neighbours): Question => ({
  board,
  neighbours,
  cell: step.cell ?? ORIGIN,
  value: step.do === 'apply' ? step.values.value : 0,
});

const ROLE_WORDS: Partial<Record<string, string>> = {
  row: 'the row',
  col: 'the column',
  rowFrom1: 'the row from 1',
  colFrom1: 'the column from 1',
  rows: 'the number of rows',
  cols: 'the number of columns',
  side: 'the size',
  value: 'the value',
  old: 'the old value',
};

function readingWords(
  { reading, cases, function: subject }: Evidence,
  usualForm: readonly string[] = [],
): string | undefined {
  const [empty, occupied] = reading?.symbols ?? ['0', '1'];
  const symbol = (text: string): string => (subject?.cells === 'boolean' ? String(text === '1') : text);
  const form = reading?.form ?? usualForm;
  const parts = [
    form.join() === usualForm.join()
      ? []
      : `the numbers as ${listed(form.map((role) => ROLE_WORDS[role] ?? role))}`,
    empty === '0' && occupied === '1'
      ? []
      : /[?!]/.test(occupied)
        ? `${symbol(empty)} for an empty cell`
        : `${symbol(occupied)} for an occupied cell`,
    reading?.cells === 'String' && occupied === '1' ? 'cells that are strings' : [],
    cases.some(({ trials }) => trials[0][0].ending === 'oblong')
      ? 'square boards only, as it has one size for both sides'
      : [],
  ];
  return parts.flat().join(', and ') || undefined;
}

function gridFault(call: string, got: Datum | undefined, due: readonly (readonly Datum[])[]): Fault {
  const size = describeSize({ rows: due.length, cols: due[0].length });
  if (!isGrid(got) || got.length !== due.length || got.some((row, index) => row.length !== due[index].length))
    return {
      headline: `${call} gives no grid of the right size`,
      sentence: `${call} gives ${datumText(got)}, and not a grid of ${size}.`,
    };
  const cells = differingCells(got, due);
  const [{ col, row }] = cells;
  return {
    headline: `${call} leaves a wrong cell`,
    sentence: `After ${call}, ${rowAndColumn(cells[0])} holds ${datumText(got[row][col])}, not ${datumText(due[row][col])}.`,
    cells,
  };
}

const sortedText = (list: readonly Datum[]): string =>
  list
    .map((item) => JSON.stringify(item))
    .sort()
    .join();

function refereeOf<Answer extends Datum>(exercise: FunctionExercise<Answer>, evidence: Evidence): Referee {
  const dueAt = ({ tried, step }: Attempt): Answer | undefined =>
    exercise.answer(questionOf(tried.board, step, evidence.neighbours));
  const truthOf = (due: Answer): string => exercise.truth?.(due) ?? `the answer is ${datumText(due)}`;

  function ruleBy(source: Source | undefined, attempt: Attempt): Ruling {
    const { step } = attempt;
    const [call, got, due] = [callText(step), source?.answerOf(step), dueAt(attempt)];
    if (due === undefined) return 'ignored';
    if (sameAnswer(got ?? null, due)) return 'passed';
    const isOtherType =
      got !== undefined && got !== null && (typeof got !== typeof due || isList(got) !== isList(due));
    if (source && isOtherType)
      return {
        skipped: `${call} ${source.verb} ${datumText(got)}, which is another kind of answer than ${isList(due) ? 'a list' : `a ${typeof due}`}.`,
      };
    if (!source?.isCertain) return { skipped: `${step.name} gives no answer of the kind that is asked for.` };
    if (exercise.gives === 'grid' && isGrid(due)) return gridFault(call, got, due);
    if (exercise.gives === 'other' && isList(got) && isList(due) && sortedText(got) === sortedText(due))
      return { skipped: `${step.name} gives the right items in another order.` };
    return {
      headline: `${call} gives ${datumText(got)}, not ${datumText(due)}`,
      sentence: `${call} ${source.verb} ${datumText(got)}, but ${truthOf(due)}.`,
      cells: step.cell ? [step.cell] : [],
    };
  }

  const unjudged = exercise.id ? 'The exercise holds no answer for this, so it is not judged.' : undefined;
  const sources = sourcesOf(evidence, exercise.gives);
  const attempts = evidence.cases.flatMap((tried) =>
    tried.trials.map((trial) => ({ tried, trial, step: trial[0] })),
  );
  const holds = (source: Source): boolean =>
    attempts.every((attempt) => attempt.step.ending || ruleBy(source, attempt) === 'passed');
  const source = (sources.length > 1 && sources.find(holds)) || sources.at(0);
  return {
    reading: readingWords(evidence, exercise.suite.forms?.[0]),
    rule: (attempt) => ruleBy(source, attempt),
    tell(attempt) {
      const [got, due] = [source?.answerOf(attempt.step), dueAt(attempt)];
      const isRight = due !== undefined && sameAnswer(got, due);
      const whole =
        exercise.gives === 'grid' && isGrid(got) ? 'grid' : exercise.gives === 'lines' ? 'text' : undefined;
      if (whole)
        return {
          result: `Your code ${source?.verb} ${due === undefined ? `this ${whole}` : isRight ? `the right ${whole}` : `another ${whole} than the right one`}.`,
          truth: due === undefined ? unjudged : undefined,
          grids: isGrid(got) ? { got, right: isGrid(due) ? due : undefined } : undefined,
          rightText: whole === 'text' && isList(due) ? due.join('\n') : undefined,
        };
      return {
        result: source?.isCertain || isRight ? `Your code ${source?.verb} ${datumText(got)}.` : undefined,
        truth:
          due === undefined ? unjudged : `${truthOf(due).replace(/^./, (first) => first.toUpperCase())}.`,
      };
    },
  };
}

/** Where the cells are values, what is written to the board is shown too. */
const withWrites = (placement: Placement, board: Board): Placement => ({
  ...placement,
  effectsOf(event) {
    const cell = placement.cellOf(event);
    const isWrite = event.kind === 'write' && event.grid === 0 && cell && onBoard(board, cell);
    const value = isWrite ? Number(String(event.value).replace(/['"]/g, '')) : NaN;
    const writes =
      cell && Number.isInteger(value)
        ? [{ kind: 'write', line: event.line, array: 'table', cell, value } as const]
        : [];
    return [...writes, ...placement.effectsOf(event)];
  },
});

export function functionExercise<Answer extends Datum>(exercise: FunctionExercise<Answer>): Exercise {
  const { fill } = exercise;
  const fillsOf = (tried: Case, trial: Trial, evidence: Evidence): Fills =>
    findFills(
      tried,
      trial,
      evidence,
      fill?.members?.(questionOf(tried.board, trial[0], evidence.neighbours)) ?? tried.board,
    );
  const terms = { inside: 'occupied', outside: 'empty', addsUp: false, name: rowAndColumn, ...fill };
  return {
    lesson: 'groups',
    usesNeighbours: true,
    ...exercise,
    judge: (evidence) => refereeOf(exercise, evidence),
    remarks: ({ function: subject }) => [
      ...(subject?.returns === false && exercise.gives === 'number'
        ? [`${subject.name} does not return its answer.`]
        : []),
      ...(subject?.hinted && subject.hinted !== subject.cells
        ? [
            `Its type hint says that cells are ${subject.hinted === 'int' ? 'numbers' : 'strings'}, but it fails on those: "1" never equals 1.`,
          ]
        : []),
    ],
    observe(failure, evidence) {
      if (fill) return observeFill(fillsOf(failure.tried, failure.trial, evidence), terms, failure, evidence);
      return failure.step.ending ? undefined : observeAnswer(failure, evidence);
    },
    place(tried, trial, evidence) {
      const placement = placeFills(fillsOf(tried, trial, evidence), trial);
      return exercise.suite.keepsValues ? withWrites(placement, tried.board) : placement;
    },
  };
}

/** An exercise that knows no answers, under which a function is only run. */
export const unknownExercise = (suite: Suite): Exercise =>
  functionExercise({ id: '', title: '', statement: '', suite, gives: 'number', answer: () => undefined });
