import { Maximize, ZoomIn, ZoomOut } from 'lucide';
import { memo, type ReactNode } from 'react';
import { onBoard } from '../../engine/geometry.ts';
import { coordinate } from '../../formats/words.ts';
import { hasSteps } from '../../lessons/settings.ts';
import { canZoomIn } from '../../store/layout.ts';
import type { Scene } from '../board/scene.ts';
import { Button } from '../controls/Button.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';

export const ZOOM_STEP = 1.6;

const ZoomButtons = memo(function ZoomButtons() {
  const actions = useActions();
  const fitted = useGrid((state) => !state.camera);
  const closest = useGrid((state) => !canZoomIn(state.viewport, state.camera));
  const inLecture = useGrid((state) => state.lecture !== null);
  if (inLecture && fitted) return null;
  return (
    <div className="together zoom">
      <Button
        label="Zoom out"
        icon={ZoomOut}
        iconOnly
        inactive={fitted}
        onClick={() => actions.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        label="Fit the board"
        icon={Maximize}
        iconOnly
        inactive={fitted}
        onClick={() => actions.fit()}
      />
      <Button
        label="Zoom in"
        icon={ZoomIn}
        iconOnly
        inactive={closest}
        onClick={() => actions.zoomBy(ZOOM_STEP)}
      />
    </div>
  );
});

export function StatusLine({ scene, summary }: { scene: Scene; summary: string }): ReactNode {
  const at = useGrid(({ pointed }) => (pointed && onBoard(scene.board, pointed) ? pointed : null));
  // While stepping, the step's sentence is what a screen reader should hear.
  const stepping = hasSteps(useSetting('panel'));
  return (
    <div className="status-line">
      <p>
        <strong role="status" aria-label="Board summary" aria-live={stepping ? 'off' : undefined}>
          {summary}
        </strong>
        {!at && scene.legend && <span className="pointed-cell legend">{scene.legend}</span>}
        {at && (
          <span className="pointed-cell">
            <code>{scene.nameAt?.(at) ?? `${coordinate(at)} = board[${at.row}][${at.col}]`}</code>{' '}
            {scene.detail?.(at)}
          </span>
        )}
      </p>
      <ZoomButtons />
    </div>
  );
}
