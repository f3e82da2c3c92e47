import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import { during, mapping, type Work } from '../../engine/work.ts';
import type { Model } from '../report.ts';
import { GROUPS_MODELS } from './models.ts';
import type { GroupsRun } from './parse.ts';
import { runProgram, type Outcome } from './program.ts';

/** The same for the same cells in any order. Two sums of mixed bits stand in for sorting a million cells. */
function setKey(cells: readonly Position[]): string {
  let [low, high] = [0, 0];
  for (const { col, row } of cells) {
    const mixed = Math.imul(col + 1, 0x9e3779b1) ^ Math.imul(row + 1, 0x85ebca6b);
    const stirred = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
    low = (low + (stirred ^ (stirred >>> 13))) | 0;
    high = (high + Math.imul(stirred ^ (stirred >>> 16), 0x297a2d39)) | 0;
  }
  return `${cells.length} ${low} ${high}`;
}

/** Each size costs every model a fill. */
const MOST_ANSWERS = 20;

type Match = 'in order' | 'out of order' | 'none';

function* matchingGroups(
  outcome: Outcome,
  keys: readonly string[],
  tally: ReadonlyMap<string, number>,
): Work<Match> {
  const used = new Map<string, number>();
  let [index, inOrder] = [0, true];
  const allPrinted = yield* outcome.everyGroup((cells) => {
    const key = setKey(cells);
    const times = (used.get(key) ?? 0) + 1;
    used.set(key, times);
    inOrder &&= key === keys[index];
    index++;
    return times <= (tally.get(key) ?? 0);
  });
  if (!allPrinted || index !== keys.length) return 'none';
  return inOrder ? 'in order' : 'out of order';
}

function* agreeing(outcome: Outcome, answers: GroupsRun['answers']): Work<boolean> {
  for (const { count, size } of answers.slice(0, MOST_ANSWERS)) {
    if (count !== undefined && count !== (yield* outcome.count())) return false;
    if (size && size.value !== (yield* outcome.sizeAt(size.at))) return false;
  }
  return true;
}

/** The models that give what was printed where a right program does not. */
export function* fittingModels(board: Board, neighbours: Neighbours, run: GroupsRun): Work<Model[]> {
  const tally = new Map<string, number>();
  const keys = yield* mapping(run.groups, ({ cells }) => {
    const key = setKey(cells);
    tally.set(key, (tally.get(key) ?? 0) + 1);
    return key;
  });
  function* matching(outcome: Outcome): Work<Match> {
    const match = keys.length > 0 ? yield* matchingGroups(outcome, keys, tally) : 'in order';
    return match !== 'none' && (yield* agreeing(outcome, run.answers)) ? match : 'none';
  }
  const right = yield* matching(runProgram(board, neighbours, {}));
  if (right === 'in order') return [];
  const fitting = [];
  for (const [index, model] of GROUPS_MODELS.entries()) {
    const done = index / GROUPS_MODELS.length;
    const match = yield* during(done, done, matching(model.run(board, neighbours)));
    if (match !== 'none' && match !== right) fitting.push(model);
    yield done;
  }
  return fitting;
}
