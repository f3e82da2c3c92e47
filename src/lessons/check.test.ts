import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { checkOutput, FindGroup, printUniformLines, Table } from '../library/index.ts';
import { boards, recursiveGroups, side } from '../testing/boards.ts';
import {
  BORDER_PRETTY,
  BORDER_RAW,
  GROUP_RUNS,
  LINE_RUNS,
  TABLE_PRETTY,
  TABLE_RAW,
} from '../testing/samples.ts';
import outputs from './testing/outputs.json';

const [SAMPLE] = GROUP_RUNS;
const SEARCHES = 'First 1 found at row 0, column 0\nLast 1 found at row 4, column 4\n';
const TABLE = TABLE_RAW + TABLE_PRETTY + SEARCHES;
const sampleGrid = SAMPLE.match(/[X_]{10}/g).map((row) => [...row].map((cell) => cell === 'X'));
const from = (text, start) => text.slice(text.indexOf(start));

test.each([
  ['both group runs', GROUP_RUNS.join('')],
  ['both line runs', LINE_RUNS.join('')],
  ['a table and its border', TABLE + BORDER_RAW + BORDER_PRETTY],
  ['a border printed straight after its table', TABLE_RAW + BORDER_RAW],
  ['CRLF and prompts', `C:\\Users\\sam>java Main\r\n${SAMPLE.replaceAll('\n', '\r\n')}\r\nC:\\Users\\sam>`],
  ['a prompt on the last line', `${SAMPLE.trimEnd()}sam@lab:~$ `],
  ['a grid without uniform lines', 'Enter grid size: 4\n0110\n1001\n0110\n1011\n'],
  [
    'a grid of one cell',
    'Enter grid size: 1\n1\nRow[1]: 1\ncol[1]: 1\nDiagonal-Forward: 1\nDiagonal-Backward: 1\n',
  ],
  [
    'other search wording',
    `${TABLE_RAW}last hit: column 2, row 4 (value 0)\nFound the first 0 at [0][1]\n7 was not found.\n`,
  ],
  ['a search under a heading', `${TABLE_RAW}Calling searchLast(0)\nFound at row 4, column 2\n`],
  ['one table twice, then a search', '0 1\n1 0\n0 1\n1 0\nLast 1 at row 1, column 0'],
  ['more rows straight after', '0 1 1\n1 0 0\n0 1 1\n1 0 0\n0 0 0\n'],
  ['typed input', 'Enter rows and columns:\n2 2\n0 1\n1 0\nEnter a target:\n0\nFirst at row 0, column 0'],
  [
    'a target in the heading',
    '0 1\n1 0\nSearching for 7\nValue not found\nSearching for 0\nLast occurrence at 1, 1',
  ],
  [
    'talk that is no search',
    '0 1\n1 0\nFirst 1 at (col, row) = (1, 0)\nCannot shrink to 1 row\nTarget not found\nFirst, expand to 3 by 2:\n0 1\n1 0\n0 0',
  ],
  ['a new table that is then filled', `${TABLE}0 0\n0 0\n\n1 1\n0 1\n`],
  [
    'headings that are no answers',
    'Board size: 2 2, test 1\n   01\n0: X_\n1: __\nBoard 2 groups:\nGroup 1: ((0,0) )\nGroup 1 size: 1\n',
  ],
  ['a shrunk table', `${TABLE_RAW}After shrink:\n1 0\n0 0\n`],
])('exact: %s', (_, text) =>
  expect(checkOutput(text)).toMatchObject({
    verdict: 'exact',
    causes: [],
    message: expect.stringMatching(/^Exact/),
  }),
);

test.each([
  [SAMPLE.replace(/^(?=[ \d])/gm, '  '), 'indentation (line 1 has ·····0123456789 for ···0123456789)'],
  [SAMPLE.replace('is 8', 'is 8 ').replace('Number', 'number'), 'has of·group·at·3,0·is·8· for'],
  [SAMPLE.replaceAll('Group', 'group'), 'letter case'],
  [SAMPLE.replace('(5,5)', '(5, 5)'), 'spacing'],
  [SAMPLE.replace('(5,5)', '[5,5]'), 'punctuation'],
  [SAMPLE.replace('(6,6) ', '(6,\n6) '), 'line breaks'],
  [SAMPLE.replace(')\nGroup 2', ')Group 2'), 'line breaks'],
  [SAMPLE.replace('(9,9) (8,9) (8,8)', '(8,8) (8,9) (9,9)'), 'a fill that tries up, right, left, down'],
  [
    '   0123\n0: _X_X\n1: ___X\n2: XXXX\nGroup 1: {(3,0), (3,1), (3,2), (2,2), (1,2), (0,2)}\nGroup 2: {(1,0)}\n',
    '"leftmost"',
  ],
  ['001\n111\n100\nrow[2]: 111\nDiagonal-Backward: 111\n', 'letter case'],
  ['Enter grid size: 2\n11\n00\nRow[2]: 00\nRow[1]: 11\n', 'the order of uniform lines'],
  ['Enter grid size: 2\n10\n01\nMain diagonal: 11\nDiagonal-Backward: 00\n', 'the name of the \\ diagonal'],
  ['Enter grid size: \n2\n11\n00\nRow[1]: 11\nRow[2]: 00\n', 'line breaks'],
  ['0: X_\n1: _X\nNumber of groups in board 1 is: 2', 'wording'],
  ['0: X\nGroup 1: [x=0,y=0]', 'wording'],
  ['Enter size:\n2\n10\n01\nDiagonal \\: 11\nAnti-diagonal: 00', 'wording'],
  ['Enter grid size: 3\n111\n100\n111\nRow[1]: 111 Row[3]: 111\ncol 1 111\nDiagonals: 0', 'line breaks'],
  [TABLE_RAW.replaceAll('\n', ' \n') + TABLE_PRETTY, 'spaces at the end of a line'],
  ['1 0\n0 1\n+-----+\n| *   |\n|   * |\n+-----+\n', 'spacing'],
])('equivalent %#', (text, named) => {
  expect(checkOutput(text)).toMatchObject({
    verdict: 'equivalent',
    causes: [],
    message: expect.stringContaining(named),
  });
});

test.each([
  [
    SAMPLE.replace('(7,7) )\nGroup 3: (', '(7,7) ').replace('is: 3', 'is: 2'),
    'joins (7,7) and (8,8), which touch only at a corner',
    ['diagonal-neighbours'],
  ],
  [SAMPLE.replace('(6,7) ', ''), 'Your group 2 leaves out (6,7)', []],
  [SAMPLE.replace('(6,7) ', '(6,7) (6,7) '), 'lists (6,7) twice', []],
  [SAMPLE.replace(/Group 3.*\n/, ''), 'The group at (9,7) is missing', []],
  [SAMPLE.replace(/Group 2(.*\n)Group 3(.*\n)/, 'Group 2$2Group 3$1'), 'must come before', []],
  [SAMPLE.replace('Group 3', 'Group 4'), 'should be group 3', []],
  [SAMPLE.replace('is: 3', 'is: 0').replace('is 8', 'is 0'), '0 groups, expected 3', ['marks-not-cleared']],
  [SAMPLE.replace('is 8', 'is 9'), 'None of the common mistakes', []],
  [GROUP_RUNS[1].replace('01234567890', '012345678910'), 'one digit for each column', []],
  [SAMPLE + GROUP_RUNS[1].replace('is 11', 'is 12'), 'board 2 of 2', []],
  [
    'Exception in thread "main" java.lang.StackOverflowError\n\tat FindGroup.fill(FindGroup.java:31)\n',
    'at FindGroup.java:31',
    ['stack-overflow'],
  ],
  [
    'Group 1: ((0,0) Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 10',
    'Index -1',
    ['index-out-of-bounds'],
  ],
  [`${SAMPLE}Exception in thread "main" java.lang.NullPointerException\n`, 'NullPointerException', []],
  ['+----+\n|*  |\n| * |\n+----+\n', 'do not line up', ['one-space-for-empty']],
  [`${TABLE_RAW}Last 1 found at row 0, column 0\n`, 'it is at row 4, column 4', ['first-for-last']],
  [`${TABLE_RAW}1 is not in the table\n`, 'but it is at row 0, column 0', []],
  [
    `${TABLE_RAW}After expand(5, 5):\n${TABLE_PRETTY.replace('|  *  ', '|     ')}`,
    'has 0 in row 3, column 1',
    [],
  ],
  [
    `${TABLE_RAW}With a border:\n${BORDER_RAW.replace('2 0 1 0 2', '2 0 0 0 2')}`,
    'where makeBorder gives 1',
    [],
  ],
  [LINE_RUNS[1].replace('Backward', 'Forward'), 'but it is 011', ['swapped-diagonals']],
  [LINE_RUNS[0].replace('Row[1]: 111', 'Row[1]: [I@1b6d3586'), 'You print Row[1] as "[I@1b6d3586"', []],
  [
    '1 0 1\n0 1 0\nAfter expand to 3 x 4:\n1 0 1\n0 1 0\n',
    'the text above it says 3 rows × 4 columns',
    ['array-not-kept'],
  ],
  ['1 0 1\n1 0 1\nLast 1 found at row 1, column 0', 'it is at row 1, column 2', ['columns-forwards']],
  ['0 0 0 0\n0 1 0 0\n0 0 0 0\n\n2 2 2 2\n2 1 2 0\n2 2 2 2\n', 'the border is wrong', ['rows-for-columns']],
  ['Given as String: X_X\n   01\n0: X_\n', 'but is printed with 1 row × 2 columns', []],
  ['0 1\n1 0\n> Test 3: last 1 at row 0, column 0', 'which holds 0', []],
  ['0 1\n1 0\nFirst 1: (0,1) Last 1: (1,1)', 'the last 1', []],
  ['0 1\n1 0\nsearchFirst(1): false', 'not in the table', []],
  ['0 1\n1 0\nExpanded to 3x3:\n0 1\n1 0\n0 0 0', 'has 2 rows × 2 columns', ['array-not-kept']],
  ['0: X_\nSize of group at column 0, row 0 is 5', 'size 5, expected 1', []],
  [LINE_RUNS[0].replace('Row[3]: 111\n', ''), 'Row[3] is all 1s', ['stops-at-first']],
  ['Enter grid size: 3\n111\n100\n', 'the grid has 2 rows', []],
])('wrong %#', (text, said, causes) => {
  expect(checkOutput(text)).toMatchObject({
    verdict: 'wrong',
    causes,
    message: expect.stringContaining(said),
  });
});

test.each([
  '',
  'Hello, world',
  SAMPLE.slice(0, SAMPLE.indexOf('Group')),
  TABLE_RAW,
  TABLE_PRETTY,
  '111\n100\n111\n',
  from(SAMPLE, 'Group 1'),
])('unreadable %#', (text) => {
  expect(checkOutput(text)).toMatchObject({
    verdict: 'unreadable',
    causes: [],
    message: expect.stringContaining('Expected lines like'),
  });
});

test('a part is judged on the given board, and the rest is named', () => {
  const groups = from(SAMPLE, 'Group 1').replace(/Number.*/, 'Biggest: 8\nDone!');
  expect(checkOutput(groups, { board: sampleGrid }).message).toBe(
    'Exact, to the letter. Not in the text, so not judged: the board, the count and the size. Not judged: line 4.',
  );
  expect(checkOutput(groups, { board: sampleGrid, neighbours: 8 }).verdict).toBe('wrong');
  expect(checkOutput(GROUP_RUNS[1], { board: sampleGrid }).verdict).toBe('exact');
});

test.each([
  ['both group runs', GROUP_RUNS.join(''), true],
  ['both line runs', LINE_RUNS.join(''), true],
  ['a table with its searches', TABLE, true],
  [
    'headings, prompts and typed input',
    `=== Test 1 ===\nEnter the size:\n5\nTable 1\n${TABLE}Testing with n = 3\nDone!\n`,
    true,
  ],
  [
    'a search followed by what it returned',
    `${TABLE}searchLast(1) returned true\n7 is not in the table\nfalse\n`,
    true,
  ],
  ['no list of groups', SAMPLE.replace(/Group \d.*\n/g, ''), false],
  ['a second board with no answers', SAMPLE + GROUP_RUNS[1].slice(0, GROUP_RUNS[1].indexOf('Group')), false],
  ['a table without searchLast', TABLE.replace(/Last.*\n/, ''), false],
  ['a second table', `${TABLE}0 1 1\n1 1 0\n`, false],
  ['a resize that changes nothing', `${TABLE}After shrinking:\n${TABLE_RAW}`, false],
  ['a search of the table before', `${TABLE_RAW}\n1 0\n0 0\n${SEARCHES}`, false],
  [
    'a line in other words',
    'Enter grid size: 2\n11\n01\nThe top row is the same throughout\ncol[2]: 11\n',
    false,
  ],
])('not wrong, and complete only if all is judged: %s', (_, text, complete) =>
  expect(checkOutput(text)).toMatchObject({ verdict: expect.stringMatching(/exact|equivalent/), complete }),
);

test.each(outputs)('$name is $must', ({ text, must, cause }) => {
  const { verdict, complete, causes } = checkOutput(text);
  const right = verdict === 'exact' || verdict === 'equivalent';
  expect(
    {
      right,
      wrong: verdict === 'wrong',
      'not-wrong': verdict !== 'wrong',
      'not-passed': !(right && complete),
    }[must],
  ).toBe(true);
  expect(causes).toEqual(expect.arrayContaining(cause ? [cause] : []));
});

test.each([
  [
    `Exception in thread "main" java.lang.StackOverflowError\n\tat A.inside(A.java:9)\n${'\tat A.fill(A.java:31)\n\tat A.fill(A.java:33)\n'.repeat(4)}`,
    'wrong',
    'The calls at A.java:31 and A.java:33 repeat',
  ],
  [
    'Exception in thread "main" java.lang.NullPointerException\n\tat A.fill(A.java:7)',
    'wrong',
    'never made with new',
  ],
  [
    'A.java:12: error: cannot find symbol\n    System.out.println("Group 1: " + x);\n1 error',
    'unreadable',
    'line 12 of A.java: cannot find symbol',
  ],
  [
    'public class A {\n  void f() {\n    System.out.println("Number of groups is: 3");\n  }\n}',
    'unreadable',
    'This is Java source',
  ],
])('a trace, a compiler error or source gets a sentence of its own %#', (text, verdict, said) => {
  expect(checkOutput(text, { board: sampleGrid })).toMatchObject({
    verdict,
    message: expect.stringContaining(said),
  });
  expect(checkOutput(text).message).not.toContain('Expected lines');
});

test('a program that never ran is not judged', () => {
  const launch =
    'Error: Could not find or load main class Main\nCaused by: java.lang.ClassNotFoundException: Main';
  expect(checkOutput(launch)).toMatchObject({
    verdict: 'unreadable',
    message: expect.stringContaining('did not run'),
  });
});

test('a table that cannot be read does not get the next one blamed', () => {
  const start = '0 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 0\n\n';
  const bordered = '+----+\n|. . . . |\n|. *   . |\n|.   * . |\n|. . . . |\n+----+\n\n';
  const { verdict, causes, message } = checkOutput(`${start}${bordered}2 2 2\n2 1 0\n2 0 1\n`);
  expect({ verdict, causes }).toEqual({ verdict: 'wrong', causes: [] });
  expect(message).toContain('Not judged: lines 13–15.');
});

test('an unrelated table is a new start', () => {
  expect(checkOutput(`${TABLE}0 1 1\n1 1 0\n`)).toMatchObject({
    verdict: 'exact',
    message: expect.stringContaining('Not judged: lines 15–16.'),
  });
});

test('text beyond the limit is refused', () =>
  expect(() => checkOutput('x'.repeat(2 ** 24 + 1))).toThrow('16 MB'));

describe('properties', () => {
  const anyBoard = boards({ rows: side(12), cols: side(12) });
  const cellText = ({ col, row }) => `(${col},${row})`;
  const runOf = (board, groups, count, size) =>
    `${new FindGroup(board).printBoard()}${groups.map((cells, index) => `Group ${index + 1}: {${cells.map(cellText).join(', ')}}\n`).join('')}Number of groups is: ${count} and size of group at 3,0 is ${size}\n`;
  const runs = { numRuns: 300 };

  test('right groups in any order and style are never wrong', () => {
    fc.assert(
      fc.property(
        anyBoard,
        fc.constantFrom(...ORDERS, 8),
        fc.constantFrom('braces', 'sample'),
        (board, order, style) => {
          const options = order === 8 ? { neighbours: 8 } : { order };
          const finder = new FindGroup(board, options);
          const listing = finder.printGroups(style);
          const text = `${finder.printBoard()}${listing}Number of groups is: ${finder.numGroups()} and size of group at 3,0 is ${finder.sizeGroup(3, 0)}\n`;
          const byDefault = order === 8 || listing === new FindGroup(board).printGroups(style);
          expect(checkOutput(text, options).verdict).toBe(byDefault ? 'exact' : 'equivalent');
          const reversed = recursiveGroups(toArrays(board), options.neighbours).map((cells) =>
            cells.reverse(),
          );
          expect(
            checkOutput(runOf(board, reversed, reversed.length, finder.sizeGroup(3, 0)), options).verdict,
          ).toMatch(/exact|equivalent/);
        },
      ),
      runs,
    );
  });

  test('groups with one thing changed are always wrong', () => {
    const changes = ['move', 'drop cell', 'repeat cell', 'drop group', 'repeat group', 'count', 'size'];
    fc.assert(
      fc.property(
        anyBoard,
        fc.constantFrom(...changes),
        fc.nat(),
        fc.constantFrom(-1, 1, 10),
        (board, change, pick, by) => {
          const groups = recursiveGroups(toArrays(board));
          // With its only group dropped, a run is just a partial paste.
          fc.pre(groups.length > (change === 'drop group' ? 1 : 0));
          const [count, size] = [groups.length, new FindGroup(board).sizeGroup(3, 0)];
          const cells = groups[pick % count];
          const index = pick % cells.length;
          if (change === 'move') cells[index] = { ...cells[index], col: cells[index].col + by };
          if (change === 'drop cell') cells.splice(index, 1);
          if (change === 'repeat cell') cells.push(cells[index]);
          if (change === 'drop group') groups.splice(pick % count, 1);
          if (change === 'repeat group') groups.push(cells);
          expect(
            checkOutput(
              runOf(
                board,
                groups,
                count + (change === 'count' ? by : 0),
                size + (change === 'size' ? by : 0),
              ),
            ).verdict,
          ).toBe('wrong');
        },
      ),
      runs,
    );
  });

  test('right tables are exact, a changed place is wrong, and a changed cell is never passed', () => {
    fc.assert(
      fc.property(
        boards({ rows: side(6), cols: side(6), twos: true }),
        side(8),
        side(8),
        fc.nat(),
        (board, rows, cols, pick) => {
          const table = Table.from(board);
          const [raw, pretty] = [table.rawOutput(), table.prettyOutput()];
          const target = toArrays(board)[0][0];
          const searches = `${table.searchFirst(target).message}\n${table.searchLast(target).message}\n`;
          const grid = table.toArray();
          grid[pick % board.rows][pick % board.cols] = (grid[pick % board.rows][pick % board.cols] + 1) % 3;
          table.expand(Math.max(rows, board.rows), Math.max(cols, board.cols));
          table.shrink(rows, cols);
          const resized = table.rawOutput();
          table.makeBorder();
          expect(checkOutput(raw + pretty + searches + resized + table.prettyOutput()).verdict).toBe('exact');
          expect(checkOutput(raw + pretty + searches.replace('column 0', 'column 1')).verdict).toBe('wrong');
          const bordered = Table.from(board);
          bordered.makeBorder();
          fc.pre(bordered.rawOutput() !== Table.from(grid).rawOutput());
          expect(checkOutput(raw + Table.from(grid).prettyOutput()).complete).toBe(false);
        },
      ),
      runs,
    );
  });

  test('right lines in any order are never wrong, and one dropped or changed is', () => {
    const squares = side(4).chain((n) => boards({ rows: fc.constant(n), cols: fc.constant(n), twos: true }));
    fc.assert(
      fc.property(squares, fc.nat(), (board, pick) => {
        const head = `Enter grid size: ${board.rows}\n${toArrays(board)
          .map((row) => `${row.join('')}\n`)
          .join('')}`;
        const lines = printUniformLines(board).match(/.*\n/g) ?? [];
        const verdict = (all) => checkOutput(head + all.join('')).verdict;
        expect(verdict(lines)).toBe('exact');
        expect(verdict(lines.toReversed())).toBe(lines.length > 1 ? 'equivalent' : 'exact');
        fc.pre(lines.length > 0);
        const index = pick % lines.length;
        expect(verdict(lines.toSpliced(index, 1))).toBe('wrong');
        expect(
          verdict(
            lines.with(
              index,
              lines[index].replace(/\d\n/, (last) => `${(Number(last) + 1) % 3}\n`),
            ),
          ),
        ).toBe('wrong');
      }),
      runs,
    );
  });

  test('any mixture of lines gets a verdict, and only a wrong one has causes', () => {
    const line = fc.constantFrom(
      ...[SAMPLE, TABLE, BORDER_PRETTY, ...LINE_RUNS, 'java.lang.StackOverflowError\n3\n+--+\n|\n']
        .join('')
        .split('\n'),
    );
    fc.assert(
      fc.property(
        fc.array(line, { maxLength: 14 }),
        fc.option(anyBoard, { nil: undefined }),
        (lines, board) => {
          const { verdict, causes, message } = checkOutput(lines.join('\n'), { board });
          expect(message).toMatch(
            { exact: /^Exact/, equivalent: /^Right/, wrong: /^Wrong/, unreadable: /^Cannot read/ }[verdict],
          );
          expect(message).not.toMatch(/undefined|NaN|null|\n/);
          expect(verdict === 'wrong' || causes.length === 0).toBe(true);
        },
      ),
      { numRuns: 1000 },
    );
  });
});
