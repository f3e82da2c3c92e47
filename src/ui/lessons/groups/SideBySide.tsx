import { useRef, type ReactNode } from 'react';
import { counted } from '../../../formats/words.ts';
import { greatestQueue, sidesAt } from '../../../lessons/groups/sideBySide.ts';
import { isLastStep, queueOf, type Moment } from '../../../run/moment.ts';
import { CallStack } from '../../step/CallStack.tsx';
import { JavaListing } from '../../step/JavaListing.tsx';
import { Queue } from '../../step/Queue.tsx';
import { Side } from '../../step/Side.tsx';
import { useSetting } from '../../storeContext.ts';
import { useRoomOnProjector } from '../../useRoom.ts';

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
  const box = useRef<HTMLDivElement>(null);
  const room = useRoomOnProjector(box);
  const [stackSize, queueSize] =
    useSetting('showAnswers') && isLastStep(moment)
      ? [
          `at most ${counted(recursion.replay.greatestDepth, 'call')}`,
          `at most ${counted(greatestQueue(queue.replay), 'cell')}`,
        ]
      : [counted(recursion.calls.length, 'call'), counted(queueOf(queue).length, 'cell')];
  return (
    <div className="two-sides tall">
      <Side label="The stack" heading={`Stack: ${stackSize}`} box={box}>
        <CallStack moment={recursion} brief room={room} />
      </Side>
      <Side label="The queue" heading={`Queue: ${queueSize}`}>
        <Queue moment={queue} />
      </Side>
    </div>
  );
}
