import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { nearestCell, type Position } from '../../engine/geometry.ts';
import { chosenAlgorithm } from '../../lessons/settings.ts';
import { textOf } from '../../run/events.ts';
import { eventsOfStep, eventsSoFar, type Moment } from '../../run/moment.ts';
import { stepReaching } from '../../run/replay.ts';
import { momentOf, narrationOf } from '../../store/stepping.ts';
import { LessonStage, Stage } from '../stage/Stage.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { stepViewsOf } from './stepViews.ts';

/** Only the end of a long output is laid out. */
const TAIL = 1500;

function Printed({ text }: { text: string }): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [text]);
  return (
    <pre ref={box} className="code printed" role="region" aria-label="Printed so far" tabIndex={0}>
      {text.length > TAIL
        ? `…${text.slice(-TAIL)}`
        : text || <span className="hint">Nothing printed yet</span>}
    </pre>
  );
}

/** The cell that a step is about, or else the first that it wrote to. */
const focusOf = (moment: Moment): Position | undefined =>
  moment.cell ?? eventsOfStep(moment).find((event) => event.kind === 'write')?.cell;

function MomentStage({ moment }: { moment: Moment }): ReactNode {
  const actions = useActions();
  const views = useGrid(stepViewsOf);
  const { result } = useGrid((state) => state.analysis);
  const { board, colouring } = useGrid((state) => state.history.present);
  const algorithm = useGrid(chosenAlgorithm);
  const summary = useGrid(narrationOf)?.summary ?? '';
  const large = useSetting('view') === 'present';
  const scenes = useMemo(
    () => views.scenes(moment, { result, colouring, large }),
    [views, moment, result, colouring, large],
  );
  const printed = useMemo(() => textOf(eventsSoFar(moment, 'print').slice(-TAIL)), [moment]);
  useEffect(() => {
    const focus = focusOf(moment);
    // An edit restarts the run, and must not pull the view away from where it was made.
    if (focus && moment.index > 0) actions.reveal(nearestCell(board, focus));
  }, [actions, board, moment]);

  function pick(at: Position): void {
    const reached = stepReaching(moment.replay, at);
    const options = views.pickUnreached?.(algorithm, at);
    if (reached !== undefined) actions.goToStep(reached);
    else if (options) actions.changeSettings(options);
    else actions.inform('This run never looks at that cell.');
  }
  return (
    <Stage {...scenes} summary={summary} onPick={pick}>
      <Printed text={printed} />
    </Stage>
  );
}

export function StepStage(): ReactNode {
  const moment = useGrid(momentOf);
  return moment ? <MomentStage moment={moment} /> : <LessonStage />;
}
