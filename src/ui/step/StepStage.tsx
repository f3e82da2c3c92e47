import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { nearestCell, type Position } from '../../engine/geometry.ts';
import { reveal } from '../../state/camera.ts';
import { changeSettings } from '../../state/changes.ts';
import { jumpTo, momentOf, type Moment } from '../../state/stepping.ts';
import { DEFAULT_SETTINGS } from '../../text/settings.ts';
import { chosenAlgorithm } from '../../trace/algorithms.ts';
import { LESSONS } from '../lessons/lessons.ts';
import { LessonStage, Stage } from '../stage/Stage.tsx';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { digitScenes, fillScene } from './stepScene.ts';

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

function MomentStage({ moment }: { moment: Moment }): ReactNode {
  const store = useGridStore();
  const { board, colouring } = useGrid((state) => state.history.present);
  const lesson = useSetting('lesson');
  const neighbours = useSetting('neighbours');
  const presenting = useSetting('view') === 'present';
  const finished = useMemo(
    () => LESSONS[lesson].view(board, { ...DEFAULT_SETTINGS, neighbours }, colouring).scene,
    [lesson, board, neighbours, colouring],
  );
  const scenes = useMemo(
    () =>
      lesson === 'groups'
        ? { scene: fillScene(finished, moment, presenting) }
        : digitScenes(board, finished.firstIndex, moment),
    [lesson, finished, board, moment, presenting],
  );
  const { index, step } = moment;
  const focus = step.current ?? step.area;
  useEffect(() => {
    // An edit restarts the run, and must not pull the view away from where it was made.
    if (focus && index > 0) reveal(store, nearestCell(board, focus));
  }, [store, board, focus, index]);

  function pick(at: Position): void {
    const reached = moment.trace.stepReaching(at);
    if (reached !== null) jumpTo(store, () => reached);
    else if (chosenAlgorithm(store.getState().settings) === 'size-group')
      changeSettings(store, { asked: at });
    else store.setState({ notice: { tone: 'info', text: 'This run never looks at that cell.' } });
  }
  return (
    <Stage {...scenes} summary={step.summary} onPick={pick}>
      <Printed text={step.printed} />
    </Stage>
  );
}

export function StepStage(): ReactNode {
  const moment = useGrid(momentOf);
  return moment ? <MomentStage moment={moment} /> : <LessonStage />;
}
