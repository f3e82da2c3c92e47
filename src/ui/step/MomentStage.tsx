import { useEffect, useMemo, type ComponentProps, type ReactNode } from 'react';
import { nearestCell, type Position } from '../../engine/geometry.ts';
import { LAST_STEP } from '../../lessons/settings.ts';
import { eventsOfStep, type Moment } from '../../run/moment.ts';
import { questionOf } from '../../store/questions.ts';
import { narrationOf } from '../../store/stepping.ts';
import type { Scene, Scenes } from '../board/scene.ts';
import { ANSWERS_HIDDEN, hiddenScene, questionScene } from '../lessons/hiding.ts';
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
  const summary = useGrid((state) => (showAnswers ? (narrationOf(state)?.summary ?? '') : ANSWERS_HIDDEN));
  const question = useGrid(questionOf);
  const scenes = useMemo(() => {
    const { scene, beside } = scenesAt(question?.before ?? moment);
    if (showAnswers) return { scene, beside };
    const hide = (each: Scene, cell?: Position): Scene =>
      hiddenScene(question ? questionScene(each, cell) : each);
    return { scene: hide(scene, question?.cell), beside: beside && hide(beside) };
  }, [scenesAt, moment, question, showAnswers]);
  // An edit restarts the run, and must not pull the view away from where it was made.
  const follows = useGrid(({ step }) => step > 1 && step < LAST_STEP);
  useEffect(() => {
    const focus = focusOf(moment);
    if (focus && follows) actions.reveal(nearestCell(moment.replay.run.board, focus));
  }, [actions, moment, follows]);
  return <Stage {...scenes} summary={summary} {...stage} />;
}
