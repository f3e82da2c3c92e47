import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromSlashes } from '../../formats/rows.ts';
import { boards, recursiveGroups, side } from '../../testing/boards.ts';
import { boardWith, cellAt, toArrays, withCells } from '../board.ts';
import { findGroups } from './label.ts';
import { pieceAt } from './pieces.ts';
import { positionColours } from './positionColours.ts';
import { stableColours } from './stableColours.ts';

const stableAt = ({ colours, numbers, cols }, { col, row }) => colours[numbers[row * cols + col]];
const toggled = (board, at) => withCells(board, [at], cellAt(board, at) === 1 ? 0 : 1);
const touches = (cells, at) =>
  cells.some(({ col, row }) => Math.abs(col - at.col) + Math.abs(row - at.row) <= 1);
const largest = (groups) => groups.filter((cells) => groups.every((other) => other.length <= cells.length));
const withEdit = (shape) =>
  boards(shape).chain((board) =>
    fc.tuple(fc.constant(board), fc.record({ col: fc.nat(board.cols - 1), row: fc.nat(board.rows - 1) })),
  );

test('an edit leaves other groups their colour, and the largest part of its own', () => {
  fc.assert(
    fc.property(withEdit(), ([board, at]) => {
      const before = stableColours(board, 4);
      const after = stableColours(toggled(board, at), 4, before);
      const kept = ([first]) => stableAt(after, first) === stableAt(before, first);
      // Without the edited cell, the groups beside it are the parts of its merge or split.
      const parts = recursiveGroups(toArrays(withCells(board, [at], 0)));
      expect(parts.filter((cells) => !touches(cells, at)).every(kept)).toBe(true);
      const beside = parts.filter((cells) => touches(cells, at));
      expect(beside.length === 0 || largest(beside).some(kept)).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test('groups differ in colour as far as the palette allows, and always at a corner', () => {
  fc.assert(
    fc.property(boards({ rows: side(30), cols: side(30) }), (board) => {
      const colouring = stableColours(board, 4);
      const { numbers, colours, cols } = colouring;
      expect(new Set(colours.subarray(1)).size).toBe(Math.min(8, colours.length - 1));
      const clashes = [...numbers.keys()].filter((index) =>
        [-1, 1].some((across) => {
          const other =
            (index % cols) + across >= 0 && (index % cols) + across < cols
              ? numbers[index + cols + across]
              : 0;
          return (
            numbers[index] && other && other !== numbers[index] && colours[other] === colours[numbers[index]]
          );
        }),
      );
      expect(clashes).toEqual([]);
    }),
  );
});

test('going to 8 neighbours is a merge like any other', () => {
  const board = boardFromSlashes('X__/_XX');
  expect([...stableColours(board, 8, stableColours(board, 4)).colours.subarray(1)]).toEqual([1]);
});

test('on a large board a group has one colour, which edits elsewhere leave alone', () => {
  const coloursOf = (board) => {
    const groups = findGroups(board, 4);
    const colours = positionColours(groups);
    return ({ col, row }) => colours[row >> 6][pieceAt(groups.bands[row >> 6], col, row & 63)];
  };
  fc.assert(
    fc.property(withEdit({ rows: fc.constant(140), cols: side(8) }), ([board, at]) => {
      const [before, after] = [coloursOf(board), coloursOf(toggled(board, at))];
      const untouched = recursiveGroups(toArrays(board)).filter((cells) => !touches(cells, at));
      expect(untouched.every((cells) => cells.every((cell) => after(cell) === before(cells[0])))).toBe(true);
    }),
  );
  const dots = boardWith({ rows: 100, cols: 100 }, ({ col, row }) => (col + row) % 2);
  expect(new Set(positionColours(findGroups(dots, 4))[0]).size).toBe(8);
});
