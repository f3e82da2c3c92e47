import type { Difference, PrintedLine } from './report.ts';

// A run is matched a part at a time: with the `u` flag, `+` overflows the stack on millions of characters.

const noSpace = (text: string): string => text.replace(/\s+/g, '');

/** Letters, digits and the board's own `_`. */
const essence = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d_]{1,1000}/gu, '');

const indentOf = (text: string): string => text.slice(0, text.length - text.trimStart().length);
const lettersOf = (text: string): string => text.replace(/\P{L}{1,1000}/gu, '');

const AT_THE_END = 'spaces at the end of a line';

/** The part of a line in which a difference of this kind shows, whatever else differs. */
function partShowing(name: string, text: string): string {
  if (name === AT_THE_END) return text.slice(Math.max(0, text.trimEnd().length - 20));
  return name === 'indentation' ? text : text.trim();
}

function namesOf(got: string, expected: string): string[] {
  const [a, b] = [got.trim(), expected.trim()];
  const names = [];
  if (indentOf(got) !== indentOf(expected)) names.push('indentation');
  if (got.trimEnd() !== got) names.push(AT_THE_END);
  if (essence(a) !== essence(b)) return [...names, 'wording'];
  if (lettersOf(a) !== lettersOf(b)) names.push('letter case');
  if (noSpace(a).toLowerCase() !== noSpace(b).toLowerCase()) names.push('punctuation');
  else if (a.toLowerCase() !== b.toLowerCase()) names.push('spacing');
  return names;
}

/** Collects each kind of harmless difference once, with its first example. */
export class Differences {
  readonly found: Difference[] = [];

  add(name: string, example?: Difference['example']): void {
    if (!this.found.some((difference) => difference.name === name)) this.found.push({ name, example });
  }

  /** For a line that says the right thing. `name` replaces "wording". */
  compare({ line, text, sharesLine }: PrintedLine, expected: string, name = 'wording'): void {
    if (sharesLine) this.add('line breaks');
    if (text === expected) return;
    for (const each of namesOf(text, expected))
      this.add(each === 'wording' ? name : each, {
        line,
        got: partShowing(each, text),
        expected: partShowing(each, expected),
      });
  }
}

/** Shows spaces, tabs and other blanks. */
export const madeVisible = (text: string): string =>
  text.replace(/\s/g, (blank) => (blank === ' ' ? '·' : blank === '\t' ? '⇥' : '⍽'));

/** The same stretch of both texts, around where they first differ. */
export function aroundDifference(got: string, expected: string, width = 40): [string, string] {
  let at = 0;
  while (at < got.length && got[at] === expected[at]) at++;
  const from = Math.max(got.length, expected.length) <= width ? 0 : Math.max(0, at - width / 2);
  const cut = (text: string): string =>
    `${from > 0 ? '…' : ''}${madeVisible(text.slice(from, from + width))}${text.length > from + width ? '…' : ''}`;
  return [cut(got), cut(expected)];
}
