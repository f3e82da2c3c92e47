import type { ReactNode } from 'react';
import { MAX_SIDE } from '../../../engine/board.ts';
import { clamp, sameSize } from '../../../engine/geometry.ts';
import { makeBorder, resize } from '../../../engine/table.ts';
import { readTarget } from '../../../formats/numbers.ts';
import { boardOf } from '../../../store/state.ts';
import { Button } from '../../controls/Button.tsx';
import { SettingField } from '../../controls/SettingField.tsx';
import { useActions, useGrid, useOption } from '../../storeContext.ts';

export function TargetField(): ReactNode {
  const value = String(useOption('target'));
  return (
    <SettingField
      label="Search for"
      value={value}
      chars={Math.max(3, value.length)}
      read={(text) => ({ target: readTarget(text) })}
    />
  );
}

export const TableOptions = (): ReactNode => (
  <div className="row">
    <TargetField />
  </div>
);

export function TableControls(): ReactNode {
  const actions = useActions();
  const board = useGrid(boardOf);
  function resizing(label: string, title: string, change: number): ReactNode {
    const size = {
      rows: clamp(board.rows + change, 1, MAX_SIDE),
      cols: clamp(board.cols + change, 1, MAX_SIDE),
    };
    return (
      <Button
        label={label}
        title={title}
        look="outlined"
        inactive={sameSize(size, board)}
        onClick={() => actions.editBoard(resize(board, size))}
      />
    );
  }
  return (
    <>
      {resizing('Expand', 'Add a row and a column', 1)}
      {resizing('Shrink', 'Cut the last row and column', -1)}
      <Button label="Make border" look="outlined" onClick={() => actions.editBoard(makeBorder(board))} />
    </>
  );
}
