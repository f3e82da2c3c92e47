import type { Board } from '../../engine/board.ts';
import { findGroups } from '../../engine/groups/label.ts';
import { ORDERS } from '../../engine/neighbours.ts';
import { wholeText } from '../../formats/printout.ts';
import type { Assignment } from '../assignment.ts';
import { FIND_BY_QUEUE, FIND_GROUPS, SIZE_GROUP } from './algorithms.ts';
import type { GroupsFlaw } from './flaw.ts';
import { crashingMistakes } from './judge/fitting.ts';
import { judgeGroups } from './judge/judge.ts';
import { speaksOfGroups } from './judge/parse.ts';
import { lastPrintedBoard } from './judge/printedBoard.ts';
import { GROUPS, type GroupsOptions } from './lesson.ts';
import { GROUPS_MISTAKES } from './mistakes.ts';
import { printGroups } from './print.ts';
import { groupsOutput } from './program.ts';
import { askGroups } from './questions.ts';
import { SIDE_BY_SIDE } from './sideBySide.ts';
import { mainJava, testOutput } from './testProgram.ts';

/** How many different texts the 24 orders of four neighbours give. */
export function textsByOrder(board: Board): number {
  const groups = findGroups(board, 4);
  return new Set(ORDERS.map((order) => wholeText(printGroups(groups, order, 'braces')))).size;
}

export const GROUPS_ASSIGNMENT: Assignment<GroupsOptions, GroupsFlaw> = {
  algorithms: {
    'find-groups': FIND_GROUPS,
    'size-group': SIZE_GROUP,
    queue: FIND_BY_QUEUE,
    'side-by-side': SIDE_BY_SIDE,
  },
  ask: askGroups,
  mistakes: GROUPS_MISTAKES,
  output: groupsOutput,
  testBoards: ['X_XX__X/X__X_XX/XXXX___/____X_X/X_X___X', '__XX/X___/X__X/_X_X/XX__/_X_X', 'X__XX/____X'],
  testProgram: (boards, options) => ({
    name: 'Main.java',
    text: mainJava(boards, options),
    output: testOutput(boards, options),
    hint: "Main.java runs a student's FindGroup on these boards and on yours. Paste what it prints into Check.",
  }),
  markingAdvice(board, { neighbours }) {
    if (neighbours === 8) return;
    const texts = textsByOrder(board);
    return texts === 1
      ? 'Its expected text is the same for every neighbour order.'
      : `Its expected text depends on the neighbour order: the 24 orders give ${texts} different texts. Mark it with Check, not with a text diff.`;
  },
  judge: {
    lesson: GROUPS.id,
    expects: 'lines like "Group 1: {(0,0), (1,0)}" or "Number of groups is: 3"',
    recognises: speaksOfGroups,
    judge: judgeGroups,
    lastBoard: lastPrintedBoard,
    crashCauses: crashingMistakes,
  },
};
