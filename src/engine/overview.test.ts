import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boards, side } from '../testing/boards.ts';
import { emptyBoard, withCells } from './board.ts';
import { coloursByValue } from './colours.ts';
import { createOverview, samplingFor } from './overview.ts';

const coloursOf = (board) => coloursByValue(board, [0, 1]);
const PALETTE = ['#77aadd', '#eedd88'];
const whole = ({ rows, cols }, pixelsPerCell) => samplingFor({ col: 0, row: 0, rows, cols }, pixelsPerCell);

test('zoomed far out, even a single cell shows', () => {
  const empty = emptyBoard({ rows: 300, cols: 300 });
  fc.assert(
    fc.property(fc.record({ col: fc.nat(299), row: fc.nat(299) }), (at) => {
      const pixels = createOverview(PALETTE)(coloursOf(withCells(empty, [at], 1)), whole(empty, 0.137));
      expect(new Uint32Array(pixels.buffer).filter(Boolean)).toHaveLength(1);
    }),
  );
});

test('a picture after an edit equals a fresh one', () => {
  fc.assert(
    fc.property(
      boards({ rows: fc.constant(150), cols: side(20) }),
      fc.nat(149),
      fc.constantFrom(0.3, 1),
      (board, row, density) => {
        const paint = createOverview(PALETTE);
        paint(coloursOf(board), whole(board, density));
        const edited = coloursOf(withCells(board, [{ col: 0, row }], 2));
        expect(paint(edited, whole(board, density)).join()).toBe(
          createOverview(PALETTE)(edited, whole(board, density)).join(),
        );
      },
    ),
  );
});
