import { useMemo, type ReactNode } from 'react';
import { quote } from '../../engine/board.ts';
import { describeSize } from '../../formats/words.ts';
import { listingOf } from '../../run/listing.ts';
import { isLastStep, type Moment } from '../../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../../run/recorder.ts';
import { boardOf } from '../../store/state.ts';
import { algorithmOf, mistakeOf, momentOf, narrationOf, programOf } from '../../store/stepping.ts';
import { Button } from '../controls/Button.tsx';
import { Problem } from '../controls/Form.tsx';
import { showIfChosen } from '../keys.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { JavaListing } from './JavaListing.tsx';
import { Memory } from './Memory.tsx';
import { ProgramChoice } from './ProgramChoice.tsx';
import { stepViewsOf } from './stepViews.ts';
import { StepSlider, Transport } from './Transport.tsx';

function Code({ moment }: { moment: Moment }): ReactNode {
  const algorithm = useGrid(algorithmOf);
  const { algorithm: id } = useGrid(programOf);
  const options = useGrid((state) => state.options);
  const Instead = useGrid(stepViewsOf).instead?.[id]?.Code;
  const right = useMemo(() => listingOf(algorithm.java(options)).source, [algorithm, options]);
  const listing = Instead ? <Instead moment={moment} /> : <JavaListing moment={moment} right={right} />;
  return (
    <>
      {useSetting('showJava') ? (
        listing
      ) : (
        <p className="hint">The link that opened this tab leaves the Java out.</p>
      )}
      {!Instead && <Memory moment={moment} />}
    </>
  );
}

export function StepPanel(): ReactNode {
  const actions = useActions();
  const moment = useGrid(momentOf);
  const size = useGrid((state) => describeSize(boardOf(state)));
  const { algorithm, mistake: asked } = useGrid(programOf);
  const { title, boardAfter } = useGrid(algorithmOf);
  const mistake = useGrid(mistakeOf);
  const narration = useGrid(narrationOf);
  const { Options } = useGrid(stepViewsOf);
  const tooFastToHear = useGrid((state) => state.playing && state.speed > 1);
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
      <div className="row program">
        <ProgramChoice />
        {Options && <Options algorithm={algorithm} />}
      </div>
      {asked && !mistake && (
        <Problem
          text={`${title} has no mistake ${quote(asked)} with these options, so the right code is shown.`}
        />
      )}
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
        <strong>{narration?.what}</strong>
        {narration?.why}
      </p>
      <Code moment={moment} />
      {boardAfter && !mistake && isLastStep(moment) && (
        <Button
          className="apply"
          label="Apply to my board"
          look="primary"
          onClick={() => actions.applyResult(boardAfter(moment.replay.run), title)}
        />
      )}
    </>
  );
}
