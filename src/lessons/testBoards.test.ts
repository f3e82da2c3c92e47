import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { checkOutput } from '../library/index.ts';
import { boards, side } from '../testing/boards.ts';
import { mistakesWith } from './assignment.ts';
import { ASSIGNMENTS } from './assignments.ts';
import { textsByOrder } from './groups/assignment.ts';
import { GROUPS } from './groups/lesson.ts';
import { DEFAULT_OPTIONS } from './settings.ts';
import {
  catches,
  expectedOutput,
  smallestBoard,
  surveyBoard,
  tellingBoard,
  testBoardsOf,
} from './testBoards.ts';

const options = DEFAULT_OPTIONS;

describe.each(Object.keys(ASSIGNMENTS))('%s', (lesson) => {
  const { mistakes, output } = ASSIGNMENTS[lesson];
  /** A Table's crash says nothing of the sizes that led to it, so it is named by its exception alone. Nor is a resize blamed. */
  function expectNamed(board, mistake) {
    const text = output(board, options, mistake);
    const crashed = lesson === 'table' && text.includes('Exception');
    if (lesson === 'table' && !crashed && mistake.algorithms.every((id) => /expand|shrink/.test(id)))
      return expect(checkOutput(text).complete, text).toBe(false);
    // A right border on a table of one row, expanded afterwards, looks like a top row alone.
    if (mistake.flaw.missingSides?.length === 3 && checkOutput(text).verdict !== 'wrong') return;
    expect(checkOutput(text).causes, `${mistake.id}\n${text}`).toContain(
      crashed ? 'index-out-of-bounds' : mistake.cause.id,
    );
  }

  test.each([4, 8])('the test boards catch every mistake with %i neighbours', (neighbours) => {
    const asked = { ...options, neighbours };
    const missed = mistakesWith(mistakes, asked).filter(
      (mistake) => !testBoardsOf(lesson).some((board) => catches(lesson, board, asked, mistake)),
    );
    expect(missed.map(({ id }) => id)).toEqual([]);
    expect(checkOutput(expectedOutput(lesson, asked), { neighbours }).verdict).toBe('exact');
  });

  test('every mistake has a smallest board, and is named on it', () => {
    for (const mistake of mistakes) expectNamed(smallestBoard(lesson, mistake.id, options), mistake);
  });

  test('a mistake is named on any board that shows it', () => {
    fc.assert(
      fc.property(boards({ rows: side(5), cols: side(5) }), fc.nat(mistakes.length - 1), (board, index) => {
        fc.pre(catches(lesson, board, options, mistakes[index]));
        expectNamed(board, mistakes[index]);
      }),
      { numRuns: 150 },
    );
  });
});

test('every cause in the manual has a common mistake, and the manual has them all', () => {
  const table = readFileSync('docs/library.md', 'utf8').match(/^\| lesson .*(?:\n\|.*)*/m);
  const documented = table.join().match(/(?<=`)[a-z-]+(?=`)/g);
  const mistakes = Object.values(ASSIGNMENTS).flatMap((assignment) => assignment.mistakes);
  const common = mistakes.filter((mistake) => mistake.common).map(({ cause }) => cause.id);
  expect(documented.filter((id) => !common.includes(id))).toEqual([]);
  expect(mistakes.filter(({ cause }) => !documented.includes(cause.id))).toEqual([]);
});

test("the assignment's samples miss real mistakes", () => {
  const missedBy = (index) =>
    surveyBoard('groups', boardFromSlashes(GROUPS.samples[index].rows), options).missed;
  expect(missedBy(0)).toContain('takes the row count for the width');
  expect(missedBy(0)).not.toContain('never goes up');
  expect(missedBy(1)).toContain('never goes up');
});

test('the smallest board for a missing "up" is a hook', () => {
  expect(toArrays(smallestBoard('groups', 'never-up', { ...options, asked: { col: 0, row: 0 } }))).toEqual([
    [1, 0, 1],
    [1, 1, 1],
  ]);
});

test('only a group that branches depends on the neighbour order', () => {
  expect([textsByOrder(boardFromSlashes('XXX/__X')), textsByOrder(boardFromSlashes('XX/X_'))]).toEqual([
    1, 2,
  ]);
});

test('two mistakes that print the same on one board are told apart on another', () => {
  const { mistakes, output } = ASSIGNMENTS.groups;
  const ids = ['never-right', 'skips-last-column-at-moves'];
  const causesOn = (board) =>
    ids.map(
      (id) =>
        checkOutput(
          output(
            board,
            options,
            mistakes.find((mistake) => mistake.id === id),
          ),
        ).causes,
    );
  expect(causesOn(boardFromSlashes('XX'))[0]).toEqual(
    expect.arrayContaining(['missing-direction', 'skips-last-edge']),
  );
  expect(causesOn(tellingBoard('groups', ids, options))).toEqual([
    ['missing-direction'],
    ['skips-last-edge'],
  ]);
});
