import type { Board } from '../engine/board.ts';
import { findingGroups, type Groups } from '../engine/groups/label.ts';
import { measure } from '../engine/groups/pieces.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { during, finish, type Work } from '../engine/work.ts';

// Only the latest labelling is kept: it makes the next edit cheap, and undo entries hold no labels.
let latest: Groups | undefined;

/** Labels and measures a board ahead of its drawing. */
export function* preparingGroups(board: Board, neighbours: Neighbours): Work<Groups> {
  if (latest?.board === board && latest.neighbours === neighbours) return latest;
  const groups = yield* during(0, 0.7, findingGroups(board, neighbours, latest));
  for (const [band, pieces] of groups.bands.entries()) {
    if (latest?.bands[band] === pieces) continue;
    measure(pieces);
    yield 0.7 + (0.3 * band) / groups.bands.length;
  }
  latest = groups;
  return groups;
}

export const groupsOf = (board: Board, neighbours: Neighbours): Groups =>
  finish(preparingGroups(board, neighbours));
