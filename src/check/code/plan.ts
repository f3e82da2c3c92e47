import { toArrays, type Board } from '../../engine/board.ts';
import type { Size } from '../../engine/geometry.ts';
import type { CodeLesson } from './codeLesson.ts';

/** On a larger board, a right program may run out of stack or time. */
export const MOST_OWN_CELLS = 4096;

export const OWN_TITLE = 'Your board';

export const cellCount = ({ rows, cols }: Size): number => rows * cols;

/** As the runner takes a board: `110/011`. */
export const slashedDigits = (board: Board): string =>
  toArrays(board)
    .map((row) => row.join(''))
    .join('/');

/**
 * A line for each case: its title, its board and its trials. The smallest go first, as the runner gives up on
 * a method that it has had to stop a few times.
 */
export function planOf(code: CodeLesson, own?: Board): string[] {
  const cases = code.plan().sort((a, b) => cellCount(a.board) - cellCount(b.board));
  if (own && cellCount(own) <= MOST_OWN_CELLS) cases.push(...code.planFor(own));
  return cases.map(({ title, board, trials }) =>
    [title.replaceAll(' ', '_'), slashedDigits(board), ...trials].join(' '),
  );
}
