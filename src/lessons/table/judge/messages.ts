import { LINE_HEAD } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import type { Position } from '../../../engine/geometry.ts';
import type { SearchEnd } from '../../../engine/table.ts';

export interface Message {
  readonly kind: 'message';
  readonly printed: PrintedLine;
  /** Absent if neither the message nor the line above says which search it is from. */
  readonly end?: SearchEnd;
  /** Absent unless the message itself names it. */
  readonly target?: number;
  /** What the line above suggests the target is. It can confirm a message, but never refute one. */
  readonly likelyTarget: number;
  /** The place, or else only whether the target was found. */
  readonly hit: Position | boolean;
  /** The place is an x and a y, either of which may be the row. */
  readonly eitherWay?: boolean;
  /** The text since the last table. */
  readonly said?: readonly string[];
}

/** The assignment searches for this. */
const USUAL_TARGET = 1;
const FOUND = /(?:search|found).*\btrue\b/i;
const NOT_FOUND =
  /(?:\bnot|n['’]t|\bcannot)\b.*\b(?:in|found|find|there|present|exist|occur|appear)\b|\bno\b.*\b(?:found|occurrences?|in the)\b|search.*\bfalse\b/i;
const OTHER_TALK = /expand|shrink|resiz|\bsize|error|command|class|file|\d ?(?:x|×|by) ?\d|:\s*$/i;
const NUMBERING = /^\W*(?:(?:test|step|case|part) ?\d+|\d+[.)] )/i;

const END_WORDS = { first: /first|earliest/i, last: /last|latest|\bfinal (?!table|maze)/i };

function endIn(text: string): SearchEnd | undefined {
  const ends = (['first', 'last'] as const).filter((end) => END_WORDS[end].test(text));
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

/** Reads a search message in any wording. A bare true or false is about the message `before` it. */
export function readMessage(printed: PrintedLine, heading: string, before?: Message): Message | null {
  if (printed.text.length > LINE_HEAD) return null;
  const text = printed.text
    .replace(/^(?:.*\b(?:enter|choice|choose|option)\b[^:?]*[:?>] *)+(?=\p{L})/iu, '')
    .replace(NUMBERING, '')
    .replace(/\b1st\b/i, 'first')
    .replace(/\b[12]-?d\b/i, '');
  if (OTHER_TALK.test(text)) return null;
  const numbers = [...text.matchAll(/(?<!\w)-?\d+|\d+/g)];
  const [, announced = USUAL_TARGET] =
    /(?:\bfor|\bof|target|value|(?:search|find)\w*)[^\d-]{0,12}(-?\d+)/i.exec(heading) ?? [];
  const message = {
    kind: 'message',
    printed,
    end: endIn(text) ?? endIn(heading),
    likelyTarget: Number(announced),
  } as const;
  const returned = /^\W*(?:(?:result|returned|returns|return value|found)\W*)?(true|false)\W*$/i.exec(
    text,
  )?.[1];
  if (returned && before && heading === '')
    return { ...before, printed, hit: returned.toLowerCase() === 'true' };
  if (numbers.length < 2 && (NOT_FOUND.test(text) || FOUND.test(text)))
    return {
      ...message,
      target: numbers.length > 0 ? Number(numbers[0][0]) : undefined,
      hit: !NOT_FOUND.test(text),
    };
  if (
    NOT_FOUND.test(text) ||
    !(message.end || /\bfound\b/i.test(text)) ||
    numbers.length < 2 ||
    numbers.length > 3
  )
    return null;
  const [row, col] = placeIn(text, numbers);
  const target = numbers.find((number) => number !== row && number !== col)?.[0];
  return {
    ...message,
    target: target === undefined ? undefined : Number(target),
    hit: { row: Number(row[0]), col: Number(col[0]) },
    eitherWay: /\b[xy]\b/i.test(text),
  };
}
