import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { cellAt, emptyBoard, withCells } from '../engine/board.ts';
import { cellAtPoint, layOut, layoutOf, reveal, zoomBy } from './camera.ts';
import { changeSettings, openBoard, redo, undo } from './changes.ts';
import { pushed, startHistory } from './history.ts';
import { runJob } from './jobs.ts';
import { openEmpty } from './newBoards.ts';
import { boardOf, createGridStore } from './store.ts';
import { abandonStroke, endStroke, extendStroke, startStroke } from './strokes.ts';

const row3 = (store) => [0, 1, 2].map((col) => cellAt(boardOf(store.getState()), { col, row: 3 }));

function drag(store) {
  startStroke(store, { col: 0, row: 3 }, 1);
  extendStroke(store, [{ col: 1, row: 3 }]);
  extendStroke(store, [{ col: 2, row: 3 }]);
}

test('a stroke is one undo step, and brings its colours back', () => {
  const store = createGridStore();
  const start = store.getState().history.present;
  drag(store);
  endStroke(store);
  undo(store);
  expect(store.getState().history.present).toBe(start);
  redo(store);
  expect(row3(store)).toEqual([1, 1, 1]);
});

test('an abandoned stroke leaves no trace', () => {
  const store = createGridStore();
  const { history } = store.getState();
  drag(store);
  abandonStroke(store);
  expect(store.getState().history).toBe(history);
});

test('clearing an empty board is not a step to undo', () => {
  const store = createGridStore();
  openEmpty(store, { rows: 2, cols: 2 });
  openEmpty(store, { rows: 2, cols: 2 });
  expect(store.getState().history.past).toHaveLength(1);
});

test('a run starts over when the board or its options change, and not otherwise', () => {
  const store = createGridStore();
  const stepAfter = (change) => {
    changeSettings(store, { step: 9 });
    change();
    return store.getState().settings.step;
  };
  expect(
    [
      () => drag(store),
      () => changeSettings(store, { neighbours: 8 }),
      () => changeSettings(store, { panel: 'check' }),
    ].map(stepAfter),
  ).toEqual([1, 1, 9]);
});

test('Undo brings an earlier piece of work back with its own settings', () => {
  const store = createGridStore();
  changeSettings(store, { neighbours: 8 });
  openBoard(store, emptyBoard({ rows: 1, cols: 1 }), {
    source: { title: 'Other', kind: 'made' },
    settings: { lesson: 'lines', neighbours: 4 },
  });
  undo(store);
  expect(store.getState().settings).toMatchObject({ lesson: 'groups', neighbours: 8 });
  redo(store);
  expect(store.getState().settings).toMatchObject({ lesson: 'lines', neighbours: 4 });
});

test.each([
  ['a stroke', drag],
  ['another board', (store) => openEmpty(store, { rows: 2, cols: 2 })],
])('a board that is still being prepared gives way to %s', async (_, interrupt) => {
  const store = createGridStore();
  let ready = false;
  function* slowly() {
    while (!ready) yield 0;
    return emptyBoard({ rows: 7, cols: 7 });
  }
  openBoard(store, slowly(), { source: { title: 'Slow', kind: 'made' } });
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
      history = pushed(history, { board: next(history.present.board, col) }, 1.5e6);
    return history.past.length;
  };
  expect(depthAfter((now, col) => withCells(now, [{ col, row: 0 }], 1))).toBe(22);
  expect(depthAfter((now) => emptyBoard(now))).toBe(2);
});

test('long work shows progress, and can be cancelled', async () => {
  const store = createGridStore();
  const done = vi.fn();
  function* endless() {
    for (;;) yield 0.5;
  }
  runJob(store, { label: 'Working', work: endless(), done });
  expect(store.getState().progress).toMatchObject({ label: 'Working', fraction: 0.5 });
  store.getState().progress.cancel();
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect([store.getState().progress, done.mock.calls]).toEqual([null, []]);
});

test('zooming keeps the cell under the pointer, and a revealed cell is in view', () => {
  const frame = { width: 600, height: 600, rows: 4096, cols: 4096 };
  fc.assert(
    fc.property(fc.record({ x: fc.nat(599), y: fc.nat(599) }), fc.nat(4095), (point, index) => {
      const store = createGridStore();
      store.setState({ frame });
      zoomBy(store, 100);
      const before = cellAtPoint(layoutOf(store), point);
      zoomBy(store, 2, point);
      const after = cellAtPoint(layoutOf(store), point);
      expect(Math.abs(after.col - before.col) + Math.abs(after.row - before.row)).toBeLessThanOrEqual(2);
      reveal(store, { col: index, row: 4095 - index });
      const { col, cols } = layoutOf(store).visible;
      expect(index >= col && index < col + cols).toBe(true);
    }),
  );
  expect(layOut(frame, null).visible).toEqual({ col: 0, row: 0, rows: 4096, cols: 4096 });
});
