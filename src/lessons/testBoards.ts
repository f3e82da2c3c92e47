import { check } from '../check/check.ts';
import { boardWith, type Board } from '../engine/board.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { mistakesWith, type Mistake } from './assignment.ts';
import { ASSIGNMENTS, JUDGES } from './assignments.ts';
import type { Options } from './settings.ts';

/** Every mistake is run on the board, and some print each cell thousands of times. */
export const MAX_SURVEYED_CELLS = 1024;

const MOST_CELLS_TRIED = 9;

/** Whether Check would call this mistake's output on the board wrong. */
export function catches(lesson: string, board: Board, options: Options, mistake: Mistake<object>): boolean {
  const output = ASSIGNMENTS[lesson].output(board, options, mistake);
  return check(JUDGES, output, { neighbours: options.neighbours, verdictOnly: true }).verdict === 'wrong';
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

/** Every board of 0s and 1s in order of size, up to a few cells. */
export function* smallBoards(lesson: string): Generator<Board> {
  for (let cells = 1; cells <= MOST_CELLS_TRIED; cells++) {
    for (let rows = 1; rows <= cells; rows++) {
      const cols = cells / rows;
      if (!Number.isInteger(cols) || (ASSIGNMENTS[lesson].square && rows !== cols)) continue;
      for (let pattern = 0; pattern < 2 ** cells; pattern++)
        yield boardWith({ rows, cols }, ({ col, row }) => (pattern >> (row * cols + col)) & 1);
    }
  }
}

export function smallestBoard(lesson: string, mistakeId: string, options: Options): Board | undefined {
  const mistake = ASSIGNMENTS[lesson].mistakes.find(({ id }) => id === mistakeId);
  for (const board of smallBoards(lesson))
    if (mistake && catches(lesson, board, options, mistake)) return board;
}

export const testBoardsOf = (lesson: string): Board[] => ASSIGNMENTS[lesson].testBoards.map(boardFromSlashes);

/** Each text prints its own board, so this one file holds the boards too. */
export const expectedOutput = (lesson: string, options: Options): string =>
  testBoardsOf(lesson)
    .map((board, index) => `Test board ${index + 1}\n${ASSIGNMENTS[lesson].output(board, options)}`)
    .join('');
