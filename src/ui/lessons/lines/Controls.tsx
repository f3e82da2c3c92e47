import type { ReactNode } from 'react';
import { freshSeed } from '../../../engine/random.ts';
import { SquareForm } from '../../stage/SquareForm.tsx';
import { useActions } from '../../storeContext.ts';

export function LinesControls(): ReactNode {
  const actions = useActions();
  return <SquareForm action="Random" make={(size) => actions.openRandom(size, 0.5, freshSeed())} />;
}
