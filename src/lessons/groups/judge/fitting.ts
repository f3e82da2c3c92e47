import type { Crash } from '../../../check/crash.ts';
import { canTryMistakes } from '../../../check/limits.ts';
import { causesOf, type CheckOptions, type FoundCause } from '../../../check/report.ts';
import type { Board } from '../../../engine/board.ts';
import { nearestCell, ORIGIN, type Position } from '../../../engine/geometry.ts';
import type { Neighbours } from '../../../engine/neighbours.ts';
import { initialValues } from '../../../formats/fields.ts';
import { coordinate } from '../../../formats/words.ts';
import { STEP_LIMIT } from '../../../run/recorder.ts';
import { eventsOf, type Run } from '../../../run/run.ts';
import { mistakesWith, type Mistake } from '../../assignment.ts';
import type { GroupsFlaw, GroupsMethod } from '../flaw.ts';
import { GROUPS } from '../lesson.ts';
import { GROUPS_MISTAKES } from '../mistakes.ts';
import { runMethod } from '../program.ts';
import type { GroupsOutput } from './parse.ts';

/** Each size costs every mistake a fill. */
const MOST_ANSWERS = 20;

/** Enough steps to fill the board and to count `claimed` cells. A fill that unmarks its cells could go on for years. */
const stepLimitOn = ({ rows, cols }: Board, claimed = 0): number =>
  Math.min(STEP_LIMIT, 1000 + 30 * (rows * cols + claimed));

/** The same for the same cells in any order. */
const setKey = (cells: readonly Position[]): string => cells.map(coordinate).sort().join('');

function printedGroups(run: Run): Position[][] {
  const groups: Position[][] = [];
  for (const { text, cell } of eventsOf(run, 'print')) {
    if (cell) groups[groups.length - 1].push(cell);
    else if (text.startsWith('Group')) groups.push([]);
  }
  return groups;
}

/** The mistakes that give what was printed where a right program does not. */
export function fittingMistakes(
  board: Board,
  neighbours: Neighbours,
  { groups, answers }: GroupsOutput,
): Mistake<GroupsFlaw>[] {
  const options = { ...initialValues(GROUPS.options), neighbours };
  const keys = groups.map(({ cells }) => setKey(cells));
  const cellCount = groups.reduce((sum, { cells }) => sum + cells.length, 0);
  const counts = new Set(answers.flatMap(({ count }) => count ?? []));
  const sizes = answers.slice(0, MOST_ANSWERS).flatMap(({ size }) => size ?? []);

  const stepLimit = stepLimitOn(board, Math.max(cellCount, ...sizes.map(({ value }) => value)));

  const run = (method: GroupsMethod, mistake?: Mistake<GroupsFlaw>, asked = ORIGIN): Run =>
    runMethod(method, board, { ...options, asked }, mistake, stepLimit);

  const givesAnswers = (mistake?: Mistake<GroupsFlaw>): boolean =>
    sizes.every(({ at, value }) => run('sizeGroup', mistake, at).result === value) &&
    [...counts].every((count) => run('numGroups', mistake).result === count);

  function listMatch(mistake?: Mistake<GroupsFlaw>): 'in order' | 'out of order' | 'none' {
    if (keys.length === 0) return 'in order';
    const list = run('printGroups', mistake);
    const listed = printedGroups(list);
    if (list.ending !== 'returned' || listed.flat().length !== cellCount) return 'none';
    const own = listed.map(setKey);
    if (own.join() === keys.join()) return 'in order';
    return own.sort().join() === keys.toSorted().join() ? 'out of order' : 'none';
  }

  const mistakes = mistakesWith(GROUPS_MISTAKES, options);
  const right = listMatch();
  if (right === 'in order')
    return givesAnswers()
      ? []
      : mistakes.filter((mistake) => givesAnswers(mistake) && listMatch(mistake) !== 'none');
  // The other methods may be written in another way, so it is enough to explain the list.
  const explaining = mistakes.filter((mistake) => !['none', right].includes(listMatch(mistake)));
  const wholly = explaining.filter(givesAnswers);
  return wholly.length > 0 ? wholly : explaining;
}

/** The mistakes that end in this very exception on the board. */
export function crashingMistakes(
  board: Board,
  { neighbours }: CheckOptions,
  { exception, message }: Crash,
): FoundCause[] {
  const usual = initialValues(GROUPS.options);
  const options = { ...usual, asked: nearestCell(board, usual.asked), neighbours };
  const throwsIt = (mistake: Mistake<GroupsFlaw>): boolean =>
    (['printGroups', 'sizeGroup'] as const)
      .flatMap((method) => eventsOf(runMethod(method, board, options, mistake, stepLimitOn(board)), 'throw'))
      .some(
        // Java 8 gives the index alone.
        (thrown) =>
          thrown.exception === exception &&
          (thrown.message === message || thrown.message?.startsWith(`Index ${message} `)),
      );
  const modelled = exception === 'StackOverflowError' || exception.includes('IndexOutOfBounds');
  return modelled && canTryMistakes(board)
    ? causesOf(mistakesWith(GROUPS_MISTAKES, options).filter(throwsIt))
    : [];
}
