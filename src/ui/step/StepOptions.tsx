import { SlidersHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import { checkResizing, type Resizing } from '../../engine/table.ts';
import { changeSettings } from '../../state/changes.ts';
import { boardOf } from '../../state/store.ts';
import { readSize, writeSize, type AlgorithmId } from '../../text/settings.ts';
import { resizeGoal } from '../../trace/algorithms.ts';
import { MAX_TRACED_SIDE } from '../../trace/trace.ts';
import { LiveField } from '../controls/Field.tsx';
import { Popover } from '../controls/Popover.tsx';
import { AskedField, NeighbourControls } from '../lessons/GroupsControls.tsx';
import { TargetField } from '../lessons/TableControls.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';

function NewSizeField({ method }: { method: Resizing }): ReactNode {
  const store = useGridStore();
  const value = useGrid((state) => writeSize(resizeGoal(boardOf(state), method, state.settings.resizeTo)));
  function apply(text: string): void {
    const resizeTo = readSize(text.replace(/[×X,]/, 'x'));
    checkResizing(method, boardOf(store.getState()), resizeTo);
    if (Math.max(resizeTo.rows, resizeTo.cols) > MAX_TRACED_SIDE)
      throw new Error(`Stepping goes up to ${MAX_TRACED_SIDE}×${MAX_TRACED_SIDE}.`);
    changeSettings(store, { resizeTo });
  }
  return <LiveField label="New size" title="rows x columns" value={value} chars={7} apply={apply} />;
}

/** What the chosen algorithm takes besides the board. */
export function StepOptions({ algorithm }: { algorithm: AlgorithmId }): ReactNode {
  if (algorithm === 'expand' || algorithm === 'shrink')
    return <NewSizeField key={algorithm} method={algorithm} />;
  if (algorithm === 'search-first' || algorithm === 'search-last') return <TargetField />;
  if (algorithm === 'border' || algorithm === 'lines') return null;
  return (
    <>
      {algorithm === 'size-group' && <AskedField />}
      <Popover name="Neighbours" label="Neighbours" icon={SlidersHorizontal}>
        {() => (
          <div className="row">
            <NeighbourControls />
          </div>
        )}
      </Popover>
    </>
  );
}
