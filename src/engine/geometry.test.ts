import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsBetween } from './geometry.ts';

test('a stroke between two cells is a shortest path joined by edges', () => {
  const position = fc.record({
    col: fc.integer({ min: -30, max: 30 }),
    row: fc.integer({ min: -30, max: 30 }),
  });
  const distance = (a, b) => Math.abs(a.col - b.col) + Math.abs(a.row - b.row);
  fc.assert(
    fc.property(position, position, (from, to) => {
      const cells = cellsBetween(from, to, { diagonals: false });
      expect(cells.map((cell) => distance(cell, to))).toEqual(
        cells.map((_, index) => cells.length - 1 - index),
      );
      expect(cells.slice(1).every((cell, index) => distance(cell, cells[index]) === 1)).toBe(true);
      expect(cells[0]).toBe(from);
    }),
  );
});

test('only an exact diagonal goes from corner to corner', () => {
  const to = (col, row) =>
    cellsBetween({ col: 2, row: 0 }, { col, row }).map((cell) => `${cell.col},${cell.row}`);
  expect(to(0, 2)).toEqual(['2,0', '1,1', '0,2']);
  expect(to(0, 1)).toEqual(['2,0', '1,0', '1,1', '0,1']);
});
