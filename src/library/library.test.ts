import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { boards, side } from '../testing/boards.ts';
import {
  BORDER_PRETTY,
  BORDER_RAW,
  GROUP_RUNS,
  LINE_RUNS,
  TABLE_PRETTY,
  TABLE_RAW,
} from '../testing/samples.ts';
import { FindGroup, printUniformLines, Table } from './index.ts';

const digits = (rows) => rows.map((row) => row.match(/\d/g).map(Number));
const sampleTable = () => Table.from(digits(TABLE_RAW.trim().split('\n')));
const grids = boards({ rows: fc.oneof(side(4), side(140)), cols: side(4), twos: true }).map(toArrays);

describe('FindGroup', () => {
  test.each(GROUP_RUNS)('reproduces worked example %#', (run) => {
    const finder = new FindGroup(run.match(/[X_]{10,}/g).join('\n'));
    const answer = `Number of groups is: ${finder.numGroups()} and size of group at 3,0 is ${finder.sizeGroup(3, 0)}\n`;
    expect(finder.printBoard() + finder.printGroups('sample') + answer).toBe(run);
  });

  test('prints braces unless asked otherwise, in the chosen order', () => {
    expect(new FindGroup('XX\nX_').printGroups()).toBe('Group 1: {(0,0), (1,0), (0,1)}\n');
    expect(new FindGroup('XX\nX_', { order: 'DRUL' }).printGroups()).toBe('Group 1: {(0,0), (0,1), (1,0)}\n');
  });

  test('prints a group longer than one piece of text whole', () => {
    const cells = Array.from({ length: 4096 }, (_, col) => `(${col},0)`);
    expect(new FindGroup('X'.repeat(4096)).printGroups()).toBe(`Group 1: {${cells.join(', ')}}\n`);
  });

  test('takes CRLF, lower case, a last newline and booleans', () => {
    const expected = '   01\n0: X_\n1: _X\n';
    expect(new FindGroup('x_\r\n_X\r\n').printBoard()).toBe(expected);
    expect(
      new FindGroup([
        [true, false],
        [false, true],
      ]).printBoard(),
    ).toBe(expected);
  });

  test('a 2 is not occupied, and nothing off the board is', () => {
    const finder = new FindGroup([[1, 2, 1]]);
    expect(finder.printBoard()).toBe('   012\n0: X_X\n');
    expect([finder.sizeGroup(1, 0), finder.sizeGroup(-1, 0), finder.sizeGroup(0, 1)]).toEqual([0, 0, 0]);
  });

  test.each([
    [10, '   0', '0: X'],
    [11, '    0', ' 0: X'],
    [101, '     0', '  0: X'],
  ])('aligns the header on %i rows', (rows, header, first) => {
    expect(new FindGroup('X\n'.repeat(rows)).printBoard().split('\n', 2)).toEqual([header, first]);
  });

  test.each([[[]], [[[], []]], ['']])('a board without cells has no groups: %j', (board) => {
    const finder = new FindGroup(board);
    expect([finder.numGroups(), finder.printGroups(), finder.sizeGroup(0, 0)]).toEqual([0, '', 0]);
  });

  test.each([
    [() => new FindGroup('XX\nX'), 'Row 1 has 1 cell, but row 0 has 2'],
    [() => new FindGroup('XX\nX?'), 'Unknown symbol "?" at row 1, column 1'],
    [() => new FindGroup([[0, 3]]), 'row 0, column 1 must be 0, 1, 2, true or false, not 3'],
    [() => new FindGroup([[0], 1]), 'Row 1 must be an array'],
    [() => new FindGroup(null), 'A grid must be'],
    [() => new FindGroup('X'.repeat(4097)), 'to 4096, not 4097'],
    [() => new FindGroup('X', { neighbours: 8, order: 'URDL' }), 'only with 4 neighbours'],
    [() => new FindGroup('X', { neighbours: 6 }), '4 or 8, not 6'],
    [() => new FindGroup('X', { order: 'UUDL' }), 'not "UUDL"'],
    [() => new FindGroup('X').printGroups('toString'), 'The style must be'],
    [() => new FindGroup('X').sizeGroup(0.5, 0), 'whole numbers'],
  ])('names the cause of bad input %#', (call, message) => expect(call).toThrow(message));
});

describe('Table', () => {
  test('reproduces the four worked examples', () => {
    const table = sampleTable();
    expect([table.rawOutput(), table.prettyOutput()]).toEqual([TABLE_RAW, TABLE_PRETTY]);
    table.makeBorder();
    expect([table.rawOutput(), table.prettyOutput()]).toEqual([BORDER_RAW, BORDER_PRETTY]);
  });

  test('words its search results', () => {
    const table = sampleTable();
    expect(table.searchFirst(1)).toEqual({
      found: true,
      row: 0,
      col: 0,
      message: 'First 1 found at row 0, column 0',
    });
    expect(table.searchLast(0).message).toBe('Last 0 found at row 4, column 2');
    expect(table.searchLast(257)).toEqual({ found: false, message: '257 is not in the table' });
  });

  test('search, border and resizing agree with plain arrays', () => {
    fc.assert(
      fc.property(grids, fc.nat(2), side(140), side(6), (grid, target, rows, cols) => {
        const [height, width] = [grid.length, grid[0].length];
        const table = Table.from(grid);
        const indexOf = (hit) => (hit.found ? hit.row * width + hit.col : -1);
        expect(indexOf(table.searchFirst(target))).toBe(grid.flat().indexOf(target));
        expect(indexOf(table.searchLast(target))).toBe(grid.flat().lastIndexOf(target));

        table.expand(Math.max(rows, height), Math.max(cols, width));
        table.shrink(rows, cols);
        const build = (valueAt) =>
          Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => valueAt(r, c)));
        expect(table.toArray()).toEqual(build((r, c) => grid[r]?.[c] ?? 0));

        table.makeBorder();
        const inside = (r, c) => r > 0 && c > 0 && r < rows - 1 && c < cols - 1;
        expect(table.toArray()).toEqual(build((r, c) => (inside(r, c) ? (grid[r]?.[c] ?? 0) : 2)));
      }),
    );
  });

  test('a seed gives the same table in every release', () => {
    const table = new Table(3, 5);
    table.randomize(0.5, 42);
    expect(table.rawOutput()).toBe('0 1 0 0 1\n0 1 0 0 1\n1 0 0 1 1\n');
  });

  test('probabilities 0 and 1 are certain, and init starts afresh', () => {
    const table = new Table(2);
    table.randomize(1);
    expect(table.rawOutput()).toBe('1 1\n1 1\n');
    table.init(1, 3);
    expect(table.rawOutput()).toBe('0 0 0\n');
    table.randomize(0);
    expect(table.rawOutput()).toBe('0 0 0\n');
  });

  test.each([
    [(table) => table.expand(6, 4), 'Use shrink'],
    [(table) => table.shrink(6, 4), 'Use expand'],
    [(table) => table.shrink(0, 4), 'Rows must be a whole number from 1 to 4096, not 0'],
    [(table) => table.init(2, '3'), 'Columns must be a whole number from 1 to 4096, not "3"'],
    [(table) => table.randomize(NaN), 'probability'],
    [(table) => table.randomize(0.5, 2 ** 32), 'seed'],
    [(table) => table.searchFirst(1.5), 'target'],
  ])('bad call %# names the cause and changes nothing', (call, message) => {
    const table = sampleTable();
    expect(() => call(table)).toThrow(message);
    expect(table.rawOutput()).toBe(TABLE_RAW);
  });
});

describe('printUniformLines', () => {
  test.each(LINE_RUNS)('reproduces worked example %#', (run) => {
    const lines = run.split('\n');
    expect(printUniformLines(digits(lines.slice(1, 4)))).toBe(lines.slice(4).join('\n'));
  });

  test('agrees with plain arrays', () => {
    fc.assert(
      fc.property(grids, (grid) => {
        const lines = [
          ...grid.map((cells, row) => [`Row[${row + 1}]`, cells]),
          ...grid[0].map((_, col) => [`col[${col + 1}]`, grid.map((cells) => cells[col])]),
        ];
        if (grid.length === grid[0].length) {
          lines.push(['Diagonal-Forward', grid.map((cells, row) => cells[row])]);
          lines.push(['Diagonal-Backward', grid.map((cells, row) => cells.at(-1 - row))]);
        }
        const uniform = lines.filter(([, cells]) => new Set(cells).size === 1);
        expect(printUniformLines(grid)).toBe(
          uniform.map(([name, cells]) => `${name}: ${cells.join('')}\n`).join(''),
        );
      }),
      { numRuns: 300 },
    );
  });
});
