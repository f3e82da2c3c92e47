import type { ReactNode } from 'react';
import type { Scene } from './scene.ts';
import { Thumbnail } from './Thumbnail.tsx';

interface Props {
  readonly scene: Scene;
  readonly title: string;
  readonly size?: { readonly width: number; readonly height: number };
  readonly pressed?: boolean;
  onClick(): void;
}

/** One item of a list of boards to choose from. */
export function BoardCard({
  scene,
  title,
  size = { width: 132, height: 120 },
  pressed,
  onClick,
}: Props): ReactNode {
  return (
    <li>
      <button type="button" className="card" aria-pressed={pressed} onClick={onClick}>
        <Thumbnail scene={scene} {...size} />
        {title}
      </button>
    </li>
  );
}
