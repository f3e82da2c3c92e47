import { useMemo, type ReactNode } from 'react';
import type { Marking } from '../../../check/code/marking.ts';
import { colouringOf } from '../../../engine/groups/stableColours.ts';
import type { Neighbours } from '../../../engine/neighbours.ts';
import { finish } from '../../../engine/work.ts';
import { boardFromRows } from '../../../formats/rows.ts';
import { analyse } from '../../../lessons/analysis.ts';
import type { Marked } from '../../../store/state.ts';
import { viewOf } from '../../lessons/views.ts';
import { PreviewBar } from '../../stage/PreviewBar.tsx';
import { LessonStage, Stage } from '../../stage/Stage.tsx';
import { useActions, useGrid } from '../../storeContext.ts';
import { withFault } from '../faultMarks.ts';
import { ClassTable } from './ClassTable.tsx';

function CaseStage({
  marking,
  caseIndex,
  neighbours,
}: {
  marking: Marking;
  caseIndex: number;
  neighbours: Neighbours;
}): ReactNode {
  const actions = useActions();
  const options = useGrid((state) => state.options);
  const lesson = marking.lesson ?? '';
  const { title, rows, wrong } = marking.cases[caseIndex];
  const failing = caseIndex === marking.failingCase;
  const { scene, summary } = useMemo(() => {
    const board = boardFromRows(rows);
    const analysis = finish(analyse({ lesson, board, neighbours }));
    const view = viewOf(analysis, { ...options, neighbours }, colouringOf(board, neighbours), true);
    return {
      summary: view.summary,
      scene: withFault(view.scene, { cells: failing ? marking.cells : [] }, true),
    };
  }, [lesson, rows, neighbours, options, failing, marking]);
  const previewBar = (
    <PreviewBar
      text={
        failing
          ? 'The smallest board tried on which your code goes wrong'
          : `${title}: ${wrong ? 'your code is wrong' : 'nothing wrong was found'} on this board`
      }
      onUse={() => actions.adoptBoard(scene.board, { lesson, neighbours, panel: 'output' })}
    />
  );
  return <Stage scene={scene} summary={summary} previewBar={previewBar} />;
}

/** The class's table, or the board that is chosen for one submission. */
export function ResultStage({ marked }: { marked: Marked }): ReactNode {
  const { chosen, neighbours } = marked;
  if (!chosen) return <ClassTable marked={marked} />;
  return chosen.marking.cases.length > 0 ? (
    <CaseStage {...chosen} neighbours={neighbours} />
  ) : (
    <LessonStage />
  );
}
