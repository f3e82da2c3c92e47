import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import { findGroups } from '../../engine/groups/label.ts';
import { directionsOf, stepFrom, type Neighbours } from '../../engine/neighbours.ts';
import { finish } from '../../engine/work.ts';
import { printBoard } from '../../text/printGroups.ts';
import { wholeText } from '../../text/printout.ts';
import { coordinate } from '../../text/words.ts';
import type { CauseId } from '../causes.ts';
import type { Model } from '../report.ts';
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
      const groups: Position[][] = [];
      finish(outcome.everyGroup((cells) => groups.push(cells) > 0));
      const lines = groups.map(
        (cells, index) => `Group ${index + 1}: {${cells.map(coordinate).join(', ')}}\n`,
      );
      return `${wholeText(printBoard(board))}${lines.join('')}Number of groups is: ${finish(outcome.count())} and size of group at ${asked.col},${asked.row} is ${finish(outcome.sizeAt(asked))}\n`;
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
const nothing = (): null => null;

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
  model('swapped-coordinates', () => ({ shown: swapped, measured: swapped })),
  model('swapped-coordinates', () => ({ measured: swapped })),
  model('one-based', () => ({ shown: moved(1) }), 'counts from 1'),
  model('one-based', () => ({ shown: moved(1), measured: moved(-1) })),
  model('column-first-scan', () => ({ columnFirst: true }), 'scans column by column'),
  model('repeats-groups', () => ({ forgets: true }), 'finds a group once for each of its cells'),
  model('repeats-groups', (board, neighbours) => ({
    forgets: true,
    count: () => findGroups(board, neighbours).count,
  })),
  model('marks-not-cleared', () => ({ count: zero, measured: nothing }), 'keeps its marks after printing'),
  model('marks-not-cleared', () => ({ count: zero })),
  model('marks-not-cleared', () => ({ measured: nothing })),
];
