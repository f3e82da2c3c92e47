import type { Cell } from '../../engine/board.ts';
import { samePosition, type Position, type Size } from '../../engine/geometry.ts';
import type { Context } from '../context.ts';
import type { Mark } from '../marks.ts';
import type { Tool } from '../state.ts';

export const chooseTool = (store: Context, tool: Tool): void => store.setState({ tool });

export const chooseBrush = (store: Context, brush: Cell): void => store.setState({ brush, tool: 'draw' });

export const moveCursor = (store: Context, cursor: Position): void => store.setState({ cursor });

/** Lights a cell, or else a mark, or nothing. */
export function pointAt(store: Context, pointed: Position | null, lit: Mark | null = null): void {
  const state = store.getState();
  if (!samePosition(pointed, state.pointed) || lit !== state.lit) store.setState({ pointed, lit });
}

export const previewSize = (store: Context, sizePreview: Size | null): void =>
  store.setState({ sizePreview, ...(sizePreview && { camera: null }) });
