import type { ReactNode } from 'react';
import { nearestCell, onBoard } from '../../../engine/geometry.ts';
import { ORDERS, type Neighbours } from '../../../engine/neighbours.ts';
import { readPosition } from '../../../formats/numbers.ts';
import { describeOrder } from '../../../formats/words.ts';
import type { GroupStyle } from '../../../lessons/groups/print.ts';
import { boardOf } from '../../../store/state.ts';
import { Choice } from '../../controls/Choice.tsx';
import { LiveField } from '../../controls/Field.tsx';
import { useActions, useGrid, useGridStore, useOption } from '../../storeContext.ts';

const NEIGHBOURS = [4, 8].map((count) => ({ value: count as Neighbours, label: String(count) }));

const ORDER_OPTIONS = ORDERS.map((order) => (
  <option key={order} value={order}>
    {describeOrder(order)}
  </option>
));

export function NeighbourControls(): ReactNode {
  const actions = useActions();
  const neighbours = useOption('neighbours');
  const order = useOption('order');
  return (
    <>
      <Choice
        label="Neighbours"
        showLabel
        options={NEIGHBOURS}
        value={neighbours}
        onChange={(count) => actions.changeSettings({ neighbours: count })}
      />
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
    </>
  );
}

export function AskedField(): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  const value = useGrid((state) => {
    const { col, row } = nearestCell(boardOf(state), state.options.asked);
    return `${col},${row}`;
  });
  function apply(text: string): void {
    const asked = readPosition(text);
    const { rows, cols } = boardOf(store.getState());
    if (!onBoard({ rows, cols }, asked)) {
      throw new Error(
        `${asked.col},${asked.row} is off the board: columns go to ${cols - 1} and rows to ${rows - 1}.`,
      );
    }
    actions.changeSettings({ asked });
  }
  return <LiveField label="Size at" value={value} chars={Math.max(4, value.length)} apply={apply} />;
}

export function GroupsControls(): ReactNode {
  return (
    <div className="row spread">
      <NeighbourControls />
      <AskedField />
    </div>
  );
}

const STYLES: { value: GroupStyle; label: string }[] = [
  { value: 'sample', label: 'Sample run' },
  { value: 'braces', label: 'Braces' },
];

export function StyleChoice(): ReactNode {
  const actions = useActions();
  return (
    <Choice
      label="Text style"
      options={STYLES}
      value={useOption('style')}
      onChange={(style) => actions.changeSettings({ style })}
    />
  );
}
