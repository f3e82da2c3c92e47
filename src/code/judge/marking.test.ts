import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check } from '../../check/check.ts';
import { mistakesWith } from '../../lessons/assignment.ts';
import { ASSIGNMENTS, JUDGES } from '../../lessons/assignments.ts';
import { DEFAULT_OPTIONS } from '../../lessons/settings.ts';
import { customExercise, readExercise, writeExercise } from '../exercises/custom.ts';
import { EXERCISES } from '../exercises/list.ts';
import { pack, unpack } from '../recording/packing.ts';
import { readResult } from '../recording/result.ts';
import { looksLikeResult, MAX_RESULT_BYTES } from '../recording/resultFile.ts';
import { classCsv, feedbackFiles, feedbackText } from '../submissions/feedback.ts';
import { withStraysSetAside } from '../submissions/strays.ts';
import { markSubmission } from './mark.ts';
import { watched } from '../testing/runner.ts';

// Written by version 1 of the runner. Never make it again: later releases must still read it.
const TEXT = readFileSync('src/code/testing/fixtures/result-v1.json', 'utf8');
const { submissions } = readResult(TEXT);
const named = (name) => submissions.find((each) => each.name === name);

test('a result of version 1 gives its verdicts', () => {
  expect(
    submissions.map((each) => markSubmission(each, {})).map(({ verdict, place }) => [verdict, place?.line]),
  ).toEqual([
    ['not-run', undefined],
    ['wrong', 60],
    ['no-compile', 43],
    ['wrong', 61],
    ['right', undefined],
  ]);
});

test('a dropped result is shown on the smallest board, at its line and its step', () => {
  const marking = markSubmission(named('p05'), {});
  expect(marking).toMatchObject({
    headline: 'Wrong: sizeGroup(1, 0) gives 1, not 2',
    finding: 'a return value is not what its calls add up to',
    board: ['XX'],
    methods: {
      FindGroup: 'right',
      printBoard: 'right',
      sizeGroup: 'wrong',
      numGroups: 'right',
      printGroups: 'right',
    },
  });
  expect(feedbackText(marking)).toMatch(/^> 60 .*recurse\(col - 1, row, print\);$/m);
  const { events, firstWrongStep, cells } = watched(named('p05'), {}, marking.failingCase);
  expect(cells).toEqual([{ col: 1, row: 0 }]);
  const step = events.filter(({ kind }) => kind === 'step')[firstWrongStep];
  expect(events[events.indexOf(step) + 1]).toMatchObject({ kind: 'return', value: 1 });
  expect(events.filter(({ kind }) => kind === 'visit')).toMatchObject([
    { cell: { col: 1, row: 0 }, group: 1 },
    { cell: { col: 0, row: 0 }, group: 1, from: { col: 1, row: 0 } },
  ]);
});

test.each([
  ['cut off', TEXT.slice(0, 5000), /cut off/],
  ['foreign', '{"name": "package"}', /not a result/],
  ['newer', TEXT.replace('"version":1', '"version":3'), /newer Gridwalk/],
  ['misshapen', TEXT.replace('"files":[]', '"files":7'), /damaged/],
  ['oversized', TEXT.padEnd(MAX_RESULT_BYTES + 1), /larger than the limit/],
])('a result that is %s is refused', (kind, text, refusal) => {
  expect(() => readResult(text)).toThrow(refusal);
  expect(looksLikeResult(text)).toBe(kind !== 'foreign');
});

test('a damaged or unknown submission is not run, and never wrong', () => {
  const [recording] = named('p05').recordings;
  const changed = (change) => ({ recordings: [{ ...recording, ...change }] });
  for (const change of [
    changed({ cases: recording.cases.slice(0, 400) }),
    changed({ traces: [] }),
    { suite: 'constructor' },
  ])
    expect(markSubmission({ ...named('p05'), ...change }, {}).verdict).toBe('not-run');
});

test('no name becomes a formula in the CSV', () => {
  const marking = markSubmission(named('p57'), {});
  const names = ['=1+1', '+1', '-1', '@A1', '\t=1', ' =1', 'a;=1', 'Li, "Jo"'];
  const lines = classCsv(names.map((name) => ({ ...marking, name }))).split('\r\n');
  expect(lines[0]).toBe(
    '\ufeffname,lesson,verdict,main,finding,file,line,message,student,id,exercise,score,remarks',
  );
  expect(lines.slice(1, -1).map((line) => line.split(',lines,')[0])).toEqual([
    "'=1+1",
    "'+1",
    "'-1",
    "'@A1",
    `"'\t'=1"`,
    "' =1",
    `"a;'=1"`,
    '"Li, ""Jo"""',
  ]);
});

test('feedback stays inside its folder, and no file replaces another', () => {
  const marking = markSubmission(named('p57'), {});
  const names = [
    { name: 'a.java' },
    { name: 'A.zip' },
    { name: '../b' },
    { name: 'c', feedbackName: '../../c' },
  ];
  expect([...feedbackFiles(names.map((each) => ({ ...marking, ...each }))).keys()]).toEqual([
    'a.txt',
    'A (2).txt',
    '_._b.txt',
    '__/__',
  ]);
});

test("work for another exercise than the class's is not counted as right", () => {
  const [groups, lines] = ['p05', 'p57'].map((name) => markSubmission(named(name), {}));
  const rightIn = (...markings) =>
    withStraysSetAside(markings).filter(({ verdict }) => verdict === 'right').length;
  expect([
    rightIn(groups, groups, lines),
    rightIn(groups, lines),
    rightIn(groups, groups, groups, lines, lines),
  ]).toEqual([0, 1, 2]);
  expect(markSubmission(named('p57'), { exercise: 'table' })).toMatchObject({ verdict: 'not-run', score: 0 });
});

test('a few packed bytes cannot fill the memory', () => {
  expect(unpack(pack(['é', 1]))).toEqual(['é', 1]);
  expect(() => unpack(pack(' '.repeat(2 ** 25)))).toThrow();
});

test.each(Object.entries(ASSIGNMENTS))(
  'the cases of %s catch every known mistake',
  (id, { mistakes, output }) => {
    const options = DEFAULT_OPTIONS;
    const { suite } = EXERCISES.find(({ lesson, methods }) => methods && lesson === id);
    const boards = suite.cases().map(({ board }) => board);
    const lineCount = (text) => text.split('\n').length;
    // The runner sees the size of an array, which Check cannot always tell from the text.
    const isCaught = (mistake) =>
      boards.some((board) => {
        const text = output(board, options, mistake);
        const { verdict, unjudged } = check(JUDGES, text, { neighbours: 4, verdictOnly: true });
        return (
          verdict === 'wrong' || unjudged.length > 0 || lineCount(text) !== lineCount(output(board, options))
        );
      });
    expect(boards.length).toBeGreaterThanOrEqual(55);
    expect(
      mistakesWith(mistakes, options)
        .filter((mistake) => !isCaught(mistake))
        .map((mistake) => `${id} ${mistake.id}`),
    ).toEqual([]);
  },
);

test('a result of version 2, and an exercise of version 1, open whole', () => {
  const fixture = (name) => readFileSync(`src/code/testing/fixtures/${name}`, 'utf8');
  const {
    asked,
    submissions: [submission],
  } = readResult(fixture('result-v2.json'));
  expect(markSubmission(submission, asked)).toMatchObject({
    headline: 'Wrong: numIslands(…) gives 2, not 1',
    finding: 'an occupied neighbour is never tried',
  });
  const text = fixture('exercise-v1.json');
  expect(JSON.parse(writeExercise(readExercise(text)))).toEqual(JSON.parse(text));
  const { signature, suite } = customExercise(readExercise(text));
  expect([signature, suite.cases().length]).toEqual(['int beside(int[][] grid, int row, int col)', 2]);
});
