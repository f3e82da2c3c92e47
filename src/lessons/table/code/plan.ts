import type { PlannedCase } from '../../../check/code/codeLesson.ts';
import { OWN_TITLE } from '../../../check/code/plan.ts';
import { emptyBoard, type Board } from '../../../engine/board.ts';
import { randomBoard } from '../../../engine/random.ts';
import { boardFromSlashes } from '../../../formats/rows.ts';

const BOARDS: Readonly<Record<string, string>> = {
  'one cell': '1',
  'one row': '0121',
  'one column': '0/1/2/1',
  'two by two': '01/12',
  'a full table': '111/111/111',
  'an empty table': '000/000/000',
  'a wide table': '01012/10200/21010',
  'a tall table': '002/011/100/210/010',
  'the sample': '10010/00100/11000/01000/00011',
};

/** The last is in no table. */
const TARGETS = [1, 0, 2, 7];

function casesOn(name: string, board: Board): PlannedCase[] {
  const { rows, cols } = board;
  // What follows a change of size shows whether the rest of the class knows the new size.
  const resizes = (method: string, sizes: number[][]): string[] => [
    ...new Set(
      sizes
        .filter(([down, across]) => Math.min(down, across) > 0 && (down !== rows || across !== cols))
        .map((size) => `${method}:${size.join(',')}+rawOutput+searchFirst:7`),
    ),
  ];
  const trialsOf = {
    searchFirst: TARGETS.map((target) => `searchFirst:${target}`),
    searchLast: TARGETS.map((target) => `searchLast:${target}`),
    expand: resizes('expand', [
      [rows + 1, cols + 2],
      [rows + 2, cols + 1],
      [rows, cols + 1],
      [rows + 1, cols],
    ]),
    shrink: resizes('shrink', [
      [rows - 1, cols - 1],
      [rows - 2, cols - 1],
      [rows - 1, cols - 2],
      [rows, cols - 1],
      [rows - 1, cols],
    ]),
    makeBorder: ['makeBorder'],
    Output: ['prettyOutput', 'rawOutput'],
  };
  return Object.entries(trialsOf)
    .filter(([, trials]) => trials.length > 0)
    .map(([method, trials]) => ({
      title: `${method} on ${name}`,
      board,
      trials: trials.map((trial) => `set+${trial}`),
    }));
}

export const planTable = (): PlannedCase[] => [
  ...[1, 2, 5].map((side) => ({
    title: `new Table(${side})`,
    board: emptyBoard({ rows: side, cols: side }),
    trials: ['from-size+rawOutput'],
  })),
  ...Object.entries(BOARDS).flatMap(([name, rows]) => casesOn(name, boardFromSlashes(rows))),
  ...casesOn('a random table', randomBoard({ rows: 4, cols: 6 }, 0.4, 1)),
  ...casesOn('a large table', randomBoard({ rows: 11, cols: 12 }, 0.3, 2)),
];

/** The runner reports at most 200 rows and columns of a table. */
export const planOwnTable = (board: Board): PlannedCase[] =>
  Math.max(board.rows, board.cols) < 198 ? casesOn(OWN_TITLE.toLowerCase(), board) : [];
