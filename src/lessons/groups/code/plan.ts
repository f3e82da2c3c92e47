import type { PlannedCase } from '../../../check/code/codeLesson.ts';
import { OWN_TITLE, slashedDigits } from '../../../check/code/plan.ts';
import { boardWith, cellAt, type Board } from '../../../engine/board.ts';
import { positionAt, type Position } from '../../../engine/geometry.ts';
import { randomBoard } from '../../../engine/random.ts';
import { boardFromSlashes } from '../../../formats/rows.ts';

export const CONSTRUCTORS: Readonly<Record<string, string>> = {
  'from-text': 'FindGroup(String)',
  'from-flags': 'FindGroup(boolean[][])',
};

/** Not square and not symmetric, so the trace of this one shows which of a student's numbers is the column. */
export const TELLING_TITLE = 'Wide';

/** Tried with both constructors. */
const TWICE: Readonly<Record<string, string>> = {
  'One empty cell': '_',
  'One occupied cell': 'X',
  'Two side by side': 'XX',
  'One above another': 'X/X',
  'One corner': '_X/__',
  'One row': 'XX_X_XXX',
  'One column': 'X/_/X/X/_/X',
  [TELLING_TITLE]: '_X_XX/XX__X/___XX',
  Tall: 'X_X/X__/_XX/__X/XX_',
  'The second sample': '___XXXX__X_/______X__X_/_XXXXXX__X_/________XXX/______XXX__',
};

const ONCE: Readonly<Record<string, string>> = {
  'An empty cell first': '_X',
  'Two apart in a row': 'X_X',
  'Two apart in a column': 'X/_/X',
  'A falling diagonal': 'X_/_X',
  'A rising diagonal': '_X/X_',
  'A bend to the left': '_X/XX',
  'A bend downwards': 'XX/X_',
  'A square': 'XX/XX',
  Empty: '___/___',
  'A U': 'X_X/XXX',
  'A higher group on the right': '__X/X__',
  'The middle alone': '___/_X_/___',
  'A plus': '_X_/XXX/_X_',
  'A ring': 'XXX/X_X/XXX',
  Chequered: 'X_X/_X_/X_X',
  Full: 'XXXX/XXXX/XXXX',
  'A hook': '_X_X/___X/XXXX',
  'A U away from the edges': '_____/_X_X_/_XXX_/_____',
  'A spiral': 'XXXXX/____X/XXX_X/X___X/XXXXX',
  'Twelve columns': 'X_XX_X___XXX',
  'Twelve rows': 'X/_/X/X/_/X/_/_/_/X/X/X',
  'Eleven groups': 'X_X_X_X_X_X/_X_X_X_X_X_',
  'The first sample':
    'XX_X______/_X_X______/_XXX______/__________/__________/_____XX___/______X___/______XX_X/________XX/________XX',
};

const RANDOM_SIZES = [
  [2, 4],
  [4, 2],
  [3, 3],
  [3, 4],
  [4, 3],
  [4, 4],
  [3, 6],
  [6, 3],
  [4, 5],
  [5, 4],
  [5, 6],
  [11, 12],
];

/** The first, a middle and the last occupied cell, and an empty one. */
function askedCells(board: Board): Position[] {
  const all = Array.from({ length: board.rows * board.cols }, (_, index) => positionAt(board, index));
  const [empty, occupied] = [0, 1].map((value) => all.filter((at) => cellAt(board, at) === value));
  const chosen = [occupied[0], occupied[occupied.length >> 1], occupied.at(-1), empty[empty.length >> 1]];
  return [...new Set(chosen)].filter((at) => at !== undefined);
}

const sizeAt = ({ col, row }: Position): string => `sizeGroup:${col},${row}`;

/** Each method on an object of its own, so that one method's fault cannot spoil another's answer. */
const alone = (title: string, board: Board, start = 'from-text'): PlannedCase => ({
  title,
  board,
  trials: ['printGroups', ...askedCells(board).map(sizeAt), 'numGroups', 'printBoard'].map(
    (step) => `${start}+${step}`,
  ),
});

function together(rows: string): PlannedCase[] {
  const board = boardFromSlashes(rows);
  const steps = ['numGroups', sizeAt(askedCells(board)[0]), 'printGroups', 'printBoard'];
  const other = `another:${slashedDigits(boardFromSlashes('_X__X/_X___'))}`;
  const planned = (title: string, trials: string[]): PlannedCase => ({
    title,
    board,
    trials: trials.map((trial) => `from-text+${trial}`),
  });
  return [
    planned(
      'Each method twice',
      steps.map((step) => `${step}+${step}`),
    ),
    planned(
      'One method after another',
      steps.flatMap((first) => steps.filter((next) => next !== first).map((next) => `${first}+${next}`)),
    ),
    planned(
      'Two boards in one program',
      [...new Set([...steps, ...askedCells(board).map(sizeAt)])].map((step) => `${other}+${step}`),
    ),
  ];
}

export const planGroups = (): PlannedCase[] => [
  ...Object.entries({ ...TWICE, ...ONCE }).map(([title, rows]) => alone(title, boardFromSlashes(rows))),
  ...Object.entries(TWICE).map(([title, rows]) =>
    alone(`${title}, from a boolean[][]`, boardFromSlashes(rows), 'from-flags'),
  ),
  ...RANDOM_SIZES.map(([rows, cols], seed) =>
    alone(`Random ${seed + 1}`, randomBoard({ rows, cols }, 0.55, seed)),
  ),
  ...['XX', 'X_X/X__'].flatMap(together),
];

/** A border cell is not occupied. */
export const planOwnGroups = (board: Board): PlannedCase[] => [
  alone(
    OWN_TITLE,
    boardWith(board, (at) => Number(cellAt(board, at) === 1)),
  ),
];
