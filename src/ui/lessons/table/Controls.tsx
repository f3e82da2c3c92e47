import type { ReactNode } from 'react';
import { MAX_SIDE } from '../../../engine/board.ts';
import { clamp, sameSize } from '../../../engine/geometry.ts';
import { makeBorder, resizeBy, type Resizing } from '../../../engine/table.ts';
import { readTarget } from '../../../formats/numbers.ts';
import { boardOf } from '../../../store/state.ts';
import { Button } from '../../controls/Button.tsx';
import { LiveField } from '../../controls/Field.tsx';
import { Form } from '../../controls/Form.tsx';
import { SquareForm } from '../../stage/SquareForm.tsx';
import { useSizeFields } from '../../stage/useSizeFields.tsx';
import { useActions, useGridStore, useOption } from '../../storeContext.ts';

export function TargetField(): ReactNode {
  const actions = useActions();
  const value = String(useOption('target'));
  return (
    <LiveField
      label="Search for"
      value={value}
      chars={Math.max(3, value.length)}
      apply={(text) => actions.changeSettings({ target: readTarget(text) })}
    />
  );
}

export function TableControls(): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  const { fields, read } = useSizeFields();

  function resize(method: Resizing): void {
    const board = boardOf(store.getState());
    // With no new size typed, a click still does what its label says: by one row and one column.
    const next = (side: number): number => clamp(side + (method === 'expand' ? 1 : -1), 1, MAX_SIDE);
    const size = sameSize(read(), board) ? { rows: next(board.rows), cols: next(board.cols) } : read();
    actions.editBoard(resizeBy(method, board, size));
  }

  function resizeAsTyped(): void {
    const [board, typed] = [boardOf(store.getState()), read()];
    if (!sameSize(typed, board))
      resize(typed.rows <= board.rows && typed.cols <= board.cols ? 'shrink' : 'expand');
  }

  return (
    <>
      <div className="row spread">
        <SquareForm action="New" make={(size) => actions.openEmpty(size)} />
        <Button
          label="Make border"
          look="outlined"
          onClick={() => actions.editBoard(makeBorder(boardOf(store.getState())))}
        />
        <TargetField />
      </div>
      <Form submit={resizeAsTyped}>
        {(attempt) => (
          <>
            {fields}
            <div className="row">
              <Button label="Expand" look="outlined" onClick={attempt(() => resize('expand'))} />
              <Button label="Shrink" look="outlined" onClick={attempt(() => resize('shrink'))} />
            </div>
          </>
        )}
      </Form>
    </>
  );
}
