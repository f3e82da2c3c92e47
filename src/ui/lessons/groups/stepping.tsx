import { SlidersHorizontal } from 'lucide';
import type { Groups } from '../../../engine/groups/label.ts';
import { sidesAt } from '../../../lessons/groups/sideBySide.ts';
import { Popover } from '../../controls/Popover.tsx';
import type { StepViews } from '../lessonViews.ts';
import { AskedField, NeighbourChoice, OrderChoice } from './Controls.tsx';
import { fillScene } from './fillScene.ts';
import { BothListings, StackAndQueue } from './SideBySide.tsx';

export default {
  scenes(moment, context) {
    if (context.algorithm !== 'side-by-side')
      return { scene: fillScene(moment, context.algorithm !== 'queue', context) };
    const { recursion, queue } = sidesAt(moment);
    return {
      scene: { ...fillScene(recursion, true, context), caption: 'Recursion' },
      beside: { ...fillScene(queue, false, context), caption: 'With a queue' },
    };
  },
  instead: { 'side-by-side': { Code: BothListings, Under: StackAndQueue } },
  nextSection: 'Next group',
  pickUnreached: (algorithm, asked) => (algorithm === 'size-group' ? { asked } : undefined),
  Options: ({ algorithm }) => (
    <>
      {algorithm === 'size-group' && <AskedField />}
      <Popover name="Neighbours" label="Neighbours" icon={SlidersHorizontal} iconOnly look="outlined">
        {() => (
          <div className="row">
            <NeighbourChoice />
            <OrderChoice />
          </div>
        )}
      </Popover>
    </>
  ),
} satisfies StepViews<Groups>;
