import type { ReactNode } from 'react';
import type { Moment } from '../../run/moment.ts';
import { questionOf } from '../../store/questions.ts';
import { narrationOf } from '../../store/stepping.ts';
import { showIfChosen } from '../keys.ts';
import { useGrid } from '../storeContext.ts';
import { StepSlider, Transport } from './Transport.tsx';

/** The buttons and the slider that move through a run, and the sentence about this step. */
export function Timeline({ moment }: { moment: Moment }): ReactNode {
  const narration = useGrid(narrationOf);
  const question = useGrid(questionOf);
  const tooFastToHear = useGrid((state) => state.playing && state.speed > 1);
  return (
    <>
      <div className="row timeline">
        <Transport moment={moment} />
        <StepSlider moment={moment} />
      </div>
      <p
        ref={showIfChosen}
        className="sentence"
        role="status"
        aria-label="This step"
        aria-live={tooFastToHear ? 'off' : 'polite'}
      >
        <strong>{question?.text ?? narration?.what}</strong>
        {!question &&
          narration?.why
            .split('`')
            .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </p>
    </>
  );
}
