import { LINE_HEAD } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import type { Position } from '../../../engine/geometry.ts';
import type { SearchEnd } from '../../../engine/table.ts';

export interface Message {
  readonly kind: 'message';
  readonly printed: PrintedLine;
  /** A message that finds nothing need not say which search it is from. */
  readonly end?: SearchEnd;
  readonly target: number;
  readonly hit: Position | null;
}

/** The assignment searches for this. */
const USUAL_TARGET = 1;
const NOT_FOUND =
  /(?:\bnot|n['’]t|\bcannot)\b.*\b(?:in|found|find|there|present|exist|occur|appear)\b|\bno\b.*\b(?:found|occurrences?|in the)\b|search.*\bfalse\b/i;
const OTHER_TALK = /expand|shrink|resiz|\bsize|error|command|class|file|\d ?(?:x|×|by) ?\d|:\s*$/i;
const NUMBERING = /^\W*(?:(?:test|step|case|part) ?\d+|\d+[.)] )/i;

function endIn(text: string): SearchEnd | undefined {
  const ends = (['first', 'last'] as const).filter((end) => text.toLowerCase().includes(end));
  return ends.length === 1 ? ends[0] : undefined;
}

/** The row and the column: by their labels, else the pair with a comma, else the last two numbers. */
function placeIn(text: string, numbers: RegExpExecArray[]): RegExpExecArray[] {
  const after = (word: RegExp): RegExpExecArray | undefined =>
    numbers.find(({ index }) => word.test(text.slice(0, index)));
  const [row, col] = [after(/\brow(?: index| number)?\W*$/i), after(/\bcol(?:umn)?(?: index| number)?\W*$/i)];
  if (row && col) return [row, col];
  const start = numbers.findIndex(({ index, 0: digits }, place) =>
    /^\s*(?:,|\]\s*\[)\s*$/.test(text.slice(index + digits.length, numbers[place + 1]?.index ?? 0)),
  );
  const pair = start >= 0 ? numbers.slice(start, start + 2) : numbers.slice(-2);
  return /col\w*\W+row/i.test(text) ? pair.reverse() : pair;
}

/** Reads a search message in any wording. Its `heading` may say which search it is, and for what. */
export function readMessage(printed: PrintedLine, heading: string): Message | null {
  if (printed.text.length > LINE_HEAD || OTHER_TALK.test(printed.text)) return null;
  const text = printed.text
    .replace(NUMBERING, '')
    .replace(/\b1st\b/i, 'first')
    .replace(/\b[12]-?d\b/i, '');
  const numbers = [...text.matchAll(/(?<!\w)-?\d+|\d+/g)];
  const end = endIn(text) ?? endIn(heading);
  const announced = /search|first|last|look|find|target/i.test(heading)
    ? /-?\d+/.exec(heading.replace(NUMBERING, ''))?.[0]
    : undefined;
  if (NOT_FOUND.test(text)) {
    // Without its target, "not found" may well be right.
    const target = numbers.length > 1 ? undefined : (numbers[0]?.[0] ?? announced);
    return target === undefined ? null : { kind: 'message', printed, end, target: Number(target), hit: null };
  }
  if (!end || numbers.length < 2 || numbers.length > 3) return null;
  const [row, col] = placeIn(text, numbers);
  const target = Number(
    numbers.find((number) => number !== row && number !== col)?.[0] ?? announced ?? USUAL_TARGET,
  );
  return { kind: 'message', printed, end, target, hit: { row: Number(row[0]), col: Number(col[0]) } };
}
