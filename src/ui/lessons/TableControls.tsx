import type { ReactNode } from 'react';
import { MAX_SIDE } from '../../engine/board.ts';
import { clamp, sameSize } from '../../engine/geometry.ts';
import { makeBorder, resizeBy, type Resizing } from '../../engine/table.ts';
import { changeSettings, editBoard } from '../../state/changes.ts';
import { openEmpty } from '../../state/newBoards.ts';
import { boardOf } from '../../state/store.ts';
import { readTarget } from '../../text/numbers.ts';
import { Button } from '../controls/Button.tsx';
import { LiveField, useAttempt } from '../controls/Field.tsx';
import { useGridStore, useSetting } from '../storeContext.ts';
import { SquareForm } from './SquareForm.tsx';
import { useSizeFields } from './useSizeFields.tsx';

export function TargetField(): ReactNode {
  const store = useGridStore();
  const value = String(useSetting('target'));
  return (
    <LiveField
      label="Search for"
      value={value}
      chars={Math.max(3, value.length)}
      apply={(text) => changeSettings(store, { target: readTarget(text) })}
    />
  );
}

export function TableControls(): ReactNode {
  const store = useGridStore();
  const { fields, read, typed } = useSizeFields();
  const { attempt, problem } = useAttempt();

  function resize(method: Resizing): void {
    const board = boardOf(store.getState());
    // With no new size typed, a click still does what its label says: by one row and one column.
    const next = (side: number): number => clamp(side + (method === 'expand' ? 1 : -1), 1, MAX_SIDE);
    attempt(() =>
      editBoard(
        store,
        resizeBy(
          method,
          board,
          sameSize(read(), board) ? { rows: next(board.rows), cols: next(board.cols) } : read(),
        ),
      ),
    );
  }

  function resizeAsTyped(): void {
    const board = boardOf(store.getState());
    if (typed && sameSize(typed, board)) return;
    resize(typed && typed.rows <= board.rows && typed.cols <= board.cols ? 'shrink' : 'expand');
  }

  return (
    <>
      <SquareForm action="New" make={(size) => openEmpty(store, size)}>
        <Button
          label="Make border"
          look="outlined"
          onClick={() => editBoard(store, makeBorder(boardOf(store.getState())))}
        />
        <TargetField />
      </SquareForm>
      <div
        className="row"
        onKeyDown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && resizeAsTyped()
        }
      >
        {fields}
        <div className="row">
          <Button label="Expand" look="outlined" onClick={() => resize('expand')} />
          <Button label="Shrink" look="outlined" onClick={() => resize('shrink')} />
        </div>
        {problem}
      </div>
    </>
  );
}
