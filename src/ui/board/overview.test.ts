import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyBoard, withCells } from '../../engine/board.ts';
import { boards, side } from '../../testing/boards.ts';
import { createOverview, samplingFor } from './overview.ts';
import { valueFills } from './scene.ts';

const sceneOf = (board) => ({ board, fills: valueFills(board) });
const whole = ({ rows, cols }, pixelsPerCell) => samplingFor({ col: 0, row: 0, rows, cols }, pixelsPerCell);

test('zoomed far out, even a single cell shows', () => {
  const empty = emptyBoard({ rows: 300, cols: 300 });
  fc.assert(
    fc.property(fc.record({ col: fc.nat(299), row: fc.nat(299) }), (at) => {
      const pixels = createOverview()(sceneOf(withCells(empty, [at], 1)), whole(empty, 0.137));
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
        const paint = createOverview();
        paint(sceneOf(board), whole(board, density));
        const edited = sceneOf(withCells(board, [{ col: 0, row }], 2));
        expect(paint(edited, whole(board, density)).join()).toBe(
          createOverview()(edited, whole(board, density)).join(),
        );
      },
    ),
  );
});
