import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { nearestCell } from '../engine/geometry.ts';
import { finish } from '../engine/work.ts';
import { checkOutput } from '../library/index.ts';
import { boards, side } from '../testing/boards.ts';
import { SAMPLES } from '../text/examples.ts';
import { boardFromSlashes } from '../text/rows.ts';
import { CAUSES } from './causes.ts';
import {
  catches,
  expectedOutput,
  findingSmallest,
  modelsOf,
  surveying,
  testBoardsOf,
  textsByOrder,
  usualQuestion,
} from './testBoards.ts';

const question = usualQuestion(4);
const causesOn = (board, model) =>
  checkOutput(model.print(board, { ...question, asked: nearestCell(board, question.asked) })).causes;

describe.each(['groups', 'table', 'lines'])('%s', (lesson) => {
  const models = modelsOf(lesson, question);

  test.each([4, 8])('the test boards catch every model with %i neighbours', (neighbours) => {
    const asked = usualQuestion(neighbours);
    const missed = modelsOf(lesson, asked).flatMap((model, index) =>
      testBoardsOf(lesson).some((board) => catches(board, model, asked)) ? [] : `${index} ${model.cause}`,
    );
    expect(missed).toEqual([]);
    expect(checkOutput(expectedOutput(lesson, asked), { neighbours }).verdict).toBe('exact');
  });

  test('every model has a smallest board, and is named on it', () => {
    for (const model of models)
      expect(causesOn(finish(findingSmallest(model, lesson, question)), model)).toContain(model.cause);
  });

  test('a mistake is named on any board that shows it', () => {
    fc.assert(
      fc.property(boards({ rows: side(5), cols: side(5) }), fc.nat(models.length - 1), (board, index) => {
        fc.pre(catches(board, models[index], question));
        expect(causesOn(board, models[index])).toContain(models[index].cause);
      }),
      { numRuns: 300 },
    );
  });
});

test('every cause but the two exceptions has a named model', () => {
  const modelled = new Set(
    ['groups', 'table', 'lines'].flatMap((lesson) =>
      modelsOf(lesson, question)
        .filter(({ name }) => name)
        .map(({ cause }) => cause),
    ),
  );
  expect(Object.keys(CAUSES).filter((id) => !modelled.has(id))).toEqual([
    'stack-overflow',
    'index-out-of-bounds',
  ]);
});

test("the assignment's samples miss real mistakes", () => {
  const missedBy = (index) =>
    finish(surveying(boardFromSlashes(SAMPLES[index].rows), 'groups', question)).missed.map(
      ({ name }) => name,
    );
  expect(missedBy(0)).toContain('takes the row count for the width');
  expect(missedBy(0)).not.toContain('never goes up');
  expect(missedBy(1)).toContain('never goes up');
});

test('the smallest board for a missing "up" is a hook', () => {
  const model = modelsOf('groups', question).find(({ name }) => name === 'never goes up');
  expect(
    toArrays(finish(findingSmallest(model, 'groups', { ...question, asked: { col: 0, row: 0 } }))),
  ).toEqual([
    [1, 0, 1],
    [1, 1, 1],
  ]);
});

test('only a group that branches depends on the neighbour order', () => {
  expect([textsByOrder(boardFromSlashes('XXX/__X')), textsByOrder(boardFromSlashes('XX/X_'))]).toEqual([
    1, 2,
  ]);
});
