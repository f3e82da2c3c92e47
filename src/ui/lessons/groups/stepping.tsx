import { SlidersHorizontal } from 'lucide';
import type { Groups } from '../../../engine/groups/label.ts';
import { Popover } from '../../controls/Popover.tsx';
import type { StepViews } from '../lessonViews.ts';
import { AskedField, NeighbourControls } from './Controls.tsx';
import { fillScene } from './fillScene.ts';

export default {
  scenes: (moment, context) => ({ scene: fillScene(moment, context) }),
  landmark: { note: 'group-starts', label: 'Next group' },
  pickUnreached: (algorithm, asked) => (algorithm === 'size-group' ? { asked } : undefined),
  Options: ({ algorithm }) => (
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
  ),
} satisfies StepViews<Groups>;
