import { SWAPPED_COORDINATES } from '../../check/causes.ts';
import type { JavaEdits } from '../../run/listing.ts';
import type { Mistake } from '../assignment.ts';
import type { Side, TableFlaw } from './algorithm.ts';
import {
  ARRAY_NOT_KEPT,
  BORDER_INCOMPLETE,
  BREAK_INNER_LOOP,
  COLUMNS_FORWARDS,
  CONTENTS_LOST,
  FIRST_FOR_LAST,
  ONE_SPACE_FOR_EMPTY,
  ROWS_FOR_COLUMNS,
} from './causes.ts';
import { SEARCH_LOOPS } from './search.ts';

export type TableMistake = Mistake<TableFlaw>;

const SEARCHES = ['search-first', 'search-last'];
const SIDES: Side[] = ['top', 'bottom', 'left', 'right'];

/** The same edit to a line of both searches. `code` is given the name that the search prints. */
const editBoth = (label: string, code: (name: string) => string): JavaEdits => ({
  [`${label}-first`]: code('"First"'),
  [`${label}-last`]: code('"Last"'),
});

const SEARCH_SWAPPED: TableMistake = {
  id: 'prints-column-as-row',
  cause: SWAPPED_COORDINATES,
  name: 'prints the column as the row',
  explanation:
    'It hands printFound the column where the row belongs, so the right cell is found but another is named.',
  common: true,
  algorithms: SEARCHES,
  flaw: { printsSwapped: true },
  java: editBoth('print', (name) => `printFound(${name}, target, col, row);`),
};

export const NARROW_ZEROS: TableMistake = {
  id: 'one-space-for-empty',
  cause: ONE_SPACE_FOR_EMPTY,
  name: 'prints one space for a 0',
  explanation:
    'A 0 is printed one character wide and every other cell two, so a row with a 0 comes out too short.',
  common: true,
  algorithms: ['pretty'],
  flaw: { narrowZeros: true },
  java: { zero: 'else print(" ");' },
};

function incompleteBorder(missingSides: Side[], margins: [number, number] = [1, 1]): TableMistake {
  const [top, bottom] = margins;
  const name =
    missingSides.length > 0
      ? `leaves out the border's ${missingSides.join(' and ')}`
      : 'stops the border a row early';
  return {
    id: ['border-without', ...missingSides, ...(top === 1 && bottom === 1 ? [] : margins)].join('-'),
    cause: BORDER_INCOMPLETE,
    name,
    explanation:
      missingSides.length > 0
        ? `The code for the ${missingSides.join(' and ')} of the border is missing, so some cells there never become 2.`
        : 'The loop ends one row too soon, so the row above the bottom gets no 2 at its ends.',
    algorithms: ['border'],
    flaw: { missingSides, margins },
    java: {
      loop: `for (int row = ${top}; row < rows${bottom > 0 ? ` - ${bottom}` : ''}; row++) {`,
      ...Object.fromEntries(missingSides.map((side) => [side, ''])),
    },
  };
}

/** Every choice of sides but none and all. */
const SOME_SIDES = Array.from({ length: 14 }, (_, mask) =>
  SIDES.filter((_, bit) => !(((mask + 1) >> bit) & 1)),
);

export const TABLE_MISTAKES: readonly TableMistake[] = [
  SEARCH_SWAPPED,
  {
    id: 'first-for-last',
    cause: FIRST_FOR_LAST,
    name: 'gives the first hit as the last',
    explanation: 'Both loops run forwards, so the search stops at the first hit and never reaches the last.',
    common: true,
    algorithms: ['search-last'],
    flaw: { forwards: 'both' },
    java: SEARCH_LOOPS.first,
  },
  {
    id: 'columns-forwards',
    cause: COLUMNS_FORWARDS,
    name: 'runs the columns of searchLast forwards',
    explanation:
      'Each row is read from left to right, so the search stops at the first hit in its row instead of the last.',
    common: true,
    algorithms: ['search-last'],
    flaw: { forwards: 'columns' },
    java: { inner: SEARCH_LOOPS.first.inner },
  },
  {
    id: 'break-inner-loop',
    cause: BREAK_INNER_LOOP,
    name: 'breaks out of the inner loop only',
    explanation:
      'break leaves only the inner loop, so the search goes on, and a hit in another row replaces the right one.',
    common: true,
    algorithms: SEARCHES,
    flaw: { innerBreak: 'prints-latest' },
    java: {
      start: '$&\n  int hitRow = -1, hitCol = -1;',
      ...editBoth('print', () => 'hitRow = row; hitCol = col;'),
      hit: 'break;',
      ...editBoth(
        'missing',
        (name) => `if (hitRow < 0) printMissing(target);\nelse printFound(${name}, target, hitRow, hitCol);`,
      ),
      end: 'return hitRow >= 0;',
    },
  },
  {
    id: 'break-after-printing',
    cause: BREAK_INNER_LOOP,
    name: 'prints a hit and breaks out of the inner loop only',
    explanation:
      'break leaves only the inner loop, so the search goes on, and prints a hit for every row that has one.',
    algorithms: SEARCHES,
    flaw: { innerBreak: 'prints-each' },
    java: {
      start: '$&\n  boolean found = false;',
      hit: 'found = true;\nbreak; @hit',
      ...editBoth('missing', () => 'if (!found) printMissing(target);'),
      end: 'return found;',
    },
  },
  {
    ...incompleteBorder(['left', 'right']),
    id: 'border-without-sides',
    name: 'leaves out the sides of the border',
    explanation:
      'Nothing writes to the two ends of the rows in between, so only the top and bottom rows become 2.',
    common: true,
  },
  incompleteBorder([], [1, 2]),
  ...SOME_SIDES.map((sides) => incompleteBorder(sides)),
  ...SOME_SIDES.map((sides) => incompleteBorder(sides, [0, 0])),
  {
    id: 'right-column-rows',
    cause: ROWS_FOR_COLUMNS,
    name: "takes rows - 1 for the border's right column",
    explanation:
      'The last column is cols - 1, so rows - 1 falls short of it in a wide table and lies beyond it in a tall one.',
    common: true,
    algorithms: ['border'],
    flaw: { rightIsRows: true },
    java: { right: 'table[row][rows - 1] = 2;' },
  },
  NARROW_ZEROS,
  {
    id: 'never-keeps',
    cause: ARRAY_NOT_KEPT,
    name: 'never keeps the new array',
    explanation:
      'Without table = next, the new array is lost when the method ends, and the table keeps its old size.',
    common: true,
    algorithms: ['expand', 'shrink'],
    flaw: { neverKeeps: true },
    java: { replace: '' },
  },
  {
    id: 'copies-new-rows',
    cause: ROWS_FOR_COLUMNS,
    name: 'copies newRows cells of each row',
    explanation:
      'newRows counts rows, not the cells in a row, so the copy takes too few cells or runs past the end of the row.',
    common: true,
    algorithms: ['expand', 'shrink'],
    flaw: { copiesNewRows: true },
    java: { length: 'next[row], 0, newRows);' },
  },
  {
    id: 'contents-lost',
    cause: CONTENTS_LOST,
    name: 'loses the contents in a resize',
    explanation: 'Nothing is copied into the new array, so the table ends up holding only zeros.',
    common: true,
    algorithms: ['expand', 'shrink'],
    flaw: { neverCopies: true },
    java: { loop: '', copy: '', length: '' },
  },
];
