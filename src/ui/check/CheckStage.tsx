import { useMemo, type ReactNode } from 'react';
import type { Fault, Findings } from '../../check/report.ts';
import { sameBoard, type Board } from '../../engine/board.ts';
import { onBoard } from '../../engine/geometry.ts';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { finish } from '../../engine/work.ts';
import { analyse } from '../../lessons/analysis.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { cellBox, type Mark } from '../../store/marks.ts';
import { boardOf, shownJudgement } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { viewOf } from '../lessons/views.ts';
import { LessonStage, Stage } from '../stage/Stage.tsx';
import { useActions, useGrid } from '../storeContext.ts';

function faultMarks(board: Board, fault: Fault | undefined): Mark[] {
  const cells = fault?.cells?.filter((at) => onBoard(board, at)) ?? [];
  if (cells.length > 40) return [{ kind: 'outline', tone: 'bad', cells }];
  const boxes = cells.map((at) => cellBox(at, 'bad'));
  return fault?.joined ? [{ kind: 'path', tone: 'bad', dashed: true, cells }, ...boxes] : boxes;
}

function JudgedStage({ judgement, board }: { judgement: Findings; board: Board }): ReactNode {
  const actions = useActions();
  const own = useGrid((state) => state.history.present);
  const options = useGrid((state) => state.options);
  const ownAnalysis = useGrid((state) => state.analysis);
  const prepared = useGrid((state) => state.checked?.analysis);
  const isOwn = useMemo(() => sameBoard(board, own.board), [board, own]);
  const { scene, summary } = useMemo(() => {
    const { neighbours } = options;
    const analysis = finish(analyse({ lesson: judgement.lesson, board, neighbours }, prepared, ownAnalysis));
    const view = viewOf(
      analysis,
      { ...options, ...judgement.options },
      isOwn ? own.colouring : colouringOf(board, neighbours),
    );
    const wrong = faultMarks(board, judgement.fault);
    // The lesson's own boxes would compete with those that show the fault.
    const marks = [...view.scene.marks.filter(({ kind }) => kind !== 'box' || wrong.length === 0), ...wrong];
    return { summary: view.summary, scene: { ...view.scene, marks } };
  }, [judgement, board, own, isOwn, options, prepared, ownAnalysis]);
  const { title } = lessonOf(judgement.lesson);
  const previewBar = (
    <div className="toolbar preview-bar">
      <p>
        {isOwn
          ? `The board in your ${title} output, the same as your own`
          : `The board in your ${title} output; your own is unchanged`}
      </p>
      {!isOwn && (
        <Button
          label="Use this board"
          look="outlined"
          onClick={() => actions.adoptBoard(board, { lesson: judgement.lesson, ...judgement.options })}
        />
      )}
    </div>
  );
  return (
    <Stage scene={scene} summary={summary} previewBar={judgement.boardFromText ? previewBar : undefined} />
  );
}

export function CheckStage(): ReactNode {
  const judgement = useGrid(shownJudgement);
  const own = useGrid(boardOf);
  if (!judgement?.board) return <LessonStage />;
  return <JudgedStage judgement={judgement} board={judgement.boardFromText ? judgement.board : own} />;
}
