import type { ReactNode } from 'react';
import { freshSeed } from '../../engine/random.ts';
import { openRandom } from '../../state/newBoards.ts';
import { useGridStore } from '../storeContext.ts';
import { SquareForm } from './SquareForm.tsx';

export function LinesControls(): ReactNode {
  const store = useGridStore();
  return <SquareForm action="Random" make={(size) => openRandom(store, size, 0.5, freshSeed())} />;
}
