import { useCallback, useLayoutEffect, type ReactNode } from 'react';
import type { Position } from '../../engine/geometry.ts';
import type { Moment } from '../../run/moment.ts';
import { stepReaching } from '../../run/replay.ts';
import { questionOf } from '../../store/questions.ts';
import { awaitsRun, mistakeOf, momentOf, programOf } from '../../store/stepping.ts';
import { LessonStage } from '../stage/Stage.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { MistakeReport } from './MistakeReport.tsx';
import { MomentStage } from './MomentStage.tsx';
import { Printed } from './Printed.tsx';
import { stepViewsOf } from './stepViews.ts';

function AlgorithmStage({ moment }: { moment: Moment }): ReactNode {
  const actions = useActions();
  const views = useGrid(stepViewsOf);
  const result = useGrid((state) => state.analysis.result);
  const colouring = useGrid((state) => state.history.present.colouring);
  const { algorithm } = useGrid(programOf);
  const options = useGrid((state) => state.options);
  const mistake = useGrid(mistakeOf);
  const large = useSetting('view') === 'present';
  const scenesAt = useCallback(
    (shown: Moment) => views.scenes(shown, { algorithm, options, result, colouring, large }),
    [views, algorithm, options, result, colouring, large],
  );
  const Under = views.instead?.[algorithm]?.Under;
  const before = useGrid(questionOf)?.before;
  const printed = Under ? <Under moment={before ?? moment} /> : <Printed moment={moment} />;

  const waiting = useGrid(awaitsRun);
  function pick(at: Position): void {
    if (waiting) return;
    const reached = stepReaching(moment.replay, at);
    const asked = views.pickUnreached?.(algorithm, at);
    if (reached !== undefined) actions.goToStep(reached);
    else if (asked) actions.changeSettings(asked);
    else actions.inform('This run never looks at that cell.');
  }
  return (
    <MomentStage moment={moment} scenesAt={scenesAt} onPick={pick}>
      {mistake ? (
        <MistakeReport moment={moment} mistake={mistake}>
          {printed}
        </MistakeReport>
      ) : (
        printed
      )}
    </MomentStage>
  );
}

/** Has the worker record a long run, once the stroke that changes it has ended. */
function useLongRun(): void {
  const actions = useActions();
  const wanted = useGrid((state) => !state.stroke && awaitsRun(state));
  const program = useGrid(programOf);
  const replay = useGrid(momentOf)?.replay;
  useLayoutEffect(
    () => (wanted ? actions.recordLongRun(program) : undefined),
    [actions, wanted, program, replay],
  );
}

export function StepStage(): ReactNode {
  useLongRun();
  const moment = useGrid(momentOf);
  return moment ? <AlgorithmStage moment={moment} /> : <LessonStage />;
}
