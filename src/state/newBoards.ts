import { emptyBoard, sameBoard } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { randomising } from '../engine/random.ts';
import { openBoard } from './changes.ts';
import { boardOf, type Store } from './store.ts';

export function openEmpty(store: Store, size: Size): void {
  const board = emptyBoard(size);
  if (sameBoard(board, boardOf(store.getState()))) return;
  openBoard(store, board, { source: { title: 'New board', kind: 'made' } });
}

export function openRandom(store: Store, size: Size, density: number, seed: number): void {
  openBoard(store, randomising(size, density, seed), {
    source: { title: `Random ${density}, seed ${seed}`, kind: 'made' },
  });
}
