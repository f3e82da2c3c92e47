import { expect, test } from 'vitest';
import { checkOutput } from '../library/index.ts';
import {
  BORDER_PRETTY,
  BORDER_RAW,
  GROUP_RUNS,
  LINE_RUNS,
  TABLE_PRETTY,
  TABLE_RAW,
} from '../testing/samples.ts';
import { from, SAMPLE, TABLE } from './testing/transcripts.ts';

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
  [LINE_RUNS[1].replace('Backward', 'Forward'), 'but it is 011', ['swapped-diagonals']],
  [LINE_RUNS[0].replace('Row[1]: 111', 'Row[1]: [I@1b6d3586'), 'You print Row[1] as "[I@1b6d3586"', []],
  ['1 0 1\n1 0 1\nLast 1 found at row 1, column 0', 'it is at row 1, column 2', ['columns-forwards']],
  ['0 0 0 0\n0 1 0 0\n0 0 0 0\n\n2 2 2 2\n2 1 2 0\n2 2 2 2\n', 'the border is wrong', ['rows-for-columns']],
  ['Given as String: X_X\n   01\n0: X_\n', 'but is printed with 1 row × 2 columns', []],
  ['Given as boolean[][]: X_\n   0\n0: X\n1: _\n', 'but is printed with 2 rows × 1 column', []],
  ['0 1\n1 0\n> Test 3: last 1 at row 0, column 0', 'which holds 0', []],
  ['0 1\n1 0\nFirst 1: (0,1) Last 1: (1,1)', 'the last 1', []],
  ['0 1\n1 0\nsearchFirst(1): false', 'not in the table', []],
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

test.each([
  `${TABLE_RAW}After expand(5, 5):\n${TABLE_PRETTY.replace('|  *  ', '|     ')}`,
  `${TABLE_RAW}With a border:\n${BORDER_RAW.replace('2 0 1 0 2', '2 0 0 0 2')}`,
  '1 0 1\n0 1 0\nAfter expand to 3 x 4:\n1 0 1\n0 1 0\n',
  '0 1\n1 0\nExpanded to 3x3:\n0 1\n1 0\n0 0 0',
])('a table that no earlier one gives is not judged %#', (text) =>
  expect(checkOutput(text).verdict).toBe('unreadable'),
);
