import { useEffect, type ReactNode } from 'react';
import type { Moment } from '../../run/moment.ts';
import { narrationOf } from '../../store/questions.ts';
import { showIfChosen, useShownOnChange } from '../keys.ts';
import { useGrid } from '../storeContext.ts';
import { Answering } from './Answering.tsx';
import { StepSlider, Transport } from './Transport.tsx';

/** The buttons and the slider that move through a run, and the sentence about this step. */
export function Timeline({ moment }: { moment: Moment }): ReactNode {
  const narration = useGrid(narrationOf);
  const tooFastToHear = useGrid((state) => state.playing && state.speed > 1);
  // A question and its answer must be seen, and so must a slide's step.
  const news = useGrid(
    ({ lecture, showAnswers, answered, step, playing }) =>
      (lecture || !showAnswers) && !playing && `${step} ${answered}`,
  );
  const sentence = useShownOnChange<HTMLParagraphElement>(news);
  useEffect(() => showIfChosen(sentence.current), [sentence]);
  return (
    <>
      <div className="row timeline">
        <Transport moment={moment} />
        <StepSlider moment={moment} />
      </div>
      <p
        ref={sentence}
        className="sentence"
        role="status"
        aria-label="This step"
        aria-live={tooFastToHear ? 'off' : 'polite'}
      >
        <strong>{narration?.what}</strong>
        {narration?.why.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </p>
      <Answering />
    </>
  );
}
