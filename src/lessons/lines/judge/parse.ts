import { readDigitRow, type DigitRow } from '../../../check/digitRows.ts';
import { isTalk } from '../../../check/headings.ts';
import { LINE_HEAD, MOST_BOARDS } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import type { Line } from '../../../engine/lines.ts';
import { readSentence, type Sentence } from './textbook.ts';

/** A line that the program calls uniform. Its index is counted from 0, whatever was printed. */
export interface Claim extends Line {
  readonly digits: string;
  /** A diagonal with a name that does not say which one it is. */
  readonly eitherDiagonal?: boolean;
}

export interface LinesOutput {
  prompt?: PrintedLine;
  /** The size as it was typed, if the terminal shows it. */
  size?: number;
  /** The line on which the size was typed, if not the prompt's own. */
  sizeLine?: PrintedLine;
  rows: DigitRow[];
  /** The lines after its grid that could not be read, and may name uniform lines. */
  readonly unread: PrintedLine[];
  /** What it says in the textbook's wording. */
  readonly sentences: Sentence[];
  /** Lines such as "Row[1]: no match". One that denies a uniform line leaves it missing. */
  readonly denials: PrintedLine[];
  readonly claims: (Claim & { readonly printed: PrintedLine })[];
}

/** Any way of asking for the size, up to where the answer would be typed. */
const PROMPT =
  /^\D{0,80}?(?:\b(?:size|dimensions?|how (?:big|large|many))\b|\benter\b|\bn\b(?= ?[:=?]))(?:.{0,80}[:=?>])?\D{0,20}(?=[\d\s,[\]]*$)/i;
const STRAIGHT =
  /^\s*(row|col)(?:umn)?\s*(?:[[(#]\s*)?(-?\d+)(?:\s*[\])](?:\s*[:=-])?|\s*[:=-]|\s(?=\d+\s*$))/i;
const DIAGONAL = /^\D{0,30}?diag(?!onals)[^\d:]{0,40}(?:\d\s*[\])]?\s*(?=:))?:?/i;
/** With one of these in front, whatever follows is meant as the line's cells. */
export const OWN_NAME = /^\s*(?:(?:row|col)\[\d+\]|diagonal-\w+):/i;

const MAY_NAME_A_LINE = /\b(?:row|col|column|diagonal)\b.*[^:\s]\s*$/i;

const DENIAL =
  /^[^:\d]*(?:\d+[^:\d]*)?:[^\d@]*\b(?:no|not|none|nothing|false|n\/a|mixed|differ\w*|mismatch)\b\D*$/i;

const isDenial = ({ text }: PrintedLine): boolean =>
  text.length < LINE_HEAD && (STRAIGHT.test(text) || DIAGONAL.test(text)) && DENIAL.test(text);

function readClaim({ text }: PrintedLine): Claim | null {
  const head = text.slice(0, LINE_HEAD);
  const straight = STRAIGHT.exec(head);
  const name = (straight ?? DIAGONAL.exec(head))?.[0];
  const rest = text.slice(name?.length);
  const isDigits = /^[\d\s,.[\]]+$/.test(rest) && /\d/.test(rest);
  if (name === undefined || !(isDigits || OWN_NAME.test(head))) return null;
  const digits = isDigits ? rest.replace(/\D/g, '') : `"${rest.trim().slice(0, 25)}"`;
  if (straight)
    return {
      kind: straight[1].toLowerCase() === 'row' ? 'row' : 'col',
      index: Number(straight[2]) - 1,
      digits,
    };
  const backward = /back(?!slash)|anti|secondary|minor|\//i.test(name);
  const forward = /forward|main|major|primary|principal|\\/i.test(name);
  return { kind: backward ? 'backward' : 'forward', index: 0, digits, eitherDiagonal: !backward && !forward };
}

export const speaksOfLines = (printed: PrintedLine): boolean =>
  /^\s*enter\s*(?:the |a )?grid\s*size/i.test(printed.text.slice(0, LINE_HEAD)) ||
  readClaim(printed) !== null ||
  readSentence(printed) !== null;

/** The size stands after the prompt, or on the next line; when input is piped it is not shown at all. */
function settleSize(output: LinesOutput): void {
  const { prompt } = output;
  const typed = prompt && readDigitRow({ ...prompt, text: prompt.text.replace(PROMPT, '') });
  const [first, ...rest] = typed ? [typed, ...output.rows] : output.rows;
  if (!first) return;
  const isFirstRow =
    /^[012]+$/.test(first.cells) &&
    (rest.length > 0
      ? first.cells.length === rest[0].cells.length && first.cells !== String(rest.length)
      : output.claims.length + output.sentences.length > 0);
  if (
    prompt ? isFirstRow : first.cells !== String(rest.length) || first.cells.length === rest[0]?.cells.length
  ) {
    output.rows = [first, ...rest];
    return;
  }
  output.size = Number(first.cells);
  output.sizeLine = typed ? undefined : first.printed;
  output.rows = rest;
}

export function parseLines(lines: readonly PrintedLine[]): LinesOutput[] {
  const outputs: LinesOutput[] = [];
  const begin = (prompt?: PrintedLine): LinesOutput =>
    outputs[outputs.push({ prompt, rows: [], claims: [], sentences: [], denials: [], unread: [] }) - 1];
  for (const [index, printed] of lines.entries()) {
    if (outputs.length > MOST_BOARDS) break;
    const output = outputs.at(-1);
    const row = readDigitRow(printed);
    const claim = !row && readClaim(printed);
    const sentence = !row && readSentence(printed);
    // A single number above may be the size, with a heading between it and the grid.
    const gridIsOpen =
      output?.claims.length === 0 &&
      output.sentences.length + output.denials.length === 0 &&
      (output.rows.length < 2 || output.rows.at(-1)?.printed === lines[index - 1]);
    if (row && gridIsOpen) output.rows.push(row);
    else if (sentence) (output ?? begin()).sentences.push(sentence);
    else if (isDenial(printed)) output?.denials.push(printed);
    else if (claim) (output ?? begin()).claims.push({ ...claim, printed });
    else if (!row && PROMPT.test(printed.text.slice(0, LINE_HEAD))) begin(printed);
    else {
      if (
        output &&
        output.rows.length > 0 &&
        (row
          ? output.claims.length === 0
          : !isTalk(printed) || MAY_NAME_A_LINE.test(printed.text.slice(0, LINE_HEAD)))
      )
        output.unread.push(printed);
      if (row) begin().rows.push(row);
    }
  }
  outputs.forEach(settleSize);
  return outputs.filter(
    ({ prompt, rows, claims, sentences }) =>
      claims.length + sentences.length > 0 || (prompt && rows.length > 0),
  );
}
