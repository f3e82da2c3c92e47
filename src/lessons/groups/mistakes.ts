import { INDEX_OUT_OF_BOUNDS, STACK_OVERFLOW, SWAPPED_COORDINATES, type Cause } from '../../check/causes.ts';
import { transposed, type Position } from '../../engine/geometry.ts';
import { directionsOf, stepFrom, type Direction } from '../../engine/neighbours.ts';
import type { JavaEdits } from '../../run/listing.ts';
import type { Mistake } from '../assignment.ts';
import { EDGE_MISTAKES, ONE_TOO_FAR, SQUARE_MISTAKES } from './boundsMistakes.ts';
import {
  COLUMN_FIRST_SCAN,
  DIAGONAL_NEIGHBOURS,
  DROPS_A_RESULT,
  FORGETS_ITSELF,
  MARKS_NOT_CLEARED,
  MISSING_DIRECTION,
  ONE_BASED,
  REPEATS_GROUPS,
  UNMARKS_ON_RETURN,
  WRAPS_AROUND,
} from './causes.ts';
import { WHY, whyDropped, whyMissing } from './explanations.ts';
import { directionLines, moved } from './fillState.ts';
import type { GroupsFlaw, GroupsMethod } from './flaw.ts';
import { BOTH_RECURSIVE, editCalls, recursiveCall } from './recursiveFill.ts';

type GroupsMistake = Mistake<GroupsFlaw>;

const CORNERS = directionsOf(8).filter(({ col, row }) => col !== 0 && row !== 0);

const around = (index: number, length: number): number => (index + length) % length;
const shifted = (by: number) => (at: Position) => stepFrom(at, { col: by, row: by });

function wrapping(id: string, name: string, axes: readonly (keyof Position)[]): GroupsMistake {
  const index = (axis: keyof Position, by: number): string =>
    by !== 0 && axes.includes(axis)
      ? `(${moved(axis, by)}${by < 0 ? ` + ${axis}s` : ''}) % ${axis}s`
      : moved(axis, by);
  return {
    id,
    cause: WRAPS_AROUND,
    name,
    explanation: WHY.wraps,
    common: axes.length === 2,
    algorithms: BOTH_RECURSIVE,
    java: editCalls(({ col, row }) => `size += fill(${index('col', col)}, ${index('row', row)});`),
    flaw: {
      neighbour(from, direction, { rows, cols }) {
        const { col, row } = stepFrom(from, direction);
        return {
          col: axes.includes('col') ? around(col, cols) : col,
          row: axes.includes('row') ? around(row, rows) : row,
        };
      },
    },
  };
}

const PRINTS_SWAPPED: GroupsMistake = {
  id: 'prints-swapped',
  cause: SWAPPED_COORDINATES,
  name: 'prints (row,column)',
  explanation: WHY.printsSwapped,
  algorithms: BOTH_RECURSIVE,
  flaw: { printed: transposed },
  java: { print: 'printCell(row, col);' },
};

const ASKS_SWAPPED: GroupsMistake = {
  id: 'asks-swapped',
  cause: SWAPPED_COORDINATES,
  name: 'takes sizeGroup’s column for the row',
  explanation: WHY.asksSwapped,
  algorithms: ['size-group'],
  flaw: { measured: transposed },
  java: { measure: 'return fill(row, col);' },
};

const COUNTS_FROM_ONE: GroupsMistake = {
  id: 'one-based',
  cause: ONE_BASED,
  name: 'counts from 1',
  explanation: WHY.oneBased,
  algorithms: BOTH_RECURSIVE,
  flaw: { printed: shifted(1) },
  java: { print: 'printCell(col + 1, row + 1);' },
};

const forgetting = (id: string, name: string, only?: GroupsMethod[]): GroupsMistake => ({
  id,
  cause: REPEATS_GROUPS,
  name,
  explanation: WHY.forgetsMarks,
  common: !only,
  algorithms: ['find-groups', 'queue'],
  flaw: { forgetsMarks: true, only },
  java: { close: 'printGroupEnd();\nseen = new boolean[rows][cols]; @forget' },
});

const keepingMarks = (
  id: string,
  name: string,
  only: GroupsMethod[],
  algorithms: string[],
): GroupsMistake => ({
  id,
  cause: MARKS_NOT_CLEARED,
  name,
  explanation: WHY.staleMarks,
  common: only.length === 2,
  algorithms,
  flaw: { staleMarks: true, only },
  java: { clear: '' },
});

/** A common mistake in the recursive fill. */
const inFill = (
  id: string,
  cause: Cause,
  name: string,
  explanation: string,
  flaw: GroupsFlaw,
  java: JavaEdits,
): GroupsMistake => ({
  id,
  cause,
  name,
  explanation,
  common: true,
  algorithms: BOTH_RECURSIVE,
  flaw,
  java,
});

/** Only sizeGroup prints a size, so it shows these best. */
const SIZE_FIRST = BOTH_RECURSIVE.toReversed();

const dropping = (direction: Direction): GroupsMistake => ({
  id: direction.name === 'down' ? 'drops-a-result' : `drops-${direction.name}`,
  cause: DROPS_A_RESULT,
  name: `drops the result of going ${direction.name}`,
  explanation: whyDropped(direction),
  common: direction.name === 'down',
  algorithms: SIZE_FIRST,
  flaw: { drops: direction.name },
  java: {
    [direction.name]: directionLines([direction], () => recursiveCall(direction).replace('size += ', ''))[0],
  },
});

export const GROUPS_MISTAKES: readonly GroupsMistake[] = [
  inFill(
    'never-marks',
    STACK_OVERFLOW,
    'never marks a cell',
    WHY.neverMarks,
    { marks: 'never' },
    { mark: '' },
  ),
  inFill(
    'marks-late',
    STACK_OVERFLOW,
    'marks a cell after its calls',
    WHY.marksLate,
    { marks: 'late' },
    {
      mark: '',
      return: 'seen[row][col] = true; @remark\n$& @return',
    },
  ),
  inFill(
    'unmarks-on-return',
    UNMARKS_ON_RETURN,
    'unmarks a cell on return',
    WHY.unmarks,
    { marks: 'until-return' },
    {
      return: 'seen[row][col] = false; @remark\n$& @return',
    },
  ),
  inFill(
    'no-bounds-test',
    INDEX_OUT_OF_BOUNDS,
    'has no bounds test',
    WHY.noBoundsTest,
    { noBoundsTest: true },
    { 'off-board': '' },
  ),
  ONE_TOO_FAR,
  ...directionsOf(4).map(dropping),
  {
    ...inFill(
      'forgets-itself',
      FORGETS_ITSELF,
      'forgets the 1 for the cell itself',
      WHY.forgetsItself,
      { forgetsItself: true },
      { size: 'int size = 0;' },
    ),
    algorithms: SIZE_FIRST,
  },
  inFill(
    'reads-swapped',
    SWAPPED_COORDINATES,
    'swaps row and column in the fill',
    WHY.readsSwapped,
    { readsSwapped: true },
    { empty: 'if (!board[col][row]) return 0;' },
  ),
  {
    id: 'steps-diagonally',
    cause: DIAGONAL_NEIGHBOURS,
    name: 'also steps diagonally',
    explanation: WHY.diagonal,
    common: true,
    neighbours: 4,
    algorithms: BOTH_RECURSIVE,
    flaw: { directions: (right) => [...right, ...CORNERS] },
    java: { return: [...directionLines(CORNERS, recursiveCall), 'return size; @return'].join('\n') },
  },
  ...directionsOf(4).map((missing): GroupsMistake => ({
    id: `never-${missing.name}`,
    cause: MISSING_DIRECTION,
    name: `never goes ${missing.name}`,
    explanation: whyMissing(missing),
    common: true,
    algorithms: [...BOTH_RECURSIVE, 'queue'],
    flaw: { directions: (right) => right.filter((direction) => direction !== missing) },
    java: { [missing.name]: '' },
  })),
  ...EDGE_MISTAKES,
  wrapping('wraps-around', 'wraps around the edges', ['col', 'row']),
  wrapping('wraps-sideways', 'wraps around the sides', ['col']),
  wrapping('wraps-top-to-bottom', 'wraps from top to bottom', ['row']),
  {
    id: 'wraps-to-next-row',
    cause: WRAPS_AROUND,
    name: 'runs on from the end of a row into the next',
    explanation: WHY.wraps,
    algorithms: BOTH_RECURSIVE,
    java: editCalls((direction) => {
      const [col, row] = [moved('col', direction.col), moved('row', direction.row)];
      return direction.col === 0
        ? recursiveCall(direction)
        : `size += fill(Math.floorMod(${col}, cols), ${row} + Math.floorDiv(${col}, cols));`;
    }),
    flaw: {
      neighbour(from, direction, { cols }) {
        const { col, row } = stepFrom(from, direction);
        return { col: around(col, cols), row: row + Math.floor(col / cols) };
      },
    },
  },
  ...SQUARE_MISTAKES,
  { ...PRINTS_SWAPPED, common: true },
  {
    ...PRINTS_SWAPPED,
    id: 'names-swapped',
    name: 'names every cell (row,column)',
    explanation: WHY.namesSwapped,
    flaw: { ...PRINTS_SWAPPED.flaw, ...ASKS_SWAPPED.flaw },
    java: { ...PRINTS_SWAPPED.java, ...ASKS_SWAPPED.java },
  },
  { ...ASKS_SWAPPED, common: true },
  { ...COUNTS_FROM_ONE, common: true },
  {
    ...COUNTS_FROM_ONE,
    id: 'asks-one-based',
    name: 'counts from 1, in sizeGroup too',
    explanation: WHY.asksOneBased,
    flaw: { ...COUNTS_FROM_ONE.flaw, measured: shifted(-1) },
    java: { ...COUNTS_FROM_ONE.java, measure: 'return fill(col - 1, row - 1);' },
  },
  {
    id: 'column-first-scan',
    cause: COLUMN_FIRST_SCAN,
    name: 'scans column by column',
    explanation: WHY.columnFirst,
    common: true,
    algorithms: ['find-groups', 'queue'],
    flaw: { columnFirst: true },
    java: { outer: 'for (int col = 0; col < cols; col++)', inner: 'for (int row = 0; row < rows; row++) {' },
  },
  forgetting('repeats-groups', 'finds a group once for each of its cells'),
  forgetting('prints-repeats', 'prints a group once for each of its cells', ['printGroups']),
  keepingMarks(
    'marks-not-cleared',
    'keeps its marks after printing',
    ['numGroups', 'sizeGroup'],
    [...BOTH_RECURSIVE, 'queue'],
  ),
  keepingMarks('stale-count', 'keeps its marks when it counts', ['numGroups'], ['find-groups']),
  keepingMarks('stale-size', 'keeps its marks in sizeGroup', ['sizeGroup'], ['size-group']),
];
