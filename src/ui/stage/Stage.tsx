import { useContext, useImperativeHandle, type ReactNode } from 'react';
import type { Position } from '../../engine/geometry.ts';
import { BoardArea } from '../board/BoardArea.tsx';
import type { Scenes } from '../board/scene.ts';
import { lessonViewOf, viewsOf } from '../lessons/views.ts';
import { Tucked } from '../present/Tucked.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { OnStageContext } from './onStage.ts';
import { StatusLine } from './StatusLine.tsx';
import { Toolbar } from './Toolbar.tsx';

interface Props extends Scenes {
  readonly summary: string;
  /** Takes the toolbar's place, for a board that is only being previewed and cannot be drawn on. */
  readonly previewBar?: ReactNode;
  /** Shown under the board. */
  readonly children?: ReactNode;
  onPick?(at: Position): void;
  /** While a question asks for a cell, a click answers it, whatever the tool. */
  onAnswer?(at: Position): void;
}

/** The board with its toolbar and status line. Each panel brings its own scene. */
export function Stage({ scene, beside, summary, previewBar, children, onPick, onAnswer }: Props): ReactNode {
  const hasBrushes = viewsOf(useSetting('lesson')).hasBrushes ?? false;
  const brush = useGrid((state) => (hasBrushes ? state.brush : 1));
  const canMove = useGrid((state) => state.camera !== null);
  const chosen = useGrid((state) => state.tool);
  const tool = (chosen === 'pick' && !onPick) || (chosen === 'move' && !canMove) ? 'draw' : chosen;
  useImperativeHandle(useContext(OnStageContext), () => ({ scene, beside }), [scene, beside]);
  return (
    <>
      {previewBar ?? (
        <Tucked>
          <Toolbar tool={tool} canPick={Boolean(onPick)} canMove={canMove} hasBrushes={hasBrushes} />
        </Tucked>
      )}
      <BoardArea
        scene={scene}
        beside={beside}
        gestures={
          onAnswer
            ? { tool: 'pick', brush, onPick: onAnswer }
            : { tool: previewBar ? null : tool, brush, onPick }
        }
      />
      {children}
      <StatusLine scene={scene} summary={summary} />
    </>
  );
}

export function LessonStage(): ReactNode {
  const actions = useActions();
  const { scene, summary } = useGrid(lessonViewOf);
  const { pick } = viewsOf(useSetting('lesson'));
  return (
    <Stage scene={scene} summary={summary} onPick={pick && ((at) => actions.changeSettings(pick(at)))} />
  );
}
