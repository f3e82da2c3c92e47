import type { DOMAttributes, KeyboardEvent } from 'react';
import { cellAt, type Board } from '../../engine/board.ts';
import { cellsBetween, nearestCell, type Position } from '../../engine/geometry.ts';
import { layoutOf } from '../../store/layout.ts';
import { useGridStore } from '../storeContext.ts';
import type { Gestures } from './gestures.ts';

const LEAP = 10;

function destination(event: KeyboardEvent, { col, row }: Position, pageRows: number): Position | null {
  const far = event.ctrlKey || event.metaKey;
  const step = far ? LEAP : 1;
  switch (event.key) {
    case 'ArrowLeft':
      return { col: col - step, row };
    case 'ArrowRight':
      return { col: col + step, row };
    case 'ArrowUp':
      return { col, row: row - step };
    case 'ArrowDown':
      return { col, row: row + step };
    case 'Home':
      return { col: 0, row: far ? 0 : row };
    case 'End':
      return { col: Infinity, row: far ? Infinity : row };
    case 'PageUp':
      return { col, row: row - pageRows };
    case 'PageDown':
      return { col, row: row + pageRows };
    default:
      return null;
  }
}

function cellOfElement(element: EventTarget): Position | null {
  if (!(element instanceof Element) || element.getAttribute('role') !== 'gridcell') return null;
  const index = (holder: Element | null, name: string): number => Number(holder?.getAttribute(name)) - 1;
  return { col: index(element, 'aria-colindex'), row: index(element.parentElement, 'aria-rowindex') };
}

/** The keyboard and assistive technology on the board. Focus stays on the grid, with `aria-activedescendant`. */
export function useBoardKeys(board: Board, { tool, brush, onPick }: Gestures): DOMAttributes<HTMLElement> {
  const store = useGridStore();
  const { actions } = store;

  function moveTo(at: Position): void {
    actions.moveCursor(at);
    actions.pointAt(at);
    actions.reveal(at);
  }

  function press(at: Position): void {
    if (tool === 'pick') onPick?.(at);
    else if (tool) {
      actions.startStroke(at, brush);
      actions.endStroke();
    }
    moveTo(at);
  }

  return {
    onKeyDown(event) {
      if (event.altKey) return;
      const state = store.getState();
      const cursor = nearestCell(board, state.cursor);
      const wanted = destination(event, cursor, layoutOf(state).visible.rows);
      if (wanted) {
        const to = nearestCell(board, wanted);
        if (event.shiftKey && tool === 'draw') {
          if (!state.stroke) actions.startPainting(cellAt(board, cursor));
          actions.extendStroke(cellsBetween(cursor, to));
        }
        moveTo(to);
      } else if (event.key === ' ' || event.key === 'Enter') {
        if (!event.repeat) press(cursor);
      } else if (event.key === 'Escape' && state.stroke) actions.abandonStroke();
      else return;
      event.preventDefault();
    },
    onKeyUp: (event) => event.key === 'Shift' && actions.endStroke(),
    onFocus(event) {
      const at = cellOfElement(event.target);
      if (!at) return;
      actions.moveCursor(at);
      event.currentTarget.focus({ preventScroll: true });
    },
    onBlur(event) {
      if (event.currentTarget.contains(event.relatedTarget)) return;
      actions.endStroke();
      actions.pointAt(null);
    },
    onClick(event) {
      // A screen reader clicks without a pointer.
      const at = event.detail === 0 && cellOfElement(event.target);
      if (at) press(at);
    },
  };
}
