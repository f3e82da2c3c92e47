import { cellAt, withCells, type Cell } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import { commit, editedEntry } from '../commit.ts';
import type { Context } from '../context.ts';
import { pushEntry } from '../history.ts';
import { boardOf } from '../state.ts';

// Pointer, touch and keyboard all draw through these.

/** A stroke paints with the brush, or erases if its first cell already holds that value. */
export function startStroke(store: Context, at: Position, brush: Cell): void {
  startPainting(store, cellAt(boardOf(store.getState()), at) === brush ? 0 : brush);
  store.setState({ cursor: at });
  extendStroke(store, [at]);
}

export function startPainting(store: Context, value: Cell): void {
  store.setState({ stroke: { value, before: store.getState().history } });
}

export function extendStroke(store: Context, cells: readonly Position[]): void {
  const state = store.getState();
  if (!state.stroke) return;
  const board = withCells(boardOf(state), cells, state.stroke.value);
  if (board !== boardOf(state)) commit(store, pushEntry(state.stroke.before, editedEntry(state, board)));
}

export function endStroke(store: Context): void {
  if (store.getState().stroke) store.setState({ stroke: null });
}

/** Takes the stroke back as if it had never begun. */
export function abandonStroke(store: Context): void {
  const { stroke } = store.getState();
  if (stroke) commit(store, stroke.before);
  endStroke(store);
}
