import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { unreadable } from '../check/report.ts';
import { cellAt, emptyBoard, sameBoard, withCells } from '../engine/board.ts';
import { GROUPS } from '../lessons/groups/lesson.ts';
import { replayProgram } from '../lessons/whatIf.ts';
import { testStore } from '../testing/store.ts';
import { pushEntry, startHistory } from './history.ts';
import { cellAtPoint, layOut, layoutOf } from './layout.ts';
import { boardOf, settingsOf } from './state.ts';
import { awaitsRun, momentOf, programOf } from './stepping.ts';
import { createGridStore } from './store.ts';

const row3 = (store) => [0, 1, 2].map((col) => cellAt(boardOf(store.getState()), { col, row: 3 }));

function drag(store) {
  store.actions.startStroke({ col: 0, row: 3 }, 1);
  store.actions.extendStroke([{ col: 1, row: 3 }]);
  store.actions.extendStroke([{ col: 2, row: 3 }]);
}

test('a stroke is one undo step, and brings its colours back', () => {
  const store = testStore();
  const start = store.getState().history.present;
  drag(store);
  store.actions.endStroke();
  store.actions.undo();
  expect(store.getState().history.present).toBe(start);
  store.actions.redo();
  expect(row3(store)).toEqual([1, 1, 1]);
});

test('an abandoned stroke leaves no trace', () => {
  const store = testStore();
  const { history } = store.getState();
  drag(store);
  store.actions.abandonStroke();
  expect(store.getState().history).toBe(history);
});

test('clearing an empty board is not a step to undo', () => {
  const store = testStore();
  store.actions.openEmpty({ rows: 2, cols: 2 });
  store.actions.openEmpty({ rows: 2, cols: 2 });
  expect(store.getState().history.past).toHaveLength(1);
});

test('a run starts over when the board or its options change, and not otherwise', () => {
  const store = testStore();
  const stepAfter = (change) => {
    store.actions.changeSettings({ step: 9 });
    change();
    return store.getState().step;
  };
  expect(
    [
      () => drag(store),
      () => store.actions.changeSettings({ neighbours: 8 }),
      () => store.actions.changeSettings({ panel: 'check' }),
    ].map(stepAfter),
  ).toEqual([1, 1, 9]);
});

test('Undo leaves alone the options that were changed after its action', () => {
  const store = testStore();
  const later = { style: 'braces', neighbours: 8, lesson: 'lines' };
  store.actions.openBoard(emptyBoard({ rows: 1, cols: 1 }), {
    source: { title: 'Other', kind: 'made' },
    settings: { lesson: 'table', target: 2 },
  });
  store.actions.changeSettings(later);
  store.actions.undo();
  expect(settingsOf(store.getState())).toMatchObject({ ...later, target: 1 });
  store.actions.redo();
  expect(settingsOf(store.getState())).toMatchObject({ ...later, target: 2 });
});

test.each([
  ['pick', 'Clear', ({ actions }) => actions.openEmpty({ rows: 10, cols: 10 })],
  ['move', 'Clear', ({ actions }) => actions.openEmpty({ rows: 10, cols: 10 })],
  ['move', 'fitting the board', ({ actions }) => actions.fit()],
])('the %s tool does not come back after %s', (tool, _, action) => {
  const store = testStore();
  store.actions.setViewport({ width: 500, height: 500, rows: 10, cols: 10 });
  store.actions.zoomBy(2);
  store.actions.chooseTool(tool);
  action(store);
  store.actions.zoomBy(2);
  expect(store.getState().tool).toBe('draw');
});

test('Undo takes back the settings that came with a board', () => {
  const store = testStore();
  store.actions.changeSettings({ neighbours: 8, mistake: 'never-marks' });
  store.actions.openBoard(emptyBoard({ rows: 1, cols: 1 }), {
    source: { title: 'Other', kind: 'made' },
    settings: { lesson: 'lines', neighbours: 4 },
  });
  store.actions.undo();
  expect(settingsOf(store.getState())).toMatchObject({
    lesson: 'groups',
    neighbours: 8,
    mistake: 'never-marks',
  });
  store.actions.redo();
  expect(settingsOf(store.getState())).toMatchObject({ lesson: 'lines', neighbours: 4 });
});

test.each([
  ['a stroke', drag],
  ['another board', (store) => store.actions.openEmpty({ rows: 2, cols: 2 })],
])('a board that is still being prepared gives way to %s', async (_, interrupt) => {
  const store = testStore();
  let ready = false;
  vi.spyOn(GROUPS, 'analyse').mockImplementationOnce(function* () {
    while (!ready) yield 0;
  });
  store.actions.openBoard(emptyBoard({ rows: 7, cols: 7 }), { source: { title: 'Slow', kind: 'made' } });
  expect(store.getState().progress).not.toBeNull();
  interrupt(store);
  const { history } = store.getState();
  ready = true;
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(store.getState()).toMatchObject({ history, progress: null });
});

test('undo is capped by the bytes that entries do not share', () => {
  const board = emptyBoard({ rows: 640, cols: 1000 });
  const depthAfter = (next) => {
    let history = startHistory({ board });
    for (let col = 0; col < 50; col++)
      history = pushEntry(history, { board: next(history.present.board, col) }, 1.5e6);
    return history.past.length;
  };
  expect(depthAfter((now, col) => withCells(now, [{ col, row: 0 }], 1))).toBe(22);
  expect(depthAfter((now) => emptyBoard(now))).toBe(2);
});

test('long work shows progress, and can be cancelled', async () => {
  const store = testStore();
  const done = vi.fn();
  function* endless() {
    for (;;) yield 0.5;
  }
  store.jobs.inSlices(endless(), { label: 'Working', done });
  expect(store.getState().progress).toMatchObject({ label: 'Working', fraction: 0.5 });
  store.actions.cancelJob();
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect([store.getState().progress, done.mock.calls]).toEqual([null, []]);
});

test('zooming keeps the cell under the pointer, and a revealed cell is in view', () => {
  const viewport = { width: 600, height: 600, rows: 4096, cols: 4096 };
  fc.assert(
    fc.property(fc.record({ x: fc.nat(599), y: fc.nat(599) }), fc.nat(4095), (point, index) => {
      const store = testStore();
      store.actions.setViewport(viewport);
      store.actions.zoomBy(100);
      const before = cellAtPoint(layoutOf(store.getState()), point);
      store.actions.zoomBy(2, point);
      const after = cellAtPoint(layoutOf(store.getState()), point);
      expect(Math.abs(after.col - before.col) + Math.abs(after.row - before.row)).toBeLessThanOrEqual(2);
      store.actions.reveal({ col: index, row: 4095 - index });
      const { col, cols } = layoutOf(store.getState()).visible;
      expect(index >= col && index < col + cols).toBe(true);
    }),
  );
  expect(layOut(viewport, null).visible).toEqual({ col: 0, row: 0, rows: 4096, cols: 4096 });
});

test('a slow task in the worker shows progress without a fraction, and cancelling it ends the worker', async () => {
  const end = vi.fn();
  const store = createGridStore(async () => ({
    tasks: { readText: () => new Promise(() => {}) },

    end,
  }));
  store.actions.importBoard('X_X');
  await expect.poll(() => store.getState().progress).toEqual({ label: 'Reading the board' });
  store.actions.cancelJob();
  await expect.poll(() => end.mock.calls.length).toBe(1);
  expect(store.getState().progress).toBeNull();
});

test('only the newest of two texts gets its verdict', async () => {
  const store = testStore();
  const verdicts = new Set();
  store.subscribe(({ checked }) => checked && verdicts.add(checked.report.verdict));
  for (const count of [7, 3]) {
    store.actions.setProgramOutput(`Number of groups is: ${count}`);
    store.actions.checkProgramOutput();
  }
  await expect.poll(() => [...verdicts]).toEqual(['equivalent']);
});

test('the state is plain data, also with an offer and a verdict in it', async () => {
  const store = testStore();
  store.actions.setProgramOutput('Number of groups is: 7');
  store.actions.checkProgramOutput();
  store.actions.importBoard('XXX\nX\nXXX');
  await expect.poll(() => store.getState().notice?.offer && store.getState().checked).toBeTruthy();
  expect(structuredClone(store.getState())).toEqual(store.getState());
});

test('swapping symbols goes on with the same piece of work', async () => {
  const store = testStore();
  store.actions.importBoard('XX_\n_X_');
  await expect.poll(() => store.getState().notice?.offer).toBeDefined();
  const before = store.getState().history.present;
  store.actions.acceptOffer(store.getState().notice.offer);
  const { source, board } = store.getState().history.present;
  expect([source === before.source, sameBoard(board, before.board)]).toEqual([true, false]);
});

test('a verdict that is out of date goes, even if newer checks keep replacing each other', async () => {
  const store = createGridStore(async () => ({
    tasks: { checkOutput: () => new Promise(() => {}) },
    end() {},
  }));
  store.actions.showJudgement(unreadable('Old'), 0);
  store.actions.setProgramOutput('New');
  const again = setInterval(store.actions.checkProgramOutput, 20);
  await expect
    .poll(() => store.getState().checked)
    .toBeNull()
    .finally(() => clearInterval(again));
});

test.each(['find-groups', 'queue', 'side-by-side'])(
  'a long run of %s comes from the worker whole, and an edit drops it',
  async (algorithm) => {
    const store = testStore();
    await store.actions.openLink(
      `algorithm=${algorithm}&step=12000&board=${Array(50).fill('X'.repeat(50)).join('/')}`,
    );
    const state = store.getState();
    expect([awaitsRun(state), momentOf(state).index]).toEqual([true, 0]);
    const direct = replayProgram(programOf(state), boardOf(state), state.options);
    store.actions.recordLongRun(programOf(state));
    await expect
      .poll(() => momentOf(store.getState()).index, { timeout: 30_000 })
      .toBe(Math.min(12000, direct.steps.length) - 1);
    const eventsOf = ({ run, sides = [] }) => JSON.stringify([run.events.slice(), ...sides.map(eventsOf)]);
    expect(eventsOf(momentOf(store.getState()).replay) === eventsOf(direct)).toBe(true);
    drag(store);
    expect(awaitsRun(store.getState())).toBe(true);
  },
);

test('cancelling the recording of a long run leaves Step through', async () => {
  const store = createGridStore(async () => ({
    tasks: { recordRun: () => new Promise(() => {}) },
    end() {},
  }));
  store.actions.changeSettings({ panel: 'step' });
  store.actions.recordLongRun(programOf(store.getState()));
  await expect.poll(() => store.getState().progress).not.toBeNull();
  store.actions.cancelJob();
  expect(store.getState()).toMatchObject({ panel: 'output', progress: null });
});
