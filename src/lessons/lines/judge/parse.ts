import { readDigitRow, type DigitRow } from '../../../check/digitRows.ts';
import { LINE_HEAD, MOST_BOARDS } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import type { Line } from '../../../engine/lines.ts';

/** A line that the program calls uniform. Its index is counted from 0, whatever was printed. */
export interface Claim extends Line {
  readonly digits: string;
}

export interface LinesOutput {
  prompt?: PrintedLine;
  /** The size as it was typed, if the terminal shows it. */
  size?: number;
  /** The line on which the size was typed, if not the prompt's own. */
  sizeLine?: PrintedLine;
  rows: DigitRow[];
  readonly claims: (Claim & { readonly printed: PrintedLine })[];
}

const PROMPT = /^\s*enter\D{0,20}size[^\d]{0,20}/i;
const STRAIGHT =
  /^\s*(row|col)(?:umn)?\s*(?:[[(#]\s*)?(-?\d+)(?:\s*[\])](?:\s*[:=-])?|\s*[:=-]|\s(?=\d+\s*$))/i;
const DIAGONAL = /^\D{0,30}?diag(?!onals)[^\d:]{0,40}(?:\d\s*[\])]?\s*(?=:))?:?/i;
/** With one of these in front, whatever follows is meant as the line's cells. */
const OWN_NAME = /^\s*(?:(?:row|col)\[\d+\]|diagonal-\w+):/i;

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
  // The assignment names only the / diagonal, so a name that does not point to it is the \ one.
  return {
    kind: /back(?!slash)|anti|secondary|minor|\//i.test(name) ? 'backward' : 'forward',
    index: 0,
    digits,
  };
}

export const speaksOfLines = (printed: PrintedLine): boolean =>
  /^\s*enter\s*(?:the |a )?grid\s*size/i.test(printed.text.slice(0, LINE_HEAD)) ||
  readClaim(printed) !== null;

/** The size stands after the prompt, or on the next line; when input is piped it is not shown at all. */
function settleSize(output: LinesOutput): void {
  if (!output.prompt) return;
  const typed = readDigitRow({ ...output.prompt, text: output.prompt.text.replace(PROMPT, '') });
  const [first, ...rest] = typed ? [typed, ...output.rows] : output.rows;
  if (!first) return;
  const isFirstRow =
    /^[012]+$/.test(first.cells) &&
    first.cells.length === rest.length + 1 &&
    rest.every(({ cells }) => cells.length === first.cells.length);
  if (isFirstRow && (rest.length > 0 || output.claims.length > 0)) {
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
    outputs[outputs.push({ prompt, rows: [], claims: [] }) - 1];
  for (const printed of lines) {
    if (outputs.length > MOST_BOARDS) break;
    const output = outputs.at(-1);
    const row = readDigitRow(printed);
    const claim = !row && readClaim(printed);
    if (row) (output?.claims.length === 0 ? output : begin()).rows.push(row);
    else if (claim) (output ?? begin()).claims.push({ ...claim, printed });
    else if (PROMPT.test(printed.text.slice(0, LINE_HEAD))) begin(printed);
  }
  outputs.forEach(settleSize);
  return outputs.filter(({ prompt, rows, claims }) => claims.length > 0 || (prompt && rows.length > 0));
}
