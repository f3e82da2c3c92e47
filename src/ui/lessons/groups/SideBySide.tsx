import type { ReactNode } from 'react';
import { counted } from '../../../formats/words.ts';
import { greatestQueue, sidesAt } from '../../../lessons/groups/sideBySide.ts';
import { isLastStep, queueOf, type Moment } from '../../../run/moment.ts';
import { CallStack } from '../../step/CallStack.tsx';
import { JavaListing } from '../../step/JavaListing.tsx';
import { Queue } from '../../step/Queue.tsx';
import { useSetting } from '../../storeContext.ts';

export function BothListings({ moment }: { moment: Moment }): ReactNode {
  const { recursion, queue } = sidesAt(moment);
  return (
    <>
      <h2 className="listing-title">Recursion</h2>
      <JavaListing moment={recursion} label="Java of the recursion" showing="int fill" />
      <h2 className="listing-title">With a queue</h2>
      <JavaListing moment={queue} label="Java of the queue" showing="int fill" />
    </>
  );
}

export function StackAndQueue({ moment }: { moment: Moment }): ReactNode {
  const { recursion, queue } = sidesAt(moment);
  const [stackSize, queueSize] =
    useSetting('showAnswers') && isLastStep(moment)
      ? [
          `at most ${counted(recursion.replay.greatestDepth, 'call')}`,
          `at most ${counted(greatestQueue(queue.replay), 'cell')}`,
        ]
      : [counted(recursion.calls.length, 'call'), counted(queueOf(queue).length, 'cell')];
  return (
    <div className="two-sides tall">
      <section aria-label="The stack" tabIndex={0}>
        <h2>Stack: {stackSize}</h2>
        <CallStack moment={recursion} brief />
      </section>
      <section aria-label="The queue" tabIndex={0}>
        <h2>Queue: {queueSize}</h2>
        <Queue moment={queue} />
      </section>
    </div>
  );
}
