import { MAX_SIDE } from '../../../engine/board.ts';
import { rowOfFields, type Finds } from '../found.ts';
import { LONGEST_ROW, tooTall, tooWide } from '../limits.ts';
import { lineCounter, linesOf } from '../lines.ts';
import { withoutHeaders } from '../margins.ts';
import type { Row, Symbols } from '../symbols.ts';

const BEGIN = /\\begin\{(\w{0,12}[mM]atrix\*?|array|tabular)\}|\\[pb]?matrix ?\{/g;
/** What stands between `\begin{array}` and its cells, such as `[t]{|*{4}{c|}}`. */
const OPTIONS = /^(?:\s*\[[^\]]*\])?(?:\s*\{(?=[^}]*[lcrpm*|])(?:[^{}]|\{[^{}]*\})*\})?/;
const ROW_END = /\\\\(?:\[[^\]]{0,20}\])?|\\cr\b|\\tabularnewline\b/;
const RULE = /\\(?:hline|hdashline|(?:top|mid|bottom)rule|cline\{[\d-]*\})/g;
/** Commands that change only how a cell looks. */
const STYLE =
  /\\(?:(?:text|cell)?color(?:\[\w+\])?\{[^{}]{0,40}\}|(?:text|math)(?:bf|tt|it|rm|sf)?\b|bf\b|boldsymbol\b|[,;! ])|[${}~]/g;
const SYMBOLS: Partial<Record<string, string>> = {
  '\\_': '_',
  '\\#': '#',
  '\\times': 'X',
  '\\ast': '*',
  '\\cdot': '·',
  '\\bullet': '■',
  '\\blacksquare': '■',
  '\\square': '□',
};

function cellText(field: string): string {
  const bare = field.replace(STYLE, '').trim();
  // A cell that has only a colour must not pass for an empty one.
  return bare === '' && field.includes('color') ? field.trim() : (SYMBOLS[bare] ?? bare);
}

/** The text of each row. A row ends at `\\`, wherever the lines break. */
function* rowTexts(body: string, firstLine: number): Generator<{ text: string; line: number }> {
  let open = { text: '', line: firstLine };
  for (const { text, line } of linesOf(body, firstLine)) {
    for (const [index, part] of text
      .replace(/(?<!\\)%.*/, '')
      .split(ROW_END, MAX_SIDE + 2)
      .entries()) {
      if (index > 0 && open.text !== '') yield open;
      if (index > 0 || open.text === '') open = { text: '', line };
      if (open.text.length + part.length > LONGEST_ROW) throw tooWide(line);
      const cells = part.replace(RULE, '').trim();
      if (cells !== '') open.text += ` ${cells}`;
    }
  }
  if (open.text !== '') yield open;
}

function readBody(body: string, [first, last]: readonly number[], symbols: Symbols, found: Finds): void {
  const rows: Row[] = [];
  for (const { text, line } of rowTexts(body, first)) {
    const row = rowOfFields(text.split('&').map(cellText), line, symbols);
    if ('problem' in row) return found.refuse(row.problem);
    if (rows.push(row) > MAX_SIDE) throw tooTall(first);
  }
  if (rows.length > 0) found.add(withoutHeaders(rows, symbols), [[first, last]]);
}

/** Rows that were copied without their `\begin` and `\end`. */
function readBareRows(text: string, symbols: Symbols, found: Finds): void {
  const start = text.slice(0, LONGEST_ROW).search(/^ *[^\s&]{1,20} ?&[^&].*\\\\ *$/m);
  if (start < 0) return;
  const lineAt = lineCounter(text);
  const end = (text.indexOf('\n', text.lastIndexOf('&')) + 1 || text.length + 1) - 1;
  readBody(text.slice(start, end), [lineAt(start), lineAt(end)], symbols, found);
}

/** The matrix, array and tabular environments of LaTeX, and plain TeX's `\matrix{…}`. */
export function readLatex(text: string, symbols: Symbols, found: Finds): void {
  const lineAt = lineCounter(text);
  const begins = new RegExp(BEGIN);
  let begin = begins.exec(text);
  if (!begin) readBareRows(text, symbols, found);
  for (; begin; begin = begins.exec(text)) {
    const [line, name] = [lineAt(begin.index), begin[1]];
    const end = text.indexOf(name ? `\\end{${name}}` : '}', begins.lastIndex);
    if (end < 0)
      return found.refuse(`The matrix begun on line ${line} is never ended, so it may be cut off.`);
    const body = text.slice(begins.lastIndex, end);
    const options = OPTIONS.exec(body.slice(0, 2 * MAX_SIDE))?.[0] ?? '';
    readBody(options.replace(/./g, '') + body.slice(options.length), [line, lineAt(end)], symbols, found);
    begins.lastIndex = end;
  }
}
