import { boardFromSlashes } from '../../formats/rows.ts';
import { formatNumber } from '../../formats/words.ts';
import { cellCount, MOST_OWN_CELLS, slashedDigits, type PlannedCase, type Role } from '../plan.ts';
import { isList, type Datum } from '../recording/cases.ts';
import type { AnswerKind } from './answers.ts';
import type { Exercise } from './exercise.ts';
import { functionExercise, type Question } from './gridFunction.ts';
import { apply, FUNCTION_SUITES } from './suites.ts';

// An instructor's exercise as it is stored: boards and answers, and never the solution. docs/formats.md describes it.

const FORMAT = 'gridwalk-exercise';
const VERSION = 1;

export const LIMITS = { title: 200, statement: 5000, boards: 200, questions: 12, length: 500_000 };

export interface StoredQuestion {
  readonly row?: number;
  readonly col?: number;
  readonly value?: number;
  readonly answer: Datum;
}

export interface StoredBoard {
  readonly title: string;
  readonly role?: Role;
  /** Digits, with `/` between the rows. */
  readonly board: string;
  readonly questions: readonly StoredQuestion[];
}

export interface StoredExercise {
  readonly title: string;
  readonly statement: string;
  /** The solution's name, and the id of the suite that says what it takes. */
  readonly name: string;
  readonly takes: string;
  readonly gives: AnswerKind;
  readonly boards: readonly StoredBoard[];
}

export const isPlain = (datum: Datum | undefined, depth = 0): boolean =>
  isList(datum)
    ? depth < 4 && datum.every((item) => isPlain(item, depth + 1))
    : datum === null || (datum !== undefined && typeof datum !== 'object');

function checkLength(what: string, length: number, most: number, unit: string): void {
  if (length > most) throw new Error(`${what} has more than the limit of ${formatNumber(most)} ${unit}.`);
}

function checkBoard({ title, board, questions }: StoredBoard, takes: string): void {
  checkLength("A board's name", title.length, LIMITS.title, 'characters');
  const { rows, cols } = boardFromSlashes(board);
  checkLength(`The board "${title}"`, cellCount({ rows, cols }), MOST_OWN_CELLS, 'cells');
  checkLength(`The board "${title}"`, questions.length, LIMITS.questions, 'questions');
  const isBelow = (number: number | undefined, end: number): boolean =>
    Number.isInteger(number) && Number(number) >= 0 && Number(number) < end;
  const fits = ({ row, col, value, answer }: StoredQuestion): boolean =>
    isPlain(answer) &&
    (!takes.includes('cell') || (isBelow(row, rows) && isBelow(col, cols))) &&
    (!takes.includes('value') || isBelow(value, 10));
  if (
    !(takes === 'cell-and-value' ? /^[012/]+$/ : /^[01/]+$/).test(board) ||
    questions.length === 0 ||
    !questions.every(fits)
  )
    throw new TypeError();
}

export function writeExercise(stored: StoredExercise): string {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...stored });
  readExercise(text);
  return text;
}

/** Throws an error that says why it cannot. */
export function readExercise(text: string): StoredExercise {
  checkLength('This exercise', text.length, LIMITS.length, 'characters');
  try {
    const { format, version, title, statement, name, takes, gives, boards } = JSON.parse(
      text.trimStart(),
    ) as StoredExercise & { format: string; version: number };
    if (format === FORMAT && version > VERSION) throw new Error('This exercise is from a newer Gridwalk.');
    const isKnown =
      FUNCTION_SUITES.some(({ id }) => id === takes) && ['number', 'grid', 'lines', 'other'].includes(gives);
    const areTexts = [title, statement, name, ...boards.map((each) => each.title)].every(
      (each) => typeof each === 'string',
    );
    if (format !== FORMAT || !isKnown || !areTexts || !/^[\p{L}_$][\p{L}\d_$]{0,99}$/u.test(name))
      throw new TypeError();
    if (title.trim() === '') throw new Error('An exercise needs a title.');
    if (boards.length === 0) throw new Error('An exercise needs a board.');
    checkLength('The title', title.length, LIMITS.title, 'characters');
    checkLength('The statement', statement.length, LIMITS.statement, 'characters');
    checkLength('This exercise', boards.length, LIMITS.boards, 'boards');
    for (const board of boards) checkBoard(board, takes);
    return { title, statement, name, takes, gives, boards };
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof SyntaxError)) throw error;
    throw new Error('This exercise is cut off or damaged.', { cause: error });
  }
}

const keyOf = (board: string, row = 0, col = 0, value = 0): string => `${board} ${row} ${col} ${value}`;

export function customExercise({ title, statement, name, takes, gives, boards }: StoredExercise): Exercise {
  const usual = FUNCTION_SUITES.find(({ id }) => id === takes) ?? FUNCTION_SUITES[0];
  const answers = new Map(
    boards.flatMap(({ board, questions }) =>
      questions.map(({ row, col, value, answer }) => [keyOf(board, row, col, value), answer]),
    ),
  );
  const caseOf = ({ title: name, role, board: rows, questions }: StoredBoard, index: number): PlannedCase => {
    const board = boardFromSlashes(rows);
    const trials = questions.map(({ row, col = 0, value }) =>
      apply(board, row === undefined ? undefined : { row, col }, value),
    );
    const isRepeated = boards.findIndex((each) => each.title === name) < index;
    return {
      title: isRepeated ? `${name} ${index + 1}` : name,
      role: role === 'own' ? undefined : role,
      board,
      trials,
    };
  };
  const parameters = ['int[][] grid', ...(usual.forms?.[0] ?? []).map((role) => `int ${role}`)];
  const isSame = (type: string): boolean => [...answers.values()].every((answer) => typeof answer === type);
  const returns = {
    number: 'int',
    grid: 'int[][]',
    lines: 'void',
    other: isSame('boolean') ? 'boolean' : isSame('string') ? 'String' : 'List<Integer>',
  };
  return functionExercise<Datum>({
    id: title,
    title,
    statement,
    usualName: name,
    signature: `${returns[gives]} ${name}(${parameters.join(', ')})`,
    suite: { ...usual, cases: () => boards.map(caseOf) },
    usesNeighbours: false,
    fixesNumbers: true,
    gives,
    answer: ({ board, cell, value }: Question) =>
      answers.get(keyOf(slashedDigits(board), cell.row, cell.col, value)),
  });
}
