import { useMemo, type ReactNode } from 'react';
import type { Findings } from '../../check/report.ts';
import { sameBoard, type Board } from '../../engine/board.ts';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { finish } from '../../engine/work.ts';
import { analyse } from '../../lessons/analysis.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { boardOf, shownJudgement } from '../../store/state.ts';
import { viewOf } from '../lessons/views.ts';
import { PreviewBar } from '../stage/PreviewBar.tsx';
import { LessonStage, Stage } from '../stage/Stage.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { ClassTable } from './class/ClassTable.tsx';
import { withFault } from './faultMarks.ts';

function JudgedStage({ judgement, board }: { judgement: Findings; board: Board }): ReactNode {
  const actions = useActions();
  const own = useGrid((state) => state.history.present);
  const options = useGrid((state) => state.options);
  const ownAnalysis = useGrid((state) => state.analysis);
  const prepared = useGrid((state) => state.checked?.analysis);
  const showAnswers = useSetting('showAnswers');
  const isOwn = useMemo(() => sameBoard(board, own.board), [board, own]);
  const { scene, summary } = useMemo(() => {
    const { neighbours } = options;
    const analysis = finish(analyse({ lesson: judgement.lesson, board, neighbours }, prepared, ownAnalysis));
    const view = viewOf(
      analysis,
      { ...options, ...judgement.options },
      isOwn ? own.colouring : colouringOf(board, neighbours),
      showAnswers,
    );
    return { summary: view.summary, scene: withFault(view.scene, showAnswers ? judgement.fault : undefined) };
  }, [judgement, board, own, isOwn, options, prepared, ownAnalysis, showAnswers]);
  const { title } = lessonOf(judgement.lesson);
  const previewBar = (
    <PreviewBar
      text={
        isOwn
          ? `The board in your ${title} output, the same as your own`
          : `The board in your ${title} output; your own is unchanged`
      }
      onUse={
        isOwn
          ? undefined
          : () => actions.adoptBoard(board, { lesson: judgement.lesson, ...judgement.options })
      }
    />
  );
  return (
    <Stage scene={scene} summary={summary} previewBar={judgement.boardFromText ? previewBar : undefined} />
  );
}

export function CheckStage(): ReactNode {
  const judgement = useGrid(shownJudgement);
  const own = useGrid(boardOf);
  const marked = useGrid((state) => state.marked);
  const showAnswers = useSetting('showAnswers');
  if (marked?.onShow) return showAnswers ? <ClassTable marked={marked} /> : <LessonStage />;
  if (!judgement?.board) return <LessonStage />;
  return <JudgedStage judgement={judgement} board={judgement.boardFromText ? judgement.board : own} />;
}
