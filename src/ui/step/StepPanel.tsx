import type { ReactNode } from 'react';
import { describeSize } from '../../formats/words.ts';
import { ASSIGNMENTS } from '../../lessons/assignments.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { chosenAlgorithm } from '../../lessons/settings.ts';
import { isLastStep } from '../../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../../run/recorder.ts';
import { boardOf } from '../../store/state.ts';
import { algorithmOf, momentOf, narrationOf } from '../../store/stepping.ts';
import { Button } from '../controls/Button.tsx';
import { showIfChosen } from '../keys.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { JavaListing } from './JavaListing.tsx';
import { Memory } from './Memory.tsx';
import { stepViewsOf } from './stepViews.ts';
import { StepSlider, Transport } from './Transport.tsx';

export function StepPanel(): ReactNode {
  const actions = useActions();
  const moment = useGrid(momentOf);
  const size = useGrid((state) => describeSize(boardOf(state)));
  const algorithm = useGrid((state) => chosenAlgorithm(state));
  const { boardAfter } = useGrid(algorithmOf);
  const narration = useGrid(narrationOf);
  const { Options } = useGrid(stepViewsOf);
  const tooFastToHear = useGrid((state) => state.playing && state.speed > 1);
  const lesson = useSetting('lesson');
  const showJava = useSetting('showJava');
  if (!moment) {
    return (
      <p role="alert">
        Stepping works on boards up to {MAX_STEPPED_SIDE}×{MAX_STEPPED_SIDE}, and this one has {size}. Make it
        smaller, or choose an example.
      </p>
    );
  }
  return (
    <>
      <div className="row spread">
        <select
          aria-label="Algorithm"
          className="algorithm"
          value={algorithm}
          onChange={(event) => actions.changeSettings({ algorithm: event.target.value })}
        >
          {lessonOf(lesson).algorithms.map((id) => (
            <option key={id} value={id}>
              {ASSIGNMENTS[lesson].algorithms[id].title}
            </option>
          ))}
        </select>
        <Transport moment={moment} />
      </div>
      <div className="row timeline">
        <StepSlider moment={moment} />
        {Options && <Options algorithm={algorithm} />}
      </div>
      <p ref={showIfChosen} className="sentence" aria-live={tooFastToHear ? 'off' : 'polite'} aria-atomic>
        <strong>{narration?.what}</strong>
        {narration?.why}
      </p>
      {showJava ? (
        <JavaListing moment={moment} />
      ) : (
        <p className="hint">The link that opened this tab leaves the Java out.</p>
      )}
      <Memory moment={moment} />
      {boardAfter && isLastStep(moment) && (
        <Button
          className="apply"
          label="Apply to my board"
          look="primary"
          onClick={() => actions.editBoard(boardAfter(moment.replay.run))}
        />
      )}
    </>
  );
}
