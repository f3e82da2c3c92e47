import { expect, test } from 'vitest';
import { boardWith } from '../engine/board.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { nearbyTree, outermostCall, wholeTree } from '../run/callTree.ts';
import { JUMPS } from '../run/jumps.ts';
import { eventsSoFar, momentAt, variablesOf } from '../run/moment.ts';
import { stepReaching, stepsNoted } from '../run/replay.ts';
import { ALGORITHMS, momentsOf, replayWith } from '../testing/runs.ts';
import { ASSIGNMENTS } from './assignments.ts';
import { FIND_GROUPS } from './groups/algorithms.ts';
import { GROUPS } from './groups/lesson.ts';
import { SIDE_BY_SIDE, sidesAt } from './groups/sideBySide.ts';
import { DEFAULT_OPTIONS } from './settings.ts';
import { narrateProgram, replayProgram, whatIf } from './whatIf.ts';

const SAMPLE = boardFromSlashes(GROUPS.samples[0].rows);

const PROGRAMS = Object.entries(ASSIGNMENTS).flatMap(([lesson, { mistakes }]) =>
  mistakes
    .filter(({ common }) => common)
    .flatMap(({ id, algorithms }) => algorithms.map((algorithm) => ({ lesson, algorithm, mistake: id }))),
);

const sentenceAt = (program, replay, index) => {
  const { what, why } = narrateProgram(program, momentAt(replay, index), DEFAULT_OPTIONS);
  return what + why;
};

test.each(PROGRAMS)(
  '$mistake in $algorithm shows on the sample or on the board offered, with a sentence for each step',
  (program) => {
    const onSample = whatIf(program, SAMPLE, DEFAULT_OPTIONS);
    const board = onSample.goesWrong ? SAMPLE : onSample.smallBoard;
    const { goesWrong, answer, right } = whatIf(program, board, DEFAULT_OPTIONS);
    const replay = replayProgram(program, board, DEFAULT_OPTIONS);
    expect(goesWrong.step).toBeLessThan(replay.steps.length);
    expect(answer).not.toEqual(right);
    expect(Math.min(board.rows, board.cols)).toBeGreaterThanOrEqual(3);
    expect(Array.from(replay.steps, (_, index) => sentenceAt(program, replay, index)).join('\n')).not.toMatch(
      /undefined|NaN|null/,
    );
    expect(replay.run.source).not.toEqual(
      replayProgram({ ...program, mistake: null }, board, DEFAULT_OPTIONS).run.source,
    );
  },
);

test.each([
  [
    'never-marks',
    'fill(1, 0) is called while fill(1, 0) is still waiting. Nothing has changed since',
    'StackOverflowError',
  ],
  ['no-bounds-test', 'index -1 out of bounds for length 10', 'ArrayIndexOutOfBoundsException'],
  ['never-up', 'fill(3, 2) returns 1 without trying up', '4 groups; fill returned 6, 2, 5, 5'],
  ['steps-diagonally', '(8,8) does not share an edge with (7,7)', '2 groups; fill returned 8, 10'],
  ['skips-first-edge', '(1,1) starts a group, though (0,0) comes first', '3 groups; fill returned 5, 5, 5'],
  ['drops-a-result', 'but its caller does not add that', '3 groups; fill returned 2, 2, 1'],
  ['marks-not-cleared', '(0,0) still has its old mark', '0 groups'],
])('on the sample, %s first goes wrong where it matters', (mistake, said, headline) => {
  const program = { lesson: 'groups', algorithm: 'find-groups', mistake };
  const { goesWrong, answer, right } = whatIf(program, SAMPLE, DEFAULT_OPTIONS);
  expect(sentenceAt(program, replayProgram(program, SAMPLE, DEFAULT_OPTIONS), goesWrong.step)).toContain(
    said,
  );
  expect([answer.headline, right.headline]).toEqual([headline, '3 groups; fill returned 8, 5, 5']);
});

test('every mistake is explained in one sentence, short enough for the banner', () => {
  for (const { id, explanation } of Object.values(ASSIGNMENTS).flatMap(({ mistakes }) => mistakes)) {
    expect(explanation, id).toMatch(/^[^.]{40,140}\.$/);
    expect(explanation, id).not.toContain('undefined');
  }
});

test.each([
  ['groups', 'queue', 'never-up', /complete/],
  ['groups', 'find-groups', 'never-up', /complete/],
  ['table', 'expand', 'copies-new-rows', /arraycopy/],
])('%s, %s with %s never says %s', (lesson, algorithm, mistake, untrue) => {
  const program = { lesson, algorithm, mistake };
  const replay = replayProgram(program, SAMPLE, DEFAULT_OPTIONS);
  for (const index of replay.steps.keys()) expect(sentenceAt(program, replay, index)).not.toMatch(untrue);
});

test('a cell that joins the queue a second time is not called new', () => {
  const program = { lesson: 'groups', algorithm: 'queue', mistake: 'repeats-groups' };
  const replay = replayProgram(program, boardFromSlashes('XX'), DEFAULT_OPTIONS);
  const said = Array.from(stepsNoted(replay, 'joins'), (index) => sentenceAt(program, replay, index));
  expect(said.map((sentence) => sentence.includes('new'))).toEqual([true, true, false, false]);
});

test('a size of 0 is printed on a line of its own', () => {
  const program = { lesson: 'groups', algorithm: 'size-group', mistake: 'forgets-itself' };
  expect(whatIf(program, boardFromSlashes('X'), DEFAULT_OPTIONS).answer.text).toBe(
    '(0,0)\nsize of group at 0,0 is 0\n',
  );
});

test('a mistake that only changes the order of cells has not gone wrong yet', () => {
  const program = { lesson: 'groups', algorithm: 'find-groups', mistake: 'never-up' };
  expect(whatIf(program, boardFromSlashes('XXX/XXX/XXX'), DEFAULT_OPTIONS).goesWrong).toBeUndefined();
  const board = boardFromSlashes('XXX____/XXX_X_X/XXX_XXX');
  const { step } = whatIf(program, board, DEFAULT_OPTIONS).goesWrong;
  expect(sentenceAt(program, replayProgram(program, board, DEFAULT_OPTIONS), step)).toContain(
    'fill(6, 2) returns 1',
  );
});

test('Next and Previous stop once in each stretch of empty cells, and at every other step', () => {
  const replay = replayWith('find-groups', SAMPLE);
  const walk = (jump, index) =>
    index === undefined ? [] : [index, ...walk(jump, jump(momentAt(replay, index)))];
  const stops = walk(JUMPS.next, 0);
  const empty = stepsNoted(replay, 'scan-empty');
  expect(empty).toHaveLength(82);
  expect(stops).toEqual(
    [...replay.steps.keys()].filter((step) => !(empty.includes(step) && empty.includes(step + 1))),
  );
  expect(walk(JUMPS.previous, 197)).toEqual(stops.toReversed());
});

test('Finish this call works on the step that Next group lands on', () => {
  const replay = replayWith('find-groups', SAMPLE);
  const end = JUMPS.finishCall(momentAt(replay, stepsNoted(replay, 'group-starts')[1]));
  expect(FIND_GROUPS.narrate(momentAt(replay, end), DEFAULT_OPTIONS, {}).what).toBe('fill(5, 5) returns 5');
});

test.each([
  ['expand', 'table = next', { rows: 10, cols: 10, newRows: 11, newCols: 12 }],
  ['queue', 'queue.remove', { size: 0, p: '(0,0)' }],
  ['lines', 'int first', { row: 0, first: 1 }],
])('in %s, the variables at "%s" do not run ahead of that line', (id, code, variables) => {
  const moment = momentsOf(replayWith(id, SAMPLE)).find(({ step, replay }) =>
    replay.run.source[step.line].includes(code),
  );
  expect(variablesOf(moment)).toEqual(variables);
});

test('a row that fits in a shrunk table is said to be copied whole', () => {
  const options = { ...DEFAULT_OPTIONS, resizeTo: { rows: 3, cols: 10 } };
  expect(ALGORITHMS.shrink.narrate(momentAt(replayWith('shrink', SAMPLE, options), 1), options, {}).why).toBe(
    ' whole.',
  );
});

test('side by side, each fill takes a cell a step, and the end gives the greatest size of each', () => {
  const moments = momentsOf(replayWith('side-by-side', boardFromSlashes('XXX/XXX/XXX')));
  const taken = moments.map((moment) =>
    Object.values(sidesAt(moment)).map((side) => eventsSoFar(side, 'visit').length),
  );
  expect(taken).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9].map((count) => [count, count]));
  expect(SIDE_BY_SIDE.narrate(moments.at(-1), DEFAULT_OPTIONS, {}).what).toBe(
    'The stack held at most 10 calls, and the queue at most 3 cells',
  );
});

test('the tree has a node for each call, and near a deep call only a few hundred', () => {
  const count = ({ children }) => children.reduce((sum, child) => sum + count(child), 1);
  const replay = replayWith('size-group', SAMPLE);
  expect(count(wholeTree(replay, outermostCall(momentAt(replay, replay.steps.length - 1))).root)).toBe(
    1 + 8 * 4,
  );
  const deep = replayWith(
    'find-groups',
    boardWith({ rows: 200, cols: 200 }, () => 1),
  );
  const moment = momentAt(deep, stepReaching(deep, { col: 0, row: 199 }));
  const { root, above } = nearbyTree(moment, outermostCall(moment));
  expect([wholeTree(deep, outermostCall(moment)), above]).toEqual([undefined, moment.calls.length - 16]);
  expect(count(root)).toBeLessThan(400);
});
