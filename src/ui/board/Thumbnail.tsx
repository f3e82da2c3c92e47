import type { ReactNode } from 'react';
import { layOut } from '../../store/layout.ts';
import { hiddenScene } from '../lessons/hiding.ts';
import { useSetting } from '../storeContext.ts';
import { Picture } from './Picture.tsx';
import type { Scene } from './scene.ts';

interface Props {
  readonly scene: Scene;
  readonly width: number;
  readonly height: number;
}

export function Thumbnail({ scene, width, height }: Props): ReactNode {
  const showAnswers = useSetting('showAnswers');
  const layout = layOut({ width, height, rows: scene.board.rows, cols: scene.board.cols }, null);
  return (
    <span className="thumbnail" style={{ width, height }}>
      <span
        className="board"
        style={{ left: layout.left, top: layout.top, width: layout.width, height: layout.height }}
      >
        <Picture scene={showAnswers ? scene : hiddenScene(scene)} layout={layout} />
      </span>
    </span>
  );
}
