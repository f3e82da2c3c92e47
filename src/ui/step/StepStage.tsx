import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { nearestCell, type Position } from '../../engine/geometry.ts';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { memoLatest } from '../../engine/memo.ts';
import { finish } from '../../engine/work.ts';
import { analyse } from '../../lessons/analysis.ts';
import { eventsOfStep, type Moment } from '../../run/moment.ts';
import { stepReaching } from '../../run/replay.ts';
import { questionOf } from '../../store/questions.ts';
import type { State } from '../../store/state.ts';
import { awaitsRun, mistakeOf, momentOf, narrationOf, programOf } from '../../store/stepping.ts';
import type { Scene } from '../board/scene.ts';
import { ANSWERS_HIDDEN, hiddenScene, questionScene } from '../lessons/hiding.ts';
import type { StepContext } from '../lessons/lessonViews.ts';
import { PreviewBar } from '../stage/PreviewBar.tsx';
import { LessonStage, Stage } from '../stage/Stage.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { MistakeReport } from './MistakeReport.tsx';
import { Printed } from './Printed.tsx';
import { RecordingFinding } from './RecordingPanel.tsx';
import { stepViewsOf } from './stepViews.ts';

/** The cell that a step is about, or else the first that it wrote to. */
const focusOf = (moment: Moment): Position | undefined =>
  moment.cell ?? eventsOfStep(moment).find((event) => event.kind === 'write')?.cell;

const analyseRecording = memoLatest(
  ({ recording: { lesson, board }, neighbours }: NonNullable<State['watching']>) => ({
    result: finish(analyse({ lesson, board, neighbours })).result,
    colouring: colouringOf(board, neighbours),
  }),
);

/** The lesson's result and colours for the board that the run is on. */
const groundOf = ({
  watching,
  analysis,
  history,
}: State): Pick<StepContext<unknown>, 'result' | 'colouring'> =>
  watching ? analyseRecording(watching) : { result: analysis.result, colouring: history.present.colouring };

function MomentStage({ moment }: { moment: Moment }): ReactNode {
  const actions = useActions();
  const views = useGrid(stepViewsOf);
  const watching = useGrid((state) => state.watching);
  const { result, colouring } = useGrid(useShallow(groundOf));
  const { board } = moment.replay.run;
  const algorithm = useGrid((state) => (watching ? '' : programOf(state).algorithm));
  const options = useGrid((state) => state.options);
  const mistake = useGrid(mistakeOf);
  const Under = views.instead?.[algorithm]?.Under;
  const showAnswers = useSetting('showAnswers');
  const summary = useGrid((state) => (showAnswers ? (narrationOf(state)?.summary ?? '') : ANSWERS_HIDDEN));
  const question = useGrid(questionOf);
  const shown = question?.before ?? moment;
  const large = useSetting('view') === 'present';
  const scenes = useMemo(() => {
    const { scene, beside } = views.scenes(shown, { algorithm, options, result, colouring, large });
    if (showAnswers) return { scene, beside };
    const hide = (each: Scene, cell?: Position): Scene =>
      hiddenScene(question ? questionScene(each, cell) : each);
    return { scene: hide(scene, question?.cell), beside: beside && hide(beside) };
  }, [views, shown, question, showAnswers, algorithm, options, result, colouring, large]);
  const printed = Under ? <Under moment={shown} /> : <Printed moment={moment} />;
  useEffect(() => {
    const focus = focusOf(moment);
    // An edit restarts the run, and must not pull the view away from where it was made.
    if (focus && moment.index > 0) actions.reveal(nearestCell(board, focus));
  }, [actions, board, moment]);

  const waiting = useGrid(awaitsRun);
  function pick(at: Position): void {
    if (waiting) return;
    const reached = stepReaching(moment.replay, at);
    const asked = views.pickUnreached?.(algorithm, at);
    if (reached !== undefined) actions.goToStep(reached);
    else if (asked) actions.changeSettings(asked);
    else actions.inform('This run never looks at that cell.');
  }
  if (watching) {
    const previewBar = (
      <PreviewBar
        text="A recording of your code; your own board is unchanged"
        onUse={() => actions.adoptBoard(board, { panel: 'output', neighbours: watching.neighbours })}
      />
    );
    return (
      <Stage {...scenes} summary={summary} previewBar={previewBar}>
        <RecordingFinding moment={moment} recording={watching.recording} />
        {printed}
      </Stage>
    );
  }
  return (
    <Stage {...scenes} summary={summary} onPick={pick}>
      {mistake ? (
        <MistakeReport moment={moment} mistake={mistake}>
          {printed}
        </MistakeReport>
      ) : (
        printed
      )}
    </Stage>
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
  return moment ? <MomentStage moment={moment} /> : <LessonStage />;
}
