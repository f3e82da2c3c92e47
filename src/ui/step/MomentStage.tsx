import { useEffect, useMemo, type ComponentProps, type ReactNode } from 'react';
import { nearestCell, type Position } from '../../engine/geometry.ts';
import { LAST_STEP } from '../../lessons/settings.ts';
import { eventsOfStep, type Moment } from '../../run/moment.ts';
import { askedAtStep, narrationOf, questionOf } from '../../store/questions.ts';
import type { Scene, Scenes } from '../board/scene.ts';
import { hiddenScene, questionScene, ringOn } from '../lessons/hiding.ts';
import { Stage } from '../stage/Stage.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';

/** The cell that a step is about, or else the first that it wrote to. */
const focusOf = (moment: Moment): Position | undefined =>
  moment.cell ?? eventsOfStep(moment).find((event) => event.kind === 'write')?.cell;

interface Props extends Pick<ComponentProps<typeof Stage>, 'previewBar' | 'onPick' | 'children'> {
  readonly moment: Moment;
  /** Draws a moment. While a step is a question, that is the one before it. */
  scenesAt(moment: Moment): Scenes;
}

/** The board at one step of a run, whether Gridwalk's or the user's. */
export function MomentStage({ moment, scenesAt, ...stage }: Props): ReactNode {
  const actions = useActions();
  const showAnswers = useSetting('showAnswers');
  const summary = useGrid((state) => narrationOf(state)?.summary ?? '');
  const question = useGrid(questionOf);
  const asked = useGrid(askedAtStep);
  const scenes = useMemo(() => {
    const { scene, beside } = scenesAt(question?.before ?? moment);
    if (showAnswers) return { scene, beside };
    const { cell, nameCell } = asked ?? {};
    // A cell that is asked for is ringed only afterwards, where the step does not show it anyway.
    const found = nameCell && cell && !moment.cell ? [ringOn(scene.board, cell)] : [];
    const hide = (each: Scene): Scene =>
      hiddenScene(
        question
          ? questionScene(each, nameCell ? undefined : cell)
          : { ...each, marks: [...each.marks, ...found] },
      );
    return { scene: hide(scene), beside: beside && hide(beside) };
  }, [scenesAt, moment, question, asked, showAnswers]);
  // An edit restarts the run, and must not pull the view away from where it was made.
  const follows = useGrid(({ step }) => step > 1 && step < LAST_STEP);
  useEffect(() => {
    const focus = focusOf(moment);
    if (focus && follows && !question?.nameCell) actions.reveal(nearestCell(moment.replay.run.board, focus));
  }, [actions, moment, follows, question]);
  const nameCell = question?.nameCell;
  const answer = nameCell && ((at: Position) => actions.setAnswered(true, nameCell(at)));
  return <Stage {...scenes} summary={summary} {...stage} onAnswer={answer} />;
}
