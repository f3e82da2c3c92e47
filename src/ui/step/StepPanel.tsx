import { useMemo, type ReactNode } from 'react';
import { quote } from '../../engine/board.ts';
import { describeSize } from '../../formats/words.ts';
import { listingOf } from '../../run/listing.ts';
import { isLastStep, type Moment } from '../../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../../run/recorder.ts';
import { questionOf } from '../../store/questions.ts';
import { boardOf } from '../../store/state.ts';
import { algorithmOf, mistakeOf, momentOf, programOf } from '../../store/stepping.ts';
import { Button } from '../controls/Button.tsx';
import { Problem } from '../controls/Form.tsx';
import { Tucked } from '../present/Tucked.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { JavaListing } from './JavaListing.tsx';
import { Memory } from './Memory.tsx';
import { ProgramChoice } from './ProgramChoice.tsx';
import { stepViewsOf } from './stepViews.ts';
import { Timeline } from './Timeline.tsx';

function Code({ moment }: { moment: Moment }): ReactNode {
  const algorithm = useGrid(algorithmOf);
  const { algorithm: id } = useGrid(programOf);
  const options = useGrid((state) => state.options);
  const Instead = useGrid(stepViewsOf).instead?.[id]?.Code;
  const right = useMemo(() => listingOf(algorithm.java(options)).source, [algorithm, options]);
  // Marking the changed lines would give a hidden mistake away.
  const against = useSetting('showAnswers') ? right : undefined;
  const listing = Instead ? <Instead moment={moment} /> : <JavaListing moment={moment} right={against} />;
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
  const asking = useGrid(questionOf) !== null;

  const { Options } = useGrid(stepViewsOf);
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
      <Tucked>
        <div className="row program">
          <ProgramChoice />
          {Options && <Options algorithm={algorithm} />}
        </div>
      </Tucked>
      {asked && !mistake && (
        <Problem
          text={`${title} has no mistake ${quote(asked)} with these options, so the right code is shown.`}
        />
      )}
      <Timeline moment={moment} />
      <Code moment={moment} />
      {boardAfter && !mistake && !asking && isLastStep(moment) && (
        <Tucked>
          <Button
            className="apply"
            label="Apply to my board"
            look="primary"
            onClick={() => actions.applyResult(boardAfter(moment.replay.run), title)}
          />
        </Tucked>
      )}
    </>
  );
}
