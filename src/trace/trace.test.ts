import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardWith, toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { FindGroup, printUniformLines, Table } from '../library/index.ts';
import { boards, side } from '../testing/boards.ts';
import { FIRST_SAMPLE } from '../text/firstSample.ts';
import { boardFromSlashes } from '../text/rows.ts';
import { DEFAULT_SETTINGS } from '../text/settings.ts';
import { ALGORITHMS, resizeGoal } from './algorithms.ts';

const small = boards({ rows: side(6), cols: side(6), twos: true });
const anySettings = fc
  .record({
    neighbours: fc.constantFrom(4, 8),
    order: fc.constantFrom(...ORDERS),
    style: fc.constantFrom('sample', 'braces'),
    target: fc.nat(3),
    asked: fc.record({ col: fc.nat(5), row: fc.nat(5) }),
    resizeTo: fc.record({ rows: side(8), cols: side(8) }),
  })
  .map((settings) => ({ ...DEFAULT_SETTINGS, ...settings }));

const stepsOf = (trace) => Array.from({ length: trace.length }, (_, index) => trace.at(index));
const stackOf = (frame) => (frame ? [frame, ...stackOf(frame.caller)] : []);
const asSets = (text) => text.split('\n').map((line) => line.match(/\d+,\d+/g)?.sort());

test("every trace ends in the engine's own answer", () => {
  fc.assert(
    fc.property(small, anySettings, (board, settings) => {
      const { neighbours, order, style, target, asked, resizeTo } = settings;
      const end = (id) => {
        const trace = ALGORITHMS[id].trace(board, settings);
        return [
          trace.result?.bands ? toArrays(trace.result) : trace.result,
          trace.at(trace.length - 1).printed,
        ];
      };
      const finder = new FindGroup(board, neighbours === 4 ? { order } : { neighbours });
      expect(end('find-groups')).toEqual([finder.numGroups(), finder.printGroups(style)]);
      expect(end('queue')[0]).toBe(finder.numGroups());
      expect(asSets(end('queue')[1])).toEqual(asSets(finder.printGroups()));
      expect(end('size-group')[0]).toBe(
        finder.sizeGroup(Math.min(asked.col, board.cols - 1), Math.min(asked.row, board.rows - 1)),
      );
      for (const [id, method] of [
        ['search-first', 'searchFirst'],
        ['search-last', 'searchLast'],
      ]) {
        const { found, message } = Table.from(board)[method](target);
        expect(end(id)).toEqual([found, `${message}\n`]);
      }
      for (const id of ['expand', 'shrink', 'border']) {
        const table = Table.from(board);
        const { rows, cols } = resizeGoal(board, id, resizeTo);
        if (id === 'border') table.makeBorder();
        else table[id](rows, cols);
        expect(end(id)).toEqual([table.toArray(), table.rawOutput()]);
      }
      expect(end('lines')[1]).toBe(printUniformLines(board));
    }),
  );
});

test.each(Object.keys(ALGORITHMS))('%s: seeking gives the same as walking, forwards or backwards', (id) => {
  fc.assert(
    fc.property(small, anySettings, fc.nat(), (board, settings, pick) => {
      const fresh = () => ALGORITHMS[id].trace(board, settings);
      const forwards = stepsOf(fresh());
      const index = pick % forwards.length;
      expect(fresh().at(index)).toEqual(forwards[index]);
      const backwards = fresh();
      for (let at = backwards.length - 1; at > index; at--) backwards.at(at);
      expect(backwards.at(index)).toEqual(forwards[index]);
      expect(
        forwards.every(
          (step, at) => step.listing[step.line] && step.printed.startsWith(forwards[at - 1]?.printed ?? ''),
        ),
      ).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test('each step shows the stack that a real recursion has at that moment', () => {
  fc.assert(
    fc.property(small, (board) => {
      const grid = toArrays(board);
      const stack = [];
      const moments = [];
      const note = (top) =>
        moments.push([top, ...stack.toReversed().map(({ at, size, name }) => `${at} ${size} ${name}`)]);
      function fill(col, row) {
        const call = { at: `${col},${row}`, size: 0 };
        if (grid[row]?.[col] === 1) {
          grid[row][col] = 0;
          call.size = 1;
          note(`${call.at} running`);
          stack.push(call);
          for (const [name, across, down] of [
            ['up', 0, -1],
            ['right', 1, 0],
            ['down', 0, 1],
            ['left', -1, 0],
          ]) {
            call.name = name;
            const added = fill(col + across, row + down);
            call.size += added;
          }
          stack.pop();
        }
        note(`${call.at} ${call.size}`);
        return call.size;
      }
      grid.forEach((cells, row) => cells.forEach((_, col) => grid[row][col] === 1 && fill(col, row)));
      const shown = stepsOf(ALGORITHMS['find-groups'].trace(board, DEFAULT_SETTINGS)).filter(
        ({ frame }) => frame,
      );
      const describe = ({ at, size, waitingOn, returns }, index) =>
        `${at.col},${at.row} ${index === 0 ? (returns ?? 'running') : `${size} ${waitingOn}`}`;
      expect(shown.map(({ frame }) => stackOf(frame).map(describe))).toEqual(moments);
    }),
  );
});

test('jumps land on the return, the next group and the picked cell', () => {
  const trace = ALGORITHMS['find-groups'].trace(boardFromSlashes(FIRST_SAMPLE.rows), DEFAULT_SETTINGS);
  const picked = trace.at(trace.stepReaching({ col: 2, row: 2 }));
  expect(picked.what).toBe('(2,2) is occupied and new');
  expect(trace.at(picked.finishAt).what).toBe('fill(2, 2) returns 4');
  expect(trace.groupStarts.map((index) => trace.at(index).what)).toEqual([
    'Group 1 starts at (0,0)',
    'Group 2 starts at (5,5)',
    'Group 3 starts at (9,7)',
  ]);
});

test('a full 200×200 board makes a stack 40,000 deep', () => {
  const trace = ALGORITHMS['find-groups'].trace(
    boardWith({ rows: 200, cols: 200 }, () => 1),
    DEFAULT_SETTINGS,
  );
  expect(trace.at(trace.stepReaching(trace.visits.at(-1))).frame.depth).toBe(40_000);
  expect(trace.greatestDepth).toBe(40_001);
});
