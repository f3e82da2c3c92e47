import { expect, test } from 'vitest';
import { checkOutput } from '../library/index.ts';
import { GROUP_RUNS, LINE_RUNS, TABLE_RAW } from '../testing/samples.ts';
import outputs from './testing/outputs.json';
import { from, SAMPLE, SEARCHES, TABLE } from './testing/transcripts.ts';

const sampleGrid = SAMPLE.match(/[X_]{10}/g).map((row) => [...row].map((cell) => cell === 'X'));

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
  expect(message).toMatch(/Not judged: lines .*13–15/);
});

test('an unrelated table is a new start', () => {
  expect(checkOutput(`${TABLE}0 1 1\n1 1 0\n`)).toMatchObject({
    verdict: 'exact',
    message: expect.stringContaining('Not judged: lines 15–16.'),
  });
});
