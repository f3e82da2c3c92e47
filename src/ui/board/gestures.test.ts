import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsAlong } from './gestures.ts';

const START = { col: 0, row: 0 };
const names = (cells) => [...new Set(cells.map(({ col, row }) => `${col},${row}`))];

test('a drag along a diagonal paints only that, at any speed and with a hand that wobbles', () => {
  const sample = fc.record({
    along: fc.double({ min: 0.5, max: 5.5, noNaN: true }),
    off: fc.integer({ min: -2, max: 2 }),
  });
  fc.assert(
    fc.property(
      fc.integer({ min: 12, max: 144 }),
      fc.array(sample, { maxLength: 200, size: 'max' }),
      (scale, samples) => {
        const points = [...samples.toSorted((a, b) => a.along - b.along), { along: 5.5, off: 0 }].map(
          ({ along, off }) => ({ x: along * scale + off, y: along * scale }),
        );
        expect(names(cellsAlong({ scale, x: 0, y: 0 }, START, points, false))).toEqual([
          '0,0',
          '1,1',
          '2,2',
          '3,3',
          '4,4',
          '5,5',
        ]);
      },
    ),
  );
});

test('a drag that ends in a corner paints that cell', () => {
  const along = (ends) => names(cellsAlong({ scale: 50, x: 0, y: 0 }, START, [{ x: 51, y: 1 }], ends));
  expect([along(false), along(true)]).toEqual([[], ['0,0', '1,0']]);
});

test('among tiny cells a stroke stays joined by edges', () => {
  expect(cellsAlong({ scale: 0.25, x: 0, y: 0 }, START, [{ x: 1, y: 1 }], false)).toHaveLength(9);
});
