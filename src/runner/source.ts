import type { Board } from '../engine/board.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { joinRunner } from './join.ts';

const FILES = import.meta.glob<string>('./java/*.java', { query: '?raw', import: 'default', eager: true });

/** The text of Gridwalk.java. A board of more than `MOST_OWN_CELLS` cells is left out. */
export const runnerSource = (board: Board | undefined, neighbours: Neighbours): string =>
  joinRunner(FILES, board, neighbours);
