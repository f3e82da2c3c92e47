import type { Crash } from '../../../check/crash.ts';
import { canTryMistakes } from '../../../check/limits.ts';
import { causesOf, type CheckOptions, type FoundCause } from '../../../check/report.ts';
import type { Board } from '../../../engine/board.ts';
import { ORIGIN, type Position } from '../../../engine/geometry.ts';
import type { Neighbours } from '../../../engine/neighbours.ts';
import { initialValues } from '../../../formats/fields.ts';
import { coordinate } from '../../../formats/words.ts';
import { eventsOf, type Run } from '../../../run/run.ts';
import { mistakesWith, type Mistake } from '../../assignment.ts';
import type { GroupsFlaw, GroupsMethod } from '../flaw.ts';
import { GROUPS } from '../lesson.ts';
import { GROUPS_MISTAKES } from '../mistakes.ts';
import { runMethod } from '../program.ts';
import type { GroupsOutput } from './parse.ts';

/** Each size costs every mistake a fill. */
const MOST_ANSWERS = 20;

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

  function matchOf(mistake?: Mistake<GroupsFlaw>): 'in order' | 'out of order' | 'none' {
    const run = (method: GroupsMethod, asked = ORIGIN): Run =>
      runMethod(method, board, { ...options, asked }, mistake);
    if (sizes.some(({ at, value }) => run('sizeGroup', at).result !== value)) return 'none';
    if ([...counts].some((count) => run('numGroups').result !== count)) return 'none';
    if (keys.length === 0) return 'in order';
    const list = run('printGroups');
    const listed = printedGroups(list);
    if (list.ending !== 'returned' || listed.flat().length !== cellCount) return 'none';
    const own = listed.map(setKey);
    if (own.join() === keys.join()) return 'in order';
    return own.sort().join() === keys.toSorted().join() ? 'out of order' : 'none';
  }

  const right = matchOf();
  if (right === 'in order') return [];
  return mistakesWith(GROUPS_MISTAKES, options).filter(
    (mistake) => !['none', right].includes(matchOf(mistake)),
  );
}

/** The mistakes that end in this very exception on the board. */
export function crashingMistakes(
  board: Board,
  { neighbours }: CheckOptions,
  { exception, message }: Crash,
): FoundCause[] {
  const options = { ...initialValues(GROUPS.options), neighbours };
  const throwsIt = (mistake: Mistake<GroupsFlaw>): boolean =>
    eventsOf(runMethod('printGroups', board, options, mistake), 'throw').some(
      // Java 8 gives the index alone.
      (thrown) =>
        thrown.exception === exception &&
        (thrown.message === message || thrown.message?.startsWith(`Index ${message} `)),
    );
  return canTryMistakes(board) ? causesOf(mistakesWith(GROUPS_MISTAKES, options).filter(throwsIt)) : [];
}
