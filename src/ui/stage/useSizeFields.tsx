import { useEffect, type ReactNode } from 'react';
import type { Size } from '../../engine/geometry.ts';
import { readSide } from '../../formats/numbers.ts';
import { boardOf } from '../../store/state.ts';
import { Field, useDraft } from '../controls/Field.tsx';
import { useActions, useGrid } from '../storeContext.ts';

function sizeOrNull(read: () => Size): Size | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Rows and Columns, with what is typed previewed on the board. `read` throws if it is not a size. */
export function useSizeFields(): { fields: ReactNode; read(): Size } {
  const actions = useActions();
  const now = useGrid(boardOf);
  const [text, setText] = useDraft(`${now.rows}\n${now.cols}`);
  const [rowsText, colsText] = text.split('\n');
  const read = (): Size => ({ rows: readSide('Rows', rowsText), cols: readSide('Columns', colsText) });
  const { rows, cols } = sizeOrNull(read) ?? now;
  const differs = rows !== now.rows || cols !== now.cols;
  useEffect(() => {
    if (!differs) return;
    actions.previewSize({ rows, cols });
    return () => actions.previewSize(null);
  }, [actions, differs, rows, cols]);
  const fields = (
    <>
      <Field label="Rows" value={rowsText} onChange={(side) => setText(`${side}\n${colsText}`)} />
      <Field label="Columns" value={colsText} onChange={(side) => setText(`${rowsText}\n${side}`)} />
    </>
  );
  return { fields, read };
}
