import type { Position } from '../../engine/geometry.ts';
import { isList, type Datum, type Performed } from '../recording/cases.ts';
import type { Evidence } from './exercise.ts';

// Where a function leaves its answer, and whether two answers are the same.

export interface Source {
  /** Completes "It …" before the answer. */
  readonly verb: string;
  /** There is nowhere else that the answer could be meant, so a wrong one here is wrong. */
  readonly isCertain: boolean;
  answerOf(step: Performed): Datum | undefined;
}

export type AnswerKind = 'number' | 'grid' | 'lines' | 'other';

export const isGrid = (datum: Datum | undefined): datum is readonly (readonly Datum[])[] =>
  isList(datum) && datum.length > 0 && datum.every(isList);

/** A grid's cells as 0, 1 and 2 again, whatever symbols the function was given. */
function decoded(datum: Datum | undefined, { reading, function: subject }: Evidence): Datum | undefined {
  if (!isGrid(datum) || subject?.cells === 'int') return datum;
  const cellOf = (cell: Datum): Datum => {
    const index =
      reading?.symbols.indexOf(typeof cell === 'boolean' ? String(Number(cell)) : String(cell)) ?? -1;
    return index >= 0 ? index : /^\d$/.test(String(cell)) ? Number(cell) : cell;
  };
  return datum.map((row) => row.map(cellOf));
}

const printedLines = ({ printed }: Performed): string[] =>
  printed
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());

/** The places in which a function may give an answer of that kind, the likeliest first. */
export function sourcesOf(evidence: Evidence, kind: AnswerKind): Source[] {
  const steps = evidence.cases.flatMap(({ trials }) => trials.flat());
  const returned = {
    verb: 'returns',
    isCertain: true,
    answerOf: ({ value }: Performed) => decoded(value, evidence),
  };
  const returns = evidence.function?.returns;
  if (kind === 'grid')
    return steps.some(({ value }) => isList(value))
      ? [returned]
      : [{ verb: 'leaves', isCertain: true, answerOf: ({ grid }) => decoded(grid, evidence) }];
  if (returns) return [returned];
  if (kind === 'lines') return [{ verb: 'prints', isCertain: true, answerOf: printedLines }];
  if (kind === 'other') return [];
  const counters = Object.keys(steps.find((step) => step.counters)?.counters ?? {});
  return [
    ...counters.map((name) => ({
      verb: `leaves ${name} at`,
      isCertain: counters.length === 1,
      answerOf: (step: Performed) => step.counters?.[name],
    })),
    {
      verb: 'prints',
      isCertain: false,
      answerOf: ({ printed }) => Number(/(\d+)\D*$/.exec(printed.slice(-200))?.[1]),
    },
  ];
}

export function sameAnswer(a: Datum | undefined, b: Datum): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < 1e-6;
  if (isList(a) && isList(b))
    return a.length === b.length && a.every((item, index) => sameAnswer(item, b[index]));
  return a === b;
}

export const differingCells = (
  got: readonly (readonly Datum[])[],
  due: readonly (readonly Datum[])[],
): Position[] =>
  due.flatMap((cells, row) =>
    cells.flatMap((cell, col) => (sameAnswer(got[row]?.[col], cell) ? [] : [{ col, row }])),
  );
