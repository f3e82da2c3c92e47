import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boards, recursiveGroups, side } from '../../testing/boards.ts';
import { boardWith, toArrays, withCells } from '../board.ts';
import { directionsOf, ORDERS } from '../neighbours.ts';
import { createFill } from './fill.ts';
import { findGroups } from './label.ts';
import { firstCells, groupAt, groupSizeAt } from './query.ts';

function expectPlainFill(groups, order = 'URDL') {
  const grid = toArrays(groups.board);
  const expected = recursiveGroups(grid, groups.neighbours, order);
  const fill = createFill(groups.board, directionsOf(groups.neighbours, order));
  expect(groups.count).toBe(expected.length);
  expect(JSON.stringify([...firstCells(groups)].map((first) => [...fill(first)]))).toBe(
    JSON.stringify(expected),
  );

  const answers = grid.map((cells) => cells.map(() => '0/0'));
  expected.forEach((cells, index) => {
    for (const { col, row } of cells) answers[row][col] = `${index + 1}/${cells.length}`;
  });
  const ask = (at) => `${groupAt(groups, at)}/${groupSizeAt(groups, at)}`;
  expect(grid.map((cells, row) => cells.map((_, col) => ask({ col, row }))).join('\n')).toBe(
    answers.join('\n'),
  );
}

const neighbours = fc.constantFrom(4, 8);
const aroundSeams = fc.constantFrom(63, 64, 65, 127, 128, 129, 193);

test('there are 24 different orders', () => expect(new Set(ORDERS).size).toBe(24));

test.each(ORDERS)('order %s lists cells as the recursive fill does', (order) => {
  fc.assert(
    fc.property(boards({ twos: true }), (board) => expectPlainFill(findGroups(board, 4), order)),
    { numRuns: 25 },
  );
});

test.each([
  ['small boards', { twos: true }],
  ['one row', { rows: fc.constant(1), cols: side(200) }],
  ['one column', { rows: side(200), cols: fc.constant(1) }],
  ['heights around a seam', { rows: aroundSeams, cols: side(12), twos: true }],
  ['widths around a word', { rows: side(12), cols: fc.constantFrom(31, 32, 33, 63, 64, 65, 97), twos: true }],
  ['seams and words together', { rows: fc.constantFrom(65, 66), cols: fc.constantFrom(33, 40) }],
])('%s match the recursive fill with 4 and 8 neighbours', (_, shape) => {
  fc.assert(
    fc.property(boards(shape), neighbours, (board, count) => expectPlainFill(findGroups(board, count))),
  );
});

test('repeated rows, whose runs share numbers, match the recursive fill', () => {
  const patterns = boards({ rows: fc.constant(3), cols: fc.constantFrom(5, 33, 70) });
  const picks = fc.array(fc.nat(2), { minLength: 1, maxLength: 70, size: 'max' });
  fc.assert(
    fc.property(patterns, picks, neighbours, (pattern, rows, count) => {
      const grid = toArrays(pattern);
      const board = boardWith(
        { rows: rows.length, cols: pattern.cols },
        ({ col, row }) => grid[rows[row]][col],
      );
      expectPlainFill(findGroups(board, count));
    }),
    { numRuns: 200 },
  );
});

test('after any edits, numbers and sizes equal those of a fresh fill', () => {
  const edit = fc.record({
    cells: fc.array(fc.record({ col: fc.nat(8), row: fc.oneof(aroundSeams, fc.nat(140)) }), { maxLength: 6 }),
    value: fc.constantFrom(0, 1, 2),
  });
  fc.assert(
    fc.property(
      boards({ rows: aroundSeams, cols: side(9) }),
      neighbours,
      fc.array(edit),
      (board, count, edits) => {
        let groups = findGroups(board, count);
        for (const { cells, value } of edits) {
          groups = findGroups(withCells(groups.board, cells, value), count, groups);
          expectPlainFill(groups);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test('an edit labels only the band it touches, and leaves the old board alone', () => {
  const before = findGroups(
    boardWith({ rows: 200, cols: 1 }, () => 1),
    4,
  );
  const after = findGroups(withCells(before.board, [{ col: 0, row: 100 }], 0), 4, before);
  expect(after.bands.map((band, index) => band === before.bands[index])).toEqual([true, false, true, true]);
  expect([findGroups(before.board, 4).count, after.count]).toEqual([1, 2]);
});

test('a full board of a million cells fills without overflowing the stack', () => {
  const board = boardWith({ rows: 1000, cols: 1000 }, () => 1);
  expect([...createFill(board, directionsOf(4))({ col: 0, row: 0 })].length).toBe(1e6);
  expect(groupSizeAt(findGroups(board, 4), { col: 999, row: 999 })).toBe(1e6);
});

test('the largest checkerboard has the most groups a board can have', () => {
  const board = boardWith({ rows: 4096, cols: 4096 }, ({ col, row }) => (col + row + 1) % 2);
  expect(groupAt(findGroups(board, 4), { col: 4095, row: 4095 })).toBe(2 ** 23);
  expect(findGroups(board, 8).count).toBe(1);
});
