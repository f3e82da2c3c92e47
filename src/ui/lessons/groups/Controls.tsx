import type { ReactNode } from 'react';
import { nearestCell, onBoard } from '../../../engine/geometry.ts';
import { ORDERS, type Neighbours } from '../../../engine/neighbours.ts';
import { readPosition } from '../../../formats/numbers.ts';
import { describeOrder } from '../../../formats/words.ts';
import type { GroupStyle } from '../../../lessons/groups/print.ts';
import type { Settings } from '../../../lessons/settings.ts';
import { boardOf } from '../../../store/state.ts';
import { Choice } from '../../controls/Choice.tsx';
import { SettingField } from '../../controls/SettingField.tsx';
import { useActions, useGrid, useOption } from '../../storeContext.ts';

const NEIGHBOURS = [4, 8].map((count) => ({ value: count as Neighbours, label: String(count) }));

const ORDER_OPTIONS = ORDERS.map((order) => (
  <option key={order} value={order}>
    {describeOrder(order)}
  </option>
));

export function NeighbourChoice(): ReactNode {
  const actions = useActions();
  return (
    <Choice
      label="Neighbours"
      showLabel
      options={NEIGHBOURS}
      value={useOption('neighbours')}
      onChange={(neighbours) => actions.changeSettings({ neighbours })}
    />
  );
}

export function OrderChoice(): ReactNode {
  const actions = useActions();
  const neighbours = useOption('neighbours');
  const order = useOption('order');
  return (
    <label className="field">
      <span>Order</span>
      <select
        value={order}
        disabled={neighbours === 8}
        onChange={(event) => actions.changeSettings({ order: event.target.value })}
      >
        {neighbours === 4 ? ORDER_OPTIONS : <option value={order}>clockwise from up</option>}
      </select>
    </label>
  );
}

export function AskedField(): ReactNode {
  const board = useGrid(boardOf);
  const { col, row } = nearestCell(board, useOption('asked'));
  const value = `${col},${row}`;
  function read(text: string): Partial<Settings> {
    const asked = readPosition(text);
    if (!onBoard(board, asked)) {
      throw new Error(
        `${asked.col},${asked.row} is off the board: columns go to ${board.cols - 1} and rows to ${board.rows - 1}.`,
      );
    }
    return { asked };
  }
  return <SettingField label="Size at" value={value} chars={Math.max(4, value.length)} read={read} />;
}

const STYLES: { value: GroupStyle; label: string }[] = [
  { value: 'sample', label: 'Sample run' },
  { value: 'braces', label: 'Braces' },
];

export function GroupsOptions(): ReactNode {
  const actions = useActions();
  return (
    <>
      <OrderChoice />
      <Choice
        label="Text style"
        showLabel
        options={STYLES}
        value={useOption('style')}
        onChange={(style) => actions.changeSettings({ style })}
      />
      <div className="row">
        <AskedField />
      </div>
    </>
  );
}
