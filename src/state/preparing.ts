import type { Board } from '../engine/board.ts';
import { hasCalmColours } from '../engine/groups/calmColours.ts';
import { preparingLines } from '../engine/lines.ts';
import type { Work } from '../engine/work.ts';
import type { Settings } from '../text/settings.ts';
import { preparingGroups } from './groups.ts';

/** Does the slow part of showing a large board, so that drawing it finds the results waiting. */
export function* preparing(
  board: Board,
  { lesson, neighbours }: Pick<Settings, 'lesson' | 'neighbours'>,
): Work<void> {
  if (hasCalmColours(board)) return;
  if (lesson === 'groups') yield* preparingGroups(board, neighbours);
  if (lesson === 'lines') yield* preparingLines(board);
}
