import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import { findGroups } from '../../engine/groups/label.ts';
import { directionsOf, stepFrom, type Neighbours } from '../../engine/neighbours.ts';
import type { Work } from '../../engine/work.ts';
import { printBoard } from '../../text/printGroups.ts';
import { wholeText } from '../../text/printout.ts';
import { coordinate } from '../../text/words.ts';
import type { CauseId } from '../causes.ts';
import type { Model } from '../report.ts';
import type { GroupsRun } from './parse.ts';
import { runProgram, type Outcome, type Quirks } from './program.ts';

type MakeQuirks = (board: Board, neighbours: Neighbours) => Quirks;

interface GroupsModel extends Model {
  run(board: Board, neighbours: Neighbours): Outcome;
}

function model(cause: CauseId, quirks: MakeQuirks, name?: string): GroupsModel {
  const run = (board: Board, neighbours: Neighbours): Outcome =>
    runProgram(board, neighbours, quirks(board, neighbours));
  return {
    cause,
    name,
    run,
    print(board, { neighbours, asked }) {
      const outcome = run(board, neighbours);
      const lines = Array.from(
        outcome.groups(),
        (cells, index) => `Group ${index + 1}: {${cells.map(coordinate).join(', ')}}\n`,
      );
      return `${wholeText(printBoard(board))}${lines.join('')}Number of groups is: ${outcome.count()} and size of group at ${asked.col},${asked.row} is ${outcome.sizeAt(asked)}\n`;
    },
  };
}

/** The places where a program may put a bounds test that wrongly excludes some cells. */
function excluding(
  cause: CauseId,
  excluded: (board: Board, at: Position) => boolean,
  name?: string,
): GroupsModel[] {
  const ways: ((out: (at: Position) => boolean) => Quirks)[] = [
    (out) => ({ refuses: out }),
    (out) => ({ refuses: out, countsEmpty: true }),
    (out) => ({ unscanned: out }),
    (out) => ({ land: (from, step) => (out(stepFrom(from, step)) ? null : stepFrom(from, step)) }),
  ];
  return ways.map((way, index) =>
    model(cause, (board) => way((at) => excluded(board, at)), index === 0 ? name : undefined),
  );
}

function skippingEdge(cause: CauseId, edgeOf: (board: Board) => Position, name: string): GroupsModel[] {
  const axesLists: (keyof Position)[][] = [['row', 'col'], ['row'], ['col']];
  return axesLists.flatMap((axes) => [
    ...excluding(
      cause,
      (board, at) => axes.some((axis) => at[axis] === edgeOf(board)[axis]),
      axes.length === 2 ? name : undefined,
    ),
    // Each call tests only the coordinate that it changes.
    model(cause, (board) => ({
      land: (from, step) =>
        axes.some((axis) => step[axis] !== 0 && from[axis] + step[axis] === edgeOf(board)[axis])
          ? null
          : stepFrom(from, step),
    })),
  ]);
}

const landing =
  (move: (to: Position, board: Board) => Position): MakeQuirks =>
  (board) => ({ land: (from, step) => move(stepFrom(from, step), board) });
const around = (index: number, length: number): number => (index + length) % length;
const swapped = ({ col, row }: Position): Position => ({ col: row, row: col });
const moved = (by: number) => (at: Position) => stepFrom(at, { col: by, row: by });
const zero = (): number => 0;

export const GROUPS_MODELS: readonly GroupsModel[] = [
  model('diagonal-neighbours', () => ({ directions: directionsOf(8) }), 'also steps diagonally'),
  ...directionsOf(4).map((left) =>
    model(
      'missing-direction',
      (_, neighbours) => ({ directions: directionsOf(neighbours).filter((step) => step !== left) }),
      `never goes ${left.name}`,
    ),
  ),
  ...skippingEdge('skips-first-edge', () => ({ col: 0, row: 0 }), 'treats row and column 0 as off the board'),
  ...skippingEdge(
    'skips-last-edge',
    ({ rows, cols }) => ({ col: cols - 1, row: rows - 1 }),
    'treats the last row and column as off the board',
  ),
  model(
    'wraps-around',
    landing(({ col, row }, { rows, cols }) => ({ col: around(col, cols), row: around(row, rows) })),
    'wraps around the edges',
  ),
  model(
    'wraps-around',
    landing(({ col, row }, { cols }) => ({ col: around(col, cols), row })),
  ),
  model(
    'wraps-around',
    landing(({ col, row }, { rows }) => ({ col, row: around(row, rows) })),
  ),
  model(
    'wraps-around',
    landing(({ col, row }, { cols }) => ({ col: around(col, cols), row: row + Math.floor(col / cols) })),
  ),
  ...excluding('assumes-square', ({ rows }, { col }) => col >= rows, 'takes the row count for the width'),
  ...excluding('assumes-square', ({ cols }, { row }) => row >= cols),
  model('swapped-coordinates', () => ({ shown: swapped }), 'prints (row,column)'),
  model('swapped-coordinates', () => ({ shown: swapped, size: (at, sizeAt) => sizeAt(swapped(at)) })),
  model('swapped-coordinates', () => ({ size: (at, sizeAt) => sizeAt(swapped(at)) })),
  model('one-based', () => ({ shown: moved(1) }), 'counts from 1'),
  model('one-based', () => ({ shown: moved(1), size: (at, sizeAt) => sizeAt(moved(-1)(at)) })),
  model('column-first-scan', () => ({ columnFirst: true }), 'scans column by column'),
  model('repeats-groups', () => ({ forgets: true }), 'finds a group once for each of its cells'),
  model('repeats-groups', (board, neighbours) => ({
    forgets: true,
    count: () => findGroups(board, neighbours).count,
  })),
  model('marks-not-cleared', () => ({ count: zero, size: zero }), 'keeps its marks after printing'),
  model('marks-not-cleared', () => ({ count: zero })),
  model('marks-not-cleared', () => ({ size: zero })),
];

/** The same for the same cells in any order. Two sums of mixed bits stand in for sorting a million cells. */
function setKey(cells: readonly Position[]): string {
  let [low, high] = [0, 0];
  for (const { col, row } of cells) {
    const mixed = Math.imul(col + 1, 0x9e3779b1) ^ Math.imul(row + 1, 0x85ebca6b);
    const stirred = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
    low = (low + (stirred ^ (stirred >>> 13))) | 0;
    high = (high + Math.imul(stirred ^ (stirred >>> 16), 0x297a2d39)) | 0;
  }
  return `${cells.length} ${low} ${high}`;
}

/** Whether an outcome has the printed groups in the printed order, and whether in any order. */
function groupsMatch(outcome: Outcome, keys: readonly string[]): { inOrder: boolean; anyOrder: boolean } {
  const unmatched = new Map<string, number>();
  for (const key of keys) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  let [index, inOrder] = [0, true];
  for (const cells of keys.length > 0 ? outcome.groups() : []) {
    const key = setKey(cells);
    const left = unmatched.get(key) ?? 0;
    if (left === 0) return { inOrder: false, anyOrder: false };
    unmatched.set(key, left - 1);
    inOrder &&= key === keys[index];
    index++;
  }
  return { inOrder: inOrder && index === keys.length, anyOrder: index === keys.length };
}

/** Each size costs every model a fill. */
const MOST_ANSWERS = 20;

/** The models that give what was printed where a right program does not. */
export function* fittingModels(board: Board, neighbours: Neighbours, run: GroupsRun): Work<Model[]> {
  const keys = run.groups.map(({ cells }) => setKey(cells));
  function match(outcome: Outcome): { inOrder: boolean; anyOrder: boolean } {
    const matched = groupsMatch(outcome, keys);
    const agrees = ({ count, size }: GroupsRun['answers'][number]): boolean =>
      (count === undefined || count === outcome.count()) && (!size || size.value === outcome.sizeAt(size.at));
    return matched.anyOrder && run.answers.slice(0, MOST_ANSWERS).every(agrees)
      ? matched
      : { inOrder: false, anyOrder: false };
  }
  const right = match(runProgram(board, neighbours, {}));
  const fitting = [];
  for (const [index, each] of right.inOrder ? [] : GROUPS_MODELS.entries()) {
    const { inOrder, anyOrder } = match(each.run(board, neighbours));
    if (inOrder || (anyOrder && !right.anyOrder)) fitting.push(each);
    yield index / GROUPS_MODELS.length;
  }
  return fitting;
}
