import { stringAt } from './strings.ts';

export type TokenKind = 'open' | 'close' | 'comma' | 'statement' | 'word' | 'string' | 'end';

const KINDS: Partial<Record<string, TokenKind>> = {
  '[': 'open',
  '{': 'open',
  '(': 'open',
  ']': 'close',
  '}': 'close',
  ')': 'close',
  ',': 'comma',
  ';': 'statement',
  '=': 'statement',
  ':': 'statement',
};
const WORD = /[^\s[\]{}(),;=:"'`/]+|[^]/y;
/** A `#` starts a comment, except where it is a cell, as in `[#, ., #]`. */
const LINE_COMMENT = /\/\/|#(?![ #.]*[,\]}])/y;

/** A cursor over the tokens of Java, C, Python or JSON. It makes no object per token: there may be 30 million. */
export class CodeTokens {
  readonly #text: string;
  kind: TokenKind = 'end';
  value = '';
  start = 0;
  end = 0;
  /** The lines on which the token starts and ends. */
  line = 1;
  endLine = 1;
  #nextNewline: number;
  /** For each quote character, the index up to which it is known not to close. Searching again would be quadratic. */
  readonly #unclosedUntil = new Map<string, number>();

  constructor(text: string) {
    this.#text = text;
    this.#nextNewline = this.#newlineFrom(0);
  }

  #newlineFrom(index: number): number {
    const found = this.#text.indexOf('\n', index);
    return found < 0 ? this.#text.length : found;
  }

  #moveTo(index: number): void {
    for (; this.#nextNewline < index; this.endLine++)
      this.#nextNewline = this.#newlineFrom(this.#nextNewline + 1);
    this.end = index;
  }

  #skipSpaceAndComments(): void {
    const text = this.#text;
    for (;;) {
      let index = this.end;
      while (index < text.length && text.charCodeAt(index) <= 32) index++;
      this.#moveTo(index);
      if (text[index] !== '/' && text[index] !== '#') return;
      LINE_COMMENT.lastIndex = index;
      if (LINE_COMMENT.test(text.slice(0, index + 64))) this.#moveTo(this.#nextNewline);
      else if (text.startsWith('/*', index))
        this.#moveTo((text.indexOf('*/', index + 2) + 1 || text.length - 1) + 1);
      else return;
    }
  }

  #take(kind: TokenKind, value: string, end: number): TokenKind {
    this.value = value;
    this.#moveTo(end);
    return (this.kind = kind);
  }

  next(): TokenKind {
    this.#skipSpaceAndComments();
    const text = this.#text;
    const start = (this.start = this.end);
    this.line = this.endLine;
    if (start >= text.length) return (this.kind = 'end');
    const char = text[start];
    const kind = KINDS[char];
    if (kind) return this.#take(kind, char, start + 1);
    if (
      '"\'`'.includes(char) &&
      !text.startsWith('```', start) &&
      text[start - 1] !== '`' &&
      start >= (this.#unclosedUntil.get(char) ?? 0)
    ) {
      const literal = stringAt(text, start);
      if (literal) return this.#take('string', literal.value, literal.end);
      const spansLines = char === '`' || text.startsWith(char.repeat(3), start);
      this.#unclosedUntil.set(char, spansLines ? text.length : this.#nextNewline);
    }
    WORD.lastIndex = start;
    WORD.test(text);
    return this.#take('word', text.slice(start, WORD.lastIndex), WORD.lastIndex);
  }
}
