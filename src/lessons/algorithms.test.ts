import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardWith, toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { FindGroup, printUniformLines, Table } from '../library/index.ts';
import { JUMPS } from '../run/jumps.ts';
import { eventsSoFar, framesOf, momentAt } from '../run/moment.ts';
import { STEP_LIMIT } from '../run/recorder.ts';
import { stepReaching, stepsNoted } from '../run/replay.ts';
import { eventsOf, textOf } from '../run/run.ts';
import { boards, side } from '../testing/boards.ts';
import { ALGORITHMS, momentsOf, printedBy, replayWith } from '../testing/runs.ts';
import { FIND_GROUPS } from './groups/algorithms.ts';
import { GROUPS } from './groups/lesson.ts';
import { GROUPS_MISTAKES } from './groups/mistakes.ts';
import { DEFAULT_OPTIONS } from './settings.ts';
import { resizeGoal } from './table/resize.ts';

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
  .map((settings) => ({ ...DEFAULT_OPTIONS, ...settings }));

const asSets = (text) => text.split('\n').map((line) => line.match(/\d+,\d+/g)?.sort());

test("every run ends in the engine's own answer", () => {
  fc.assert(
    fc.property(small, anySettings, (board, settings) => {
      const { neighbours, order, style, target, asked, resizeTo } = settings;
      const end = (id) => {
        const { run } = replayWith(id, board, settings);
        const { boardAfter } = ALGORITHMS[id];
        return [boardAfter ? toArrays(boardAfter(run)) : run.result, printedBy(run)];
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
      const fresh = () => replayWith(id, board, settings);
      const shown = (replay, index) => {
        const moment = momentAt(replay, index);
        return {
          code: replay.run.source[moment.step.line],
          printed: textOf(eventsSoFar(moment, 'print')),
          frames: framesOf(moment),
          ...ALGORITHMS[id].narrate(moment, settings, {}),
        };
      };
      const walked = fresh();
      const forwards = Array.from(walked.steps, (_, index) => shown(walked, index));
      const index = pick % forwards.length;
      expect(shown(fresh(), index)).toEqual(forwards[index]);
      const backwards = fresh();
      for (let at = forwards.length - 1; at > index; at--) shown(backwards, at);
      expect(shown(backwards, index)).toEqual(forwards[index]);
      expect(
        forwards.every((step, at) => step.code && step.printed.startsWith(forwards[at - 1]?.printed ?? '')),
      ).toBe(true);
      expect(JSON.parse(JSON.stringify(walked.run.events.slice()))).toEqual(walked.run.events.slice());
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
      const replay = replayWith('find-groups', board);
      const describe = ({ call: { cell }, variables, waitingAt, returning }, index) =>
        `${cell.col},${cell.row} ${index === 0 ? (returning?.value ?? 'running') : `${variables.size} ${replay.run.source[waitingAt].split('// ')[1]}`}`;
      const stacks = momentsOf(replay).map((moment) => framesOf(moment).map(describe));
      expect(stacks.filter((frames) => frames.length > 0)).toEqual(moments);
    }),
  );
});

test('jumps land on the return, the next group and the picked cell', () => {
  const replay = replayWith('find-groups', boardFromSlashes(GROUPS.samples[0].rows));
  const whatAt = (index) => FIND_GROUPS.narrate(momentAt(replay, index), DEFAULT_OPTIONS, {}).what;
  const picked = stepReaching(replay, { col: 2, row: 2 });
  expect(whatAt(picked)).toBe('(2,2) is occupied and new');
  expect(whatAt(JUMPS.finishCall(momentAt(replay, picked)))).toBe('fill(2, 2) returns 4');
  expect(stepsNoted(replay, 'group-starts').map(whatAt)).toEqual([
    'Group 1 starts at (0,0)',
    'Group 2 starts at (5,5)',
    'Group 3 starts at (9,7)',
  ]);
});

const FULL = boardWith({ rows: 200, cols: 200 }, () => 1);

test('a full 200×200 board makes a stack 40,000 deep', () => {
  const replay = replayWith('find-groups', FULL);
  const last = eventsOf(replay.run, 'visit').at(-1).cell;
  expect(momentAt(replay, stepReaching(replay, last)).calls).toHaveLength(40_000);
  expect(replay.greatestDepth).toBe(40_001);
});

test('the longest right runs end within the step limit, and a mistake that would not is stopped', () => {
  const options = { ...DEFAULT_OPTIONS, neighbours: 8 };
  expect(['find-groups', 'queue'].map((id) => replayWith(id, FULL, options).run.ending)).toEqual([
    'returned',
    'returned',
  ]);
  const repeating = GROUPS_MISTAKES.find(({ id }) => id === 'repeats-groups');
  const { run, steps } = replayWith('find-groups', FULL, options, repeating);
  expect([run.ending, steps.length]).toEqual(['stopped', STEP_LIMIT]);
});

// A link names a step by its number, so these counts are a promise.
test.each(
  Object.entries({
    'find-groups': 198,
    'size-group': 43,
    queue: 201,
    'search-first': 2,
    'search-last': 2,
    expand: 12,
    shrink: 11,
    border: 20,
    lines: 144,
  }),
)('%s has %i steps on the first sample', (id, steps) =>
  expect(replayWith(id, boardFromSlashes(GROUPS.samples[0].rows)).steps).toHaveLength(steps),
);
