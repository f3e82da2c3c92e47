import type { Board } from '../engine/board.ts';
import { findingGroups, type Groups } from '../engine/groups/label.ts';
import { measuringGroups } from '../engine/groups/query.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { during, finish, type Work } from '../engine/work.ts';

// Only the latest labelling is kept: it makes the next edit cheap, and undo entries hold no labels.
let latest: Groups | undefined;

/** Labels and measures a board ahead of its drawing. */
export function* preparingGroups(board: Board, neighbours: Neighbours): Work<Groups> {
  if (latest?.board === board && latest.neighbours === neighbours) return latest;
  const groups = yield* during(0, 0.7, findingGroups(board, neighbours, latest));
  yield* during(0.7, 1, measuringGroups(groups, latest));
  latest = groups;
  return groups;
}

export const groupsOf = (board: Board, neighbours: Neighbours): Groups =>
  finish(preparingGroups(board, neighbours));
