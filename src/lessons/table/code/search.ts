import { callText, type Step } from '../../../check/code/cases.ts';
import type { Attempt, Evidence, Outcome } from '../../../check/code/codeLesson.ts';
import type { Board } from '../../../engine/board.ts';
import { samePosition, transposed, type Position } from '../../../engine/geometry.ts';
import { search } from '../../../engine/table.ts';
import { rowAndColumn } from '../../../formats/words.ts';

/** The assignment leaves the message open, so any way of naming a place is right if both searches keep to it. */
interface Wording {
  readonly base: number;
  readonly columnFirst: boolean;
}

const WORDINGS: readonly Wording[] = [false, true].flatMap((columnFirst) =>
  [0, 1].map((base) => ({ base, columnFirst })),
);

export const isSearch = ({ name }: Step): boolean => name.startsWith('search');

export const hitOf = (board: Board, { name, args }: Step): Position | null =>
  search(board, name === 'searchFirst' ? 'first' : 'last', args[0]);

/** The places that a line may name. Without labels, the target may be any of its numbers. */
function placesIn(line: string, target: number, { base, columnFirst }: Wording): Position[] {
  const [row, col] = [
    /\brow(?: index| number)?[\s:=#[(]{0,5}(-?\d+)/i,
    /\bcol(?:umn)?(?: index| number)?[\s:=#[(]{0,5}(-?\d+)/i,
  ].map((label) => label.exec(line)?.[1]);
  if (row && col) return [{ row: Number(row) - base, col: Number(col) - base }];
  const numbers = (line.replace(/\b1st\b|\b2-?d\b/gi, '').match(/\d+/g) ?? []).map(Number);
  const pairs =
    numbers.length === 2
      ? [numbers]
      : [
          numbers[0] === target ? numbers.slice(1, 3) : [],
          numbers.at(-1) === target ? numbers.slice(-3, -1) : [],
        ];
  return pairs
    .filter((pair) => pair.length === 2)
    .map(([first, second]) => ({ row: first - base, col: second - base }))
    .map((at) => (columnFirst ? transposed(at) : at));
}

/** The lines that say where the target is, without debug prints. */
function statements({ printed }: Step): string[] {
  const lines = printed.split('\n').filter((line) => /\d\D+\d/.test(line.slice(0, 500)));
  const firm = lines.filter(
    (line) =>
      /found|first|last|occur/i.test(line) && !/check|debug|look|scan|visit|try|searching|enter/i.test(line),
  );
  return firm.length > 0 ? firm : lines.length > 0 ? lines.slice(-1) : [printed.replaceAll('\n', ' ').trim()];
}

const misplaced = (step: Step, hit: Position, wording: Wording): string | undefined =>
  statements(step).find((line) => !placesIn(line, step.args[0], wording).some((at) => samePosition(at, hit)));

export function searchJudge({ cases }: Evidence): (attempt: Attempt) => Outcome {
  const finds = cases.flatMap(({ board, trials }) =>
    trials.flatMap(([, step]) => {
      const hit = step && isSearch(step) && hitOf(board, step);
      return hit ? [{ step, hit }] : [];
    }),
  );
  const fitting = WORDINGS.map((each) => finds.filter(({ step, hit }) => !misplaced(step, hit, each)).length);
  const wording = WORDINGS[fitting.indexOf(Math.max(...fitting))];

  return ({ tried, step }) => {
    const [call, hit, target] = [callText(step), hitOf(tried.board, step), step.args[0]];
    const end = step.name === 'searchFirst' ? 'first' : 'last';
    const truth = hit ? `the ${end} ${target} is at ${rowAndColumn(hit)}` : `there is no ${target}`;
    const fault = (what: string, told = what): Outcome => ({
      headline: `${call} ${what}`,
      sentence: `${call} ${told}, but ${truth}.`,
      cells: hit ? [hit] : [],
    });
    if (step.value !== Boolean(hit)) return fault(`returns ${step.value ?? 'nothing'}`);
    if (step.printed.trim() === '') return fault('prints no message');
    const line = hit ? misplaced(step, hit, wording) : undefined;
    if (line === undefined) return 'right';
    if (
      /\d/.test(line) &&
      Math.max(...fitting) === 0 &&
      placesIn(line, target, wording).length === 0 &&
      /\d\D+\d/.test(line)
    )
      return { unjudged: `The place in the message of ${step.name} could not be read.` };
    return fault(
      /\d\D+\d/.test(line) ? 'names the wrong place' : 'names no place',
      `prints "${line.trim().slice(0, 100)}"`,
    );
  };
}
