import type { Board } from '../../../engine/board.ts';
import { ORIGIN, type Position } from '../../../engine/geometry.ts';
import type { Neighbours } from '../../../engine/neighbours.ts';
import { initialValues } from '../../../formats/fields.ts';
import { coordinate } from '../../../formats/words.ts';
import type { Run } from '../../../run/events.ts';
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
  for (const event of run.events) {
    if (event.kind === 'step' && event.note === 'group-starts') groups.push([]);
    else if (event.kind === 'print' && event.cell) groups[groups.length - 1].push(event.cell);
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
