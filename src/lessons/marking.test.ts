import { readFileSync } from 'node:fs';
import { constants, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../check/check.ts';
import { classCsv, feedbackText } from '../check/code/feedback.ts';
import { MAX_RESULT_BYTES } from '../check/code/resultFile.ts';
import { unpack } from '../check/code/unpack.ts';
import { mistakesWith } from './assignment.ts';
import { ASSIGNMENTS, JUDGES } from './assignments.ts';
import { looksLikeResult, markSubmission, readResult, recordingOf } from './marking.ts';
import { DEFAULT_OPTIONS } from './settings.ts';

// Written by version 1 of the runner. Never make it again: later releases must still read it.
const TEXT = readFileSync('src/runner/fixtures/result-v1.json', 'utf8');
const { submissions } = readResult(TEXT);
const named = (name) => submissions.find((each) => each.name === name);

test('a result of version 1 gives its verdicts', () => {
  expect(
    submissions.map((each) => markSubmission(each, 4)).map(({ verdict, place }) => [verdict, place?.line]),
  ).toEqual([
    ['not-run', undefined],
    ['wrong', 60],
    ['no-compile', 43],
    ['wrong', 61],
    ['right', undefined],
  ]);
});

test('a dropped result is shown on the smallest board, at its line and its step', () => {
  const marking = markSubmission(named('p05'), 4);
  expect(marking).toMatchObject({
    headline: 'Wrong: sizeGroup(1, 0) gives 1, not 2',
    finding: 'a return value is not what its calls add up to',
    board: ['XX'],
    cells: [{ col: 1, row: 0 }],
    methods: {
      FindGroup: 'right',
      printBoard: 'right',
      sizeGroup: 'wrong',
      numGroups: 'right',
      printGroups: 'right',
    },
  });
  expect(feedbackText(marking)).toMatch(/^> 60 .*recurse\(col - 1, row, print\);$/m);
  const { events, firstWrongStep } = recordingOf(named('p05'), 4, marking.failingCase);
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
  ['newer', TEXT.replace('"version":1', '"version":2'), /newer Gridwalk/],
  ['misshapen', TEXT.replace('"files":[]', '"files":7'), /damaged/],
  ['oversized', TEXT.padEnd(MAX_RESULT_BYTES + 1), /larger than the limit/],
])('a result that is %s is refused', (kind, text, refusal) => {
  expect(() => readResult(text)).toThrow(refusal);
  expect(looksLikeResult(text)).toBe(kind !== 'foreign');
});

test('a damaged or unknown submission is not run, and never wrong', () => {
  const { cases } = named('p05');
  for (const change of [{ cases: cases.slice(0, 400) }, { traces: [] }, { lesson: 'constructor' }])
    expect(markSubmission({ ...named('p05'), ...change }, 4).verdict).toBe('not-run');
});

test('no name becomes a formula in the CSV', () => {
  const marking = markSubmission(named('p57'), 4);
  const names = ['=1+1', '+1', '-1', '@A1', '\t=1', ' =1', 'a;=1', 'Li, "Jo"'];
  const lines = classCsv(names.map((name) => ({ ...marking, name }))).split('\r\n');
  expect(lines[0]).toBe('name,lesson,verdict,main,finding,file,line,message');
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

test('unpack undoes every kind of deflate block, and refuses a bomb', () => {
  const settings = fc.constantFrom({ level: 0 }, { level: 9 }, { strategy: constants.Z_FIXED });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.string(), fc.nat(400))), settings, (parts, options) => {
      const text = parts.map(([part, times]) => part.repeat(times)).join('');
      expect(unpack(deflateRawSync(text, options).toString('base64'))).toBe(text);
    }),
  );
  expect(() => unpack(deflateRawSync(Buffer.alloc(2 ** 26)).toString('base64'))).toThrow(/damaged/);
});

test.each(Object.entries(ASSIGNMENTS))(
  'the cases of %s catch every known mistake',
  (id, { code, mistakes, output }) => {
    const options = DEFAULT_OPTIONS;
    const boards = code.plan().map(({ board }) => board);
    const lineCount = (text) => text.split('\n').length;
    // The runner sees the size of an array, which Check cannot always tell from the text.
    const isCaught = (mistake) =>
      boards.some((board) => {
        const text = output(board, options, mistake);
        const { verdict } = check(JUDGES, text, { neighbours: 4, verdictOnly: true });
        return verdict === 'wrong' || lineCount(text) !== lineCount(output(board, options));
      });
    expect(boards.length).toBeGreaterThanOrEqual(55);
    expect(
      mistakesWith(mistakes, options)
        .filter((mistake) => !isCaught(mistake))
        .map((mistake) => `${id} ${mistake.id}`),
    ).toEqual([]);
  },
);
