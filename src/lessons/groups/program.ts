import type { Board } from '../../engine/board.ts';
import { nearestCell } from '../../engine/geometry.ts';
import { wholeText } from '../../formats/printout.ts';
import { exceptionText, terminalText, type Run } from '../../run/run.ts';
import { runAlgorithm, type Mistake } from '../assignment.ts';
import { FIND_GROUPS, SIZE_AT } from './algorithms.ts';
import type { GroupsFlaw, GroupsMethod } from './flaw.ts';
import type { GroupsOptions } from './lesson.ts';
import { answerText, printBoard } from './print.ts';

/** One method of a student's program. A mistake that is in other methods only leaves it right. */
export const runMethod = (
  method: GroupsMethod,
  board: Board,
  options: GroupsOptions,
  mistake?: Mistake<GroupsFlaw>,
  stepLimit?: number,
): Run =>
  runAlgorithm(
    method === 'sizeGroup' ? SIZE_AT : FIND_GROUPS,
    board,
    options,
    (mistake?.flaw.only?.includes(method) ?? true) ? mistake : undefined,
    stepLimit,
  );

/** What the assignment's main prints. */
export function groupsOutput(board: Board, options: GroupsOptions, mistake?: Mistake<GroupsFlaw>): string {
  const asked = nearestCell(board, options.asked);
  const run = (method: GroupsMethod): Run => runMethod(method, board, { ...options, asked }, mistake);
  const list = run('printGroups');
  const text = wholeText(printBoard(board)) + terminalText(list);
  if (list.ending !== 'returned') return text;
  const [count, size] = [run('numGroups'), run('sizeGroup')];
  const failed = [count, size].find(({ ending }) => ending !== 'returned');
  return (
    text +
    (failed ? exceptionText(failed) : `${answerText(Number(count.result), asked, Number(size.result))}\n`)
  );
}
