import { sameSize, type Size } from '../../../engine/geometry.ts';
import type { Resizing } from '../../../engine/table.ts';

export type Operation = Resizing | 'border';

/** What the text above a table says was done to it. */
export interface Statement {
  readonly operation: Operation;
  readonly size?: Size;
  /** The size is written like a call's arguments, which in some programs are the amounts to add or cut. */
  readonly asCall?: boolean;
}

const OPERATIONS: Record<Operation, RegExp> = {
  expand: /expan[ds]|enlarg/i,
  shrink: /shr[iau]nk/i,
  border: /border/i,
};

/** The operation may not have been done, or not alone, or not to a table that was printed. */
const DOUBT =
  /\b(?:before|without|no|not|cannot|error|invalid|illegal|fail\w*|must|should|try\w*|will|refus\w*|ignor\w*|second|other|another|copy|random\w*|fill\w*|set\w*|init\w*|construct\w*|creat\w*|clear\w*|resiz\w*|twice|again|then|original|new (?:table|maze)|(?:table|maze) ?[b-z2-9]\b(?! ?[x×]))|n['’]t/i;

/** A line of these words alone just introduces the table, and changes nothing about it. */
const NEUTRAL =
  /\b(?:raw|pretty|output|table|maze|the|is|now|result\w*|current|after\w*|print\w*|here|done|display|view|form\w*|looks|like|this|it|(?:raw|pretty)Output)\b|[^a-z\d]/gi;

const SIZE = /(\d{1,4}) ?(?:[x×*,]|by|rows?,? (?:and |[x×] |by )?)\s*(\d{1,4})/gi;
const LABELLED = /(?:rows?|newRows) ?[=:] ?(\d{1,4})\W+(?:and )?(?:col\w*|newCol\w*) ?[=:] ?(\d{1,4})/i;
const AMOUNTS = /(?<!\d ?)\bby\b|\b(?:add\w*|remov\w*|extra|more|less|fewer|how many)\b|\+/i;

/** The new size. One that may be the old size, or an amount, does not count. */
function sizeIn(line: string, earlier: readonly Size[]): Omit<Statement, 'operation'> {
  if (AMOUNTS.test(line) || /col\w*\W+(?:(?:and|x|by)\W+)?rows?\b/i.test(line)) return {};
  const labelled = LABELLED.exec(line);
  const pairs = labelled ? [labelled] : [...line.matchAll(SIZE)];
  const pair =
    pairs.findLast(({ index }) => /(?:\bto\b|->|→)\D{0,16}$/i.test(line.slice(0, index))) ?? pairs.at(0);
  if (!pair) return {};
  const size = { rows: Number(pair[1]), cols: Number(pair[2]) };
  const lead = line.slice(0, pair.index);
  if (/(?:\bto\b|->|→)\D{0,16}$/i.test(lead)) return { size };
  if (/(?:expand|shrink)\($/i.test(lead)) return { size, asCall: true };
  return pairs.length > 1 || earlier.some((each) => sameSize(each, size)) ? {} : { size };
}

export const speaksOfResize = (line: string): boolean =>
  OPERATIONS.expand.test(line) || OPERATIONS.shrink.test(line);

const speaksOfOperation = (line: string): boolean =>
  Object.values(OPERATIONS).some((words) => words.test(line));

/** Whether the lines hint at any change to a table. */
export const hintsAtChange = (lines: readonly string[]): boolean =>
  lines.some(
    (line) =>
      speaksOfOperation(line) ||
      /random|\bset|fill|init|construct|creat|clear|resiz|\bnew\b|second|other/i.test(line),
  );

/** Undefined unless the lines since the last table speak of one operation, and leave no doubt that it was done. */
export function readStatement(lines: readonly string[], earlier: readonly Size[]): Statement | undefined {
  const spoken = (Object.keys(OPERATIONS) as Operation[]).filter((each) =>
    lines.some((line) => OPERATIONS[each].test(line)),
  );
  if (spoken.length !== 1 || lines.some((line) => DOUBT.test(line))) return;
  const [operation] = spoken;
  const about = lines.filter(speaksOfOperation);
  const following = lines.slice(lines.findLastIndex(speaksOfOperation) + 1);
  if (following.some((line) => line.replace(NEUTRAL, '') !== '')) return;
  const sizes =
    operation === 'border' ? [] : about.map((line) => sizeIn(line, earlier)).filter(({ size }) => size);
  // Two different sizes are two operations.
  if (sizes.some(({ size }) => size && sizes[0].size && !sameSize(size, sizes[0].size))) return;
  return { operation, ...sizes[0] };
}
