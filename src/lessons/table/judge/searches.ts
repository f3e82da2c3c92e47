import { canTryMistakes } from '../../../check/limits.ts';
import { causesOf, type Fault, type FoundCause } from '../../../check/report.ts';
import { cellAt, type Board } from '../../../engine/board.ts';
import { onBoard, samePosition, transposed, type Position } from '../../../engine/geometry.ts';
import { memoByIdentity } from '../../../engine/memo.ts';
import { stepFrom } from '../../../engine/neighbours.ts';
import { search, type SearchEnd } from '../../../engine/table.ts';
import { rowAndColumn } from '../../../formats/words.ts';
import { eventsOf } from '../../../run/run.ts';
import { TABLE_MISTAKES, type TableMistake } from '../mistakes.ts';
import { searchMessage } from '../print.ts';
import { runSearch } from '../program.ts';
import type { Message } from './messages.ts';

const VALUES = [0, 1, 2];

const searchIn = memoByIdentity((board: Board) => {
  const hits = new Map<string, Position | null>();
  return (end: SearchEnd, target: number): Position | null => {
    if (!hits.has(end + target)) hits.set(end + target, search(board, end, target));
    return hits.get(end + target) ?? null;
  };
});

/** `first` is what the message counts its rows and columns from. */
export function isRightAbout(board: Board, { end, hit }: Message, target: number, first = 0): boolean {
  if (typeof hit === 'boolean') return hit === (searchIn(board)('first', target) !== null);
  return (
    end !== undefined &&
    samePosition(searchIn(board)(end, target), stepFrom(hit, { col: -first, row: -first }))
  );
}

/** Whether there is any way to read the message that makes it right about one of the tables. */
export function mayBeRight(tables: readonly Board[], message: Message): boolean {
  const { end, target, hit, eitherWay } = message;
  // Without its target "not found" may well be right, and without first or last so may any place.
  if (typeof hit === 'boolean' ? target === undefined : !end) return true;
  const readings =
    typeof hit === 'object' && eitherWay ? [message, { ...message, hit: transposed(hit) }] : [message];
  return tables.some((board) =>
    readings.some((reading) =>
      (target === undefined ? VALUES : [target]).some((each) =>
        [0, 1].some((first) => isRightAbout(board, reading, each, first)),
      ),
    ),
  );
}

export const rightMessage = (board: Board, { end = 'first', target, likelyTarget }: Message): string =>
  searchMessage(end, target ?? likelyTarget, searchIn(board)(end, target ?? likelyTarget));

export function searchFault(board: Board, { printed, end = 'first', hit, ...message }: Message): Fault {
  const target = message.target ?? message.likelyTarget;
  const right = searchIn(board)(end, target);
  const truth = right ? `it is at ${rowAndColumn(right)}` : `the table has no ${target}`;
  const fault = {
    headline: `the search for ${target} is wrong`,
    cells: [hit, right]
      .filter((at) => typeof at === 'object' && at !== null)
      .filter((at) => onBoard(board, at)),
    lines: [printed.line],
    method: { settings: { algorithm: `search-${end}`, target } },
  };
  if (typeof hit === 'boolean')
    return {
      ...fault,
      sentence: `You say that ${target} is ${hit ? '' : 'not '}in the table, but ${truth}.`,
    };
  const there =
    onBoard(board, hit) && cellAt(board, hit) !== target ? `, which holds ${cellAt(board, hit)}` : '';
  return {
    ...fault,
    sentence: `You give the ${end} ${target} at ${rowAndColumn(hit)}${there}, but ${truth}.`,
  };
}

/** The mistakes that give all the places printed for the same search as `message`. */
export function searchCauses(board: Board, messages: readonly Message[], message: Message): FoundCause[] {
  const { end, target = message.likelyTarget } = message;
  const printed = messages.flatMap((each) =>
    each.end === end && (each.target ?? each.likelyTarget) === target && typeof each.hit === 'object'
      ? rowAndColumn(each.hit)
      : [],
  );
  if (!end || printed.length === 0 || !canTryMistakes(board)) return [];
  const algorithm = `search-${end}`;
  const fits = (mistake: TableMistake): boolean =>
    eventsOf(runSearch(board, end, target, mistake), 'print')
      .flatMap(({ cell }) => (cell ? rowAndColumn(cell) : []))
      .join() === [...new Set(printed)].join();
  return causesOf(
    TABLE_MISTAKES.filter((mistake) => mistake.algorithms.includes(algorithm) && fits(mistake)),
    { settings: { algorithm, target } },
  );
}
