import { check } from '../check/check.ts';
import { boardWith, type Board } from '../engine/board.ts';
import { randomBoard } from '../engine/random.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { mistakesWith, type Mistake } from './assignment.ts';
import { ASSIGNMENTS, JUDGES } from './assignments.ts';
import type { Options } from './settings.ts';

/** Every mistake is run on the board, and some print each cell thousands of times. */
export const MAX_SURVEYED_CELLS = 1024;

const MOST_CELLS_TRIED = 9;

/** Whether Check would not pass this mistake's output on the board. A resize gone wrong is only left unjudged. */
export function catches(lesson: string, board: Board, options: Options, mistake: Mistake<object>): boolean {
  const output = ASSIGNMENTS[lesson].output(board, options, mistake);
  const { verdict, unjudged } = check(JUDGES, output, { neighbours: options.neighbours, verdictOnly: true });
  return verdict === 'wrong' || unjudged.length > 0;
}

/** How good a test a board is. The lists hold the names of the common mistakes. */
export interface Survey {
  readonly caught: readonly string[];
  readonly missed: readonly string[];
  readonly advice?: string;
}

export function surveyBoard(lesson: string, board: Board, options: Options): Survey {
  const { mistakes, markingAdvice } = ASSIGNMENTS[lesson];
  const [caught, missed]: string[][] = [[], []];
  for (const mistake of mistakesWith(mistakes, options))
    if (mistake.common) (catches(lesson, board, options, mistake) ? caught : missed).push(mistake.name);
  return { caught, missed, advice: markingAdvice?.(board, options) };
}

function* everyBoard(rows: number, cols: number): Generator<Board> {
  for (let pattern = 0; pattern < 2 ** (rows * cols); pattern++)
    yield boardWith({ rows, cols }, ({ col, row }) => (pattern >> (row * cols + col)) & 1);
}

/** Every board of 0s and 1s in order of size, up to a few cells. */
function* smallBoards(lesson: string): Generator<Board> {
  for (let cells = 1; cells <= MOST_CELLS_TRIED; cells++) {
    for (let rows = 1; rows <= cells; rows++) {
      const cols = cells / rows;
      if (!Number.isInteger(cols) || (ASSIGNMENTS[lesson].square && rows !== cols)) continue;
      yield* everyBoard(rows, cols);
    }
  }
}

/** Small boards to teach from: first those with a middle as well as edges, then any. */
export function* teachingBoards(lesson: string): Generator<Board> {
  yield* everyBoard(3, 3);
  if (!ASSIGNMENTS[lesson].square) {
    yield* everyBoard(3, 4);
    yield* everyBoard(4, 3);
  }
  yield* smallBoards(lesson);
}

export function smallestBoard(lesson: string, mistakeId: string, options: Options): Board | undefined {
  const mistake = ASSIGNMENTS[lesson].mistakes.find(({ id }) => id === mistakeId);
  for (const board of smallBoards(lesson))
    if (mistake && catches(lesson, board, options, mistake)) return board;
}

export const testBoardsOf = (lesson: string): Board[] => ASSIGNMENTS[lesson].testBoards.map(boardFromSlashes);

/** The test boards, and the user's own if it is small enough to read. */
export const boardsToTest = (lesson: string, own?: Board): Board[] => [
  ...testBoardsOf(lesson),
  ...(own && own.rows * own.cols <= MAX_SURVEYED_CELLS ? [own] : []),
];

/** Each text prints its own board, so this one file holds the boards too. */
export function expectedOutput(lesson: string, options: Options, own?: Board): string {
  const { testProgram, output } = ASSIGNMENTS[lesson];
  return (
    testProgram?.(boardsToTest(lesson, own), options).output ??
    testBoardsOf(lesson)
      .map((board, index) => `Test board ${index + 1}\n${output(board, options)}`)
      .join('')
  );
}

const RANDOM_BOARDS_TRIED = 40;

/** A board on which each of the mistakes prints something else, and Check names it alone; or the nearest to that. */
export function tellingBoard(lesson: string, mistakeIds: readonly string[], options: Options): Board {
  const { mistakes, output, square } = ASSIGNMENTS[lesson];
  const candidates = mistakes.filter(({ id }) => mistakeIds.includes(id));
  const causeIds = candidates.map(({ cause }) => cause.id);
  function namedAlone(board: Board, mistake: Mistake<object>): boolean {
    const { judgements } = check(JUDGES, output(board, options, mistake), options);
    const named = judgements
      .flatMap(({ causes }) => causes.map(({ id }) => id))
      .filter((id) => causeIds.includes(id));
    return named.length > 0 && named.every((id) => id === mistake.cause.id);
  }
  const random = Array.from({ length: RANDOM_BOARDS_TRIED }, (_, seed) => {
    const rows = 3 + (seed % 3);
    return randomBoard({ rows, cols: square ? rows : 5 - (seed % 2) }, square ? 0.8 : 0.55, seed);
  });
  let best = { board: random[0], told: -1 };
  for (const board of [...testBoardsOf(lesson), ...random]) {
    const told = candidates.filter((mistake) => namedAlone(board, mistake)).length;
    if (told > best.told) best = { board, told };
    if (told === candidates.length) break;
  }
  return best.board;
}
