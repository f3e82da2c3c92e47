import { useMemo, type ReactNode } from 'react';
import type { Fault, Judged } from '../../check/report.ts';
import { sameBoard, type Board } from '../../engine/board.ts';
import { onBoard } from '../../engine/geometry.ts';
import { changeSettings } from '../../state/changes.ts';
import { adoptBoard } from '../../state/checking.ts';
import { cellBox, type Mark } from '../../state/marks.ts';
import { Button } from '../controls/Button.tsx';
import { LESSONS, previewOf } from '../lessons/lessons.ts';
import { LessonStage, Stage } from '../stage/Stage.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';

function faultMarks(board: Board, fault: Fault | undefined): Mark[] {
  const cells = fault?.cells?.filter((at) => onBoard(board, at)) ?? [];
  if (cells.length > 40) return [{ kind: 'outline', tone: 'bad', cells }];
  const boxes = cells.map((at) => cellBox(at, 'bad'));
  return fault?.joined ? [{ kind: 'path', tone: 'bad', dashed: true, cells }, ...boxes] : boxes;
}

function JudgedStage({ run, board }: { run: Judged; board: Board }): ReactNode {
  const store = useGridStore();
  const own = useGrid((state) => state.history.present);
  const settings = useGrid((state) => state.settings);
  const isOwn = useMemo(() => sameBoard(board, own.board), [board, own]);
  const { scene, summary } = useMemo(() => {
    const asPrinted = {
      ...settings,
      lesson: run.lesson,
      asked: run.asked ?? settings.asked,
      target: run.target ?? settings.target,
    };
    const view = isOwn
      ? LESSONS[run.lesson].view(own.board, asPrinted, own.colouring)
      : previewOf(board, asPrinted);
    const wrong = faultMarks(board, run.fault);
    // The lesson's own boxes would compete with those that show the fault.
    const marks = [...view.scene.marks.filter(({ kind }) => kind !== 'box' || wrong.length === 0), ...wrong];
    return { summary: view.summary, scene: { ...view.scene, marks } };
  }, [run, board, own, isOwn, settings]);
  const { title } = LESSONS[run.lesson];
  const previewBar = (
    <div className="toolbar preview-bar">
      <p>
        {isOwn
          ? `The board in your ${title} output, the same as your own`
          : `The board in your ${title} output; your own is unchanged`}
      </p>
      {isOwn ? (
        <Button
          label="Step through it"
          look="outlined"
          onClick={() => changeSettings(store, { lesson: run.lesson, panel: 'step' })}
        />
      ) : (
        <Button label="Use this board" look="outlined" onClick={() => adoptBoard(store, run)} />
      )}
    </div>
  );
  return <Stage scene={scene} summary={summary} previewBar={run.boardFromText ? previewBar : undefined} />;
}

export function CheckStage(): ReactNode {
  const run = useGrid((state) => state.checked?.shown);
  const own = useGrid((state) => state.history.present.board);
  if (!run?.board) return <LessonStage />;
  return <JudgedStage run={run} board={run.boardFromText ? run.board : own} />;
}
