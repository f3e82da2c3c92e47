import { LimitError } from './limits.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t', s: ' ', '\n': '' };
const COMMENTS = /\/\/[^\n]*|\/\*[^]*?\*\/|#[^\n]*/g;
const UP_TO_QUOTE = /^(?:(?:\/\/|#)[^\n]*\n|\/\*[^*]*\*\/|[^"'/#,])*(?=["'])/;
/** "Glue" is the code between two parts of one string, such as ` + `. */
const LONGEST_GLUE = 300;
/** A huge string is unescaped a piece at a time, since `replace` keeps a list of its matches. */
const PIECE_LENGTH = 2 ** 16;
const MOST_PARTS = 1_000_000;

const unescaped = (text: string): string =>
  text.includes('\\') ? text.replace(/\\([^])/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped) : text;

export interface Literal {
  readonly value: string;
  /** The index just after it. */
  readonly end: number;
}

/** The string or character literal that opens at `start`, or null if it never closes (an apostrophe in prose). */
function literalAt(text: string, start: number): Literal | null {
  const mark = text.startsWith(text[start].repeat(3), start) ? text[start].repeat(3) : text[start];
  const multiline = mark.length === 3 || mark === '`';
  let [value, from] = ['', start + mark.length];
  for (let index = from; index < text.length; index++) {
    const char = text[index];
    const closes = char === mark[0] && text.startsWith(mark, index);
    if (closes || index - from >= PIECE_LENGTH) {
      value += unescaped(text.slice(from, index));
      from = index;
    }
    if (closes) return { value, end: index + mark.length };
    if (char === '\\') index++;
    else if (char === '\n' && !multiline) return null;
  }
  return null;
}

/**
 * Where the next part of the same string opens, if there is one. `+` always joins two parts. `+=`, `append(` and
 * mere white space join them only where the string has a `\n`.
 */
function continuation(text: string, { value, end }: Literal): number | null {
  if (',]}'.includes(text[end])) return null;
  const match = UP_TO_QUOTE.exec(text.slice(end, end + LONGEST_GLUE));
  if (!match) return null;
  const glue = match[0].replace(COMMENTS, '').replace(/\s/g, '');
  const next = end + match[0].length;
  const atLineEnd = value.endsWith('\n') || text.startsWith('\\n', next + 1);
  return glue === '+' || (atLineEnd && /^(?:\\?|\+\\|;?\w+(?:\+=|=\w+\+)|\)(?:;\w+)?\.append\()$/.test(glue))
    ? next
    : null;
}

/** A string literal together with all that is joined on to it. */
export function stringAt(text: string, start: number): Literal | null {
  let part = literalAt(text, start);
  if (!part) return null;
  let { value } = part;
  for (let parts = 1; parts <= MOST_PARTS; parts++) {
    const next = continuation(text, part);
    const following: Literal | null = next === null ? null : literalAt(text, next);
    if (!following) return { value, end: part.end };
    part = following;
    value += part.value;
  }
  throw new LimitError('A string is joined from more than the limit of 1,000,000 parts.');
}
