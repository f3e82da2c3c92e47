import { INDEX_OUT_OF_BOUNDS, type Cause } from '../../check/causes.ts';
import type { Position } from '../../engine/geometry.ts';
import { stepFrom, type Direction } from '../../engine/neighbours.ts';
import type { JavaEdits } from '../../run/listing.ts';
import type { Mistake } from '../assignment.ts';
import { ASSUMES_SQUARE, SKIPS_FIRST_EDGE, SKIPS_LAST_EDGE } from './causes.ts';
import { WHY, whyBounds } from './explanations.ts';
import { moved } from './fillState.ts';
import { areaOf, WHOLE_BOARD, type Bounds, type GroupsFlaw } from './flaw.ts';
import { BOTH_RECURSIVE, editCalls, recursiveCall } from './recursiveFill.ts';

// A wrong bound can stand in several places, and each gives another output.

type GroupsMistake = Mistake<GroupsFlaw>;

const AXES = ['col', 'row'] as const;

const beyond = (index: string, end: string): string =>
  end.endsWith(' + 1') ? `${index} > ${end.slice(0, -4)}` : `${index} >= ${end}`;

const fillTests = ({ col, row }: Bounds): JavaEdits => ({
  'off-board': `if (col ${col.start ? '<=' : '<'} 0 || row ${row.start ? '<=' : '<'} 0) return 0; @before-board
if (${beyond('col', col.end)} || ${beyond('row', row.end)}) return 0; @off-board`,
});

const scanLoops = ({ col, row }: Bounds): JavaEdits => ({
  outer: `for (int row = ${row.start}; row < ${row.end}; row++)`,
  inner: `for (int col = ${col.start}; col < ${col.end}; col++) {`,
});

/** Each call stands behind an `if`, on the wrongly bounded axes for which `tests` holds. */
function testsBeforeCalls(
  wrong: Partial<Bounds>,
  tests: (direction: Direction, axis: keyof Position) => boolean,
): Pick<GroupsMistake, 'flaw' | 'java'> {
  const bounds = { ...WHOLE_BOARD, ...wrong };
  const axesOf = (direction: Direction) => AXES.filter((axis) => wrong[axis] && tests(direction, axis));
  const condition = (direction: Direction): string =>
    axesOf(direction)
      .map(
        (axis) => `${moved(axis, direction[axis])} ${bounds[axis].start ? '> 0' : `< ${bounds[axis].end}`}`,
      )
      .join(' && ');
  return {
    java: editCalls(
      (direction) => `${condition(direction).replace(/.+/, 'if ($&) ')}${recursiveCall(direction)}`,
    ),
    flaw: {
      neighbour(from, direction, size) {
        const [to, { col, row, cols, rows }] = [stepFrom(from, direction), areaOf(size, bounds)];
        const ends = { col: col + cols, row: row + rows };
        return axesOf(direction).every((axis) => (bounds[axis].start ? to[axis] > 0 : to[axis] < ends[axis]))
          ? to
          : null;
      },
    },
  };
}

function wrongBounds(
  id: string,
  cause: Cause,
  name: string,
  wrong: Partial<Bounds>,
  common = false,
): GroupsMistake[] {
  const bounds = { ...WHOLE_BOARD, ...wrong };
  const place = (suffix: string, where: string, who = 'The fill', algorithms = BOTH_RECURSIVE) => ({
    id: id + suffix,
    cause,
    name: name + where,
    explanation: whyBounds(who, wrong),
    algorithms,
  });
  return [
    {
      ...place('', '', 'The code'),
      common,
      flaw: { fillBounds: bounds, scanBounds: bounds },
      java: { ...fillTests(bounds), ...scanLoops(bounds) },
    },
    { ...place('-in-fill', ', in the fill'), flaw: { fillBounds: bounds }, java: fillTests(bounds) },
    {
      ...place('-in-scan', ', in the scan', 'The scan', ['find-groups']),
      flaw: { scanBounds: bounds },
      java: scanLoops(bounds),
    },
    { ...place('-at-calls', ', before each call'), ...testsBeforeCalls(wrong, () => true) },
    {
      ...place('-at-moves', ', before each move'),
      ...testsBeforeCalls(wrong, (direction, axis) => direction[axis] !== 0),
    },
  ];
}

const FIRST: Bounds = { col: { start: 1, end: 'cols' }, row: { start: 1, end: 'rows' } };
const LAST: Bounds = { col: { start: 0, end: 'cols - 1' }, row: { start: 0, end: 'rows - 1' } };

export const EDGE_MISTAKES = [
  wrongBounds('skips-first-edge', SKIPS_FIRST_EDGE, 'tests <= 0, and so skips row and column 0', FIRST, true),
  wrongBounds('skips-first-row', SKIPS_FIRST_EDGE, 'treats row 0 as off the board', { row: FIRST.row }),
  wrongBounds('skips-first-column', SKIPS_FIRST_EDGE, 'treats column 0 as off the board', { col: FIRST.col }),
  wrongBounds(
    'skips-last-edge',
    SKIPS_LAST_EDGE,
    'treats the last row and column as off the board',
    LAST,
    true,
  ),
  wrongBounds('skips-last-row', SKIPS_LAST_EDGE, 'treats the last row as off the board', { row: LAST.row }),
  wrongBounds('skips-last-column', SKIPS_LAST_EDGE, 'treats the last column as off the board', {
    col: LAST.col,
  }),
].flat();

export const SQUARE_MISTAKES = [
  wrongBounds(
    'assumes-square',
    ASSUMES_SQUARE,
    'takes the row count for the width',
    { col: { start: 0, end: 'rows' } },
    true,
  ),
  wrongBounds('square-height', ASSUMES_SQUARE, 'takes the column count for the height', {
    row: { start: 0, end: 'Math.min(rows, cols)' },
  }),
].flatMap((places) => places.slice(0, -1));

const TOO_FAR: Bounds = { col: { start: 0, end: 'cols + 1' }, row: { start: 0, end: 'rows + 1' } };

export const ONE_TOO_FAR: GroupsMistake = {
  id: 'one-too-far',
  cause: INDEX_OUT_OF_BOUNDS,
  name: 'lets the fill go one past the last row and column',
  explanation: WHY.oneTooFar,
  algorithms: BOTH_RECURSIVE,
  flaw: { fillBounds: TOO_FAR },
  java: fillTests(TOO_FAR),
};
