import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { checkOutput, FindGroup, printUniformLines, Table } from '../library/index.ts';
import { boards, recursiveGroups, side } from '../testing/boards.ts';
import { BORDER_PRETTY, LINE_RUNS } from '../testing/samples.ts';
import { SAMPLE, TABLE } from './testing/transcripts.ts';

const anyBoard = boards({ rows: side(12), cols: side(12) });
const cellText = ({ col, row }) => `(${col},${row})`;
const runOf = (board, groups, count, size) =>
  `${new FindGroup(board).printBoard()}${groups.map((cells, index) => `Group ${index + 1}: {${cells.map(cellText).join(', ')}}\n`).join('')}Number of groups is: ${count} and size of group at 3,0 is ${size}\n`;
const runs = { numRuns: 150 };

test('right groups in any order and style are never wrong', () => {
  fc.assert(
    fc.property(
      anyBoard,
      fc.constantFrom(...ORDERS, 8),
      fc.constantFrom('braces', 'sample'),
      (board, order, style) => {
        const options = order === 8 ? { neighbours: 8 } : { order };
        const finder = new FindGroup(board, options);
        const listing = finder.printGroups(style);
        const text = `${finder.printBoard()}${listing}Number of groups is: ${finder.numGroups()} and size of group at 3,0 is ${finder.sizeGroup(3, 0)}\n`;
        const byDefault = order === 8 || listing === new FindGroup(board).printGroups(style);
        expect(checkOutput(text, options).verdict).toBe(byDefault ? 'exact' : 'equivalent');
        const reversed = recursiveGroups(toArrays(board), options.neighbours).map((cells) => cells.reverse());
        expect(
          checkOutput(runOf(board, reversed, reversed.length, finder.sizeGroup(3, 0)), options).verdict,
        ).toMatch(/exact|equivalent/);
      },
    ),
    runs,
  );
});

test('groups with one thing changed are always wrong', () => {
  const changes = ['move', 'drop cell', 'repeat cell', 'drop group', 'repeat group', 'count', 'size'];
  fc.assert(
    fc.property(
      anyBoard,
      fc.constantFrom(...changes),
      fc.nat(),
      fc.constantFrom(-1, 1, 10),
      (board, change, pick, by) => {
        const groups = recursiveGroups(toArrays(board));
        // With its only group dropped, a run is just a partial paste.
        fc.pre(groups.length > (change === 'drop group' ? 1 : 0));
        const [count, size] = [groups.length, new FindGroup(board).sizeGroup(3, 0)];
        const cells = groups[pick % count];
        const index = pick % cells.length;
        if (change === 'move') cells[index] = { ...cells[index], col: cells[index].col + by };
        if (change === 'drop cell') cells.splice(index, 1);
        if (change === 'repeat cell') cells.push(cells[index]);
        if (change === 'drop group') groups.splice(pick % count, 1);
        if (change === 'repeat group') groups.push(cells);
        expect(
          checkOutput(
            runOf(board, groups, count + (change === 'count' ? by : 0), size + (change === 'size' ? by : 0)),
          ).verdict,
        ).toBe('wrong');
      },
    ),
    runs,
  );
});

test('right tables are exact, a changed place is wrong, and a changed cell is never passed', () => {
  fc.assert(
    fc.property(
      boards({ rows: side(6), cols: side(6), twos: true }),
      side(8),
      side(8),
      fc.nat(),
      (board, rows, cols, pick) => {
        const table = Table.from(board);
        const [raw, pretty] = [table.rawOutput(), table.prettyOutput()];
        const target = toArrays(board)[0][0];
        const searches = `${table.searchFirst(target).message}\n${table.searchLast(target).message}\n`;
        const grid = table.toArray();
        grid[pick % board.rows][pick % board.cols] = (grid[pick % board.rows][pick % board.cols] + 1) % 3;
        table.expand(Math.max(rows, board.rows), Math.max(cols, board.cols));
        table.shrink(rows, cols);
        const resized = table.rawOutput();
        table.makeBorder();
        expect(checkOutput(raw + pretty + searches + resized + table.prettyOutput()).verdict).toBe('exact');
        expect(checkOutput(raw + pretty + searches.replace('column 0', 'column 1')).verdict).toBe('wrong');
        const bordered = Table.from(board);
        bordered.makeBorder();
        fc.pre(bordered.rawOutput() !== Table.from(grid).rawOutput());
        expect(checkOutput(raw + Table.from(grid).prettyOutput()).complete).toBe(false);
      },
    ),
    runs,
  );
});

test('right lines in any order are never wrong, and one dropped or changed is', () => {
  const squares = side(4).chain((n) => boards({ rows: fc.constant(n), cols: fc.constant(n), twos: true }));
  fc.assert(
    fc.property(squares, fc.nat(), (board, pick) => {
      const head = `Enter grid size: ${board.rows}\n${toArrays(board)
        .map((row) => `${row.join('')}\n`)
        .join('')}`;
      const lines = printUniformLines(board).match(/.*\n/g) ?? [];
      const verdict = (all) => checkOutput(head + all.join('')).verdict;
      expect(verdict(lines)).toBe('exact');
      expect(verdict(lines.toReversed())).toBe(lines.length > 1 ? 'equivalent' : 'exact');
      fc.pre(lines.length > 0);
      const index = pick % lines.length;
      expect(verdict(lines.toSpliced(index, 1))).toBe('wrong');
      expect(
        verdict(
          lines.with(
            index,
            lines[index].replace(/\d\n/, (last) => `${(Number(last) + 1) % 3}\n`),
          ),
        ),
      ).toBe('wrong');
    }),
    runs,
  );
});

test('any mixture of lines gets a verdict, and only a wrong one has causes', () => {
  const line = fc.constantFrom(
    ...[SAMPLE, TABLE, BORDER_PRETTY, ...LINE_RUNS, 'java.lang.StackOverflowError\n3\n+--+\n|\n']
      .join('')
      .split('\n'),
  );
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 14 }),
      fc.option(anyBoard, { nil: undefined }),
      (lines, board) => {
        const { verdict, causes, message } = checkOutput(lines.join('\n'), { board });
        expect(message).toMatch(
          { exact: /^Exact/, equivalent: /^Right/, wrong: /^Wrong/, unreadable: /^Cannot read/ }[verdict],
        );
        expect(message).not.toMatch(/undefined|NaN|null|\n/);
        expect(verdict === 'wrong' || causes.length === 0).toBe(true);
      },
    ),
    { numRuns: 400 },
  );
});
