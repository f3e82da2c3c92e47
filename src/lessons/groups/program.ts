import type { Board } from '../../engine/board.ts';
import { nearestCell } from '../../engine/geometry.ts';
import { EXPORT_FORMS } from '../../formats/exportForms.ts';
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
): Run =>
  runAlgorithm(
    method === 'sizeGroup' ? SIZE_AT : FIND_GROUPS,
    board,
    options,
    (mistake?.flaw.only?.includes(method) ?? true) ? mistake : undefined,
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

/** Runs a student's FindGroup on the test boards. */
export function mainJava(boards: readonly Board[], { asked: { col, row } }: GroupsOptions): string {
  const strings = boards.map((board) =>
    wholeText(EXPORT_FORMS.string.print(board)).replace(/^.*\n|;\n$/g, ''),
  );
  return `// Compile this beside FindGroup.java, run it, and paste what it prints into Gridwalk's Check.
public class Main {
  static final String[] BOARDS = {
${strings.join(',\n\n')}
  };

  public static void main(String[] args) {
    for (int i = 0; i < BOARDS.length; i++) {
      System.out.println("Test board " + (i + 1));
      FindGroup finder = new FindGroup(BOARDS[i]);
      finder.printBoard();
      finder.printGroups();
      System.out.println("Number of groups is: " + finder.numGroups()
          + " and size of group at ${col},${row} is " + finder.sizeGroup(${col}, ${row}));
    }
  }
}
`;
}
