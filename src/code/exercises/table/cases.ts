import { call, type PlannedCase, type Role, type Step, type Suite } from '../../plan.ts';
import { emptyBoard, type Board } from '../../../engine/board.ts';
import { randomBoard } from '../../../engine/random.ts';
import { boardFromSlashes } from '../../../formats/rows.ts';

export const CLASS_NAME = 'Table';

export const OPTIONAL = ['prettyOutput', 'makeBorder'];

export const METHODS = [
  CLASS_NAME,
  'expand',
  'shrink',
  'searchFirst',
  'searchLast',
  'rawOutput',
  ...OPTIONAL,
];

const SAMPLE = '10010/00100/11000/01000/00011';

const BOARDS: Readonly<Record<string, string>> = {
  'one cell': '1',
  'one row': '0121',
  'one column': '0/1/2/1',
  'two by two': '01/12',
  'a full table': '111/111/111',
  'an empty table': '000/000/000',
  'a wide table': '01012/10200/21010',
  'a tall table': '002/011/100/210/010',
};

/** The last is in no table. */
const TARGETS = [1, 0, 2, 7];

const create = (...args: number[]): Step => ({ do: 'new', name: CLASS_NAME, args, keepsCells: true });

/** The assignment gives only the square constructor, so any way to a table of the board's size will do. */
function put({ rows, cols }: Board): Step {
  const [init, side] = [call('init', rows, cols), Math.min(rows, cols)];
  const make = (...args: number[]): Step => ({ do: 'new', name: CLASS_NAME, args });
  const grown = rows === cols ? [] : [call('expand', rows, cols)];
  return {
    do: 'put',
    name: '',
    args: [],
    ways: [[make(rows, cols)], [make(), init], [make(rows), init], [make(side), ...grown]],
  };
}

function casesOn(name: string, board: Board, role?: Role): PlannedCase[] {
  const { rows, cols } = board;
  // What follows a change of size shows whether the rest of the class knows the new size.
  const resizes = (method: string, changes: number[][]): Step[][] =>
    changes
      .filter(([down, across]) => Math.min(rows + down, cols + across) > 0)
      .map(([down, across]) => [
        call(method, rows + down, cols + across),
        call('rawOutput'),
        call('searchFirst', 7),
      ]);
  const trialsOf = {
    searchFirst: TARGETS.map((target) => [call('searchFirst', target)]),
    searchLast: TARGETS.map((target) => [call('searchLast', target)]),
    expand: resizes('expand', [
      [1, 2],
      [2, 1],
      [0, 1],
      [1, 0],
    ]),
    shrink: resizes('shrink', [
      [-1, -1],
      [-2, -1],
      [-1, -2],
      [0, -1],
      [-1, 0],
    ]),
    makeBorder: [[call('makeBorder')]],
    Output: [[call('prettyOutput')], [call('rawOutput')]],
  };
  return Object.entries(trialsOf)
    .filter(([, trials]) => trials.length > 0)
    .map(([method, trials]) => ({
      title: `${method} on ${name}`,
      role,
      board,
      trials: trials.map((trial) => [put(board), ...trial]),
    }));
}

export const TABLE_SUITE: Suite = {
  id: 'table',
  kind: 'class',
  names: METHODS.filter((name) => !OPTIONAL.includes(name)),
  cases: () => [
    ...[1, 2, 5].map((side) => ({
      title: `new Table(${side})`,
      board: emptyBoard({ rows: side, cols: side }),
      trials: [[create(side), call('rawOutput')]],
    })),
    ...Object.entries(BOARDS).flatMap(([name, rows]) => casesOn(name, boardFromSlashes(rows))),
    ...casesOn('the sample', boardFromSlashes(SAMPLE), 'sample'),
    ...casesOn('a random table', randomBoard({ rows: 4, cols: 6 }, 0.4, 1)),
    ...casesOn('a large table', randomBoard({ rows: 11, cols: 12 }, 0.3, 2)),
  ],
  ownCases: ({ board }) => casesOn('your board', board, 'own'),
};
