import { MAX_SIDE } from '../../../engine/board.ts';
import {
  areDirections,
  columnsAsRows,
  neverClosed,
  rowOfFields,
  unquoted,
  type Finds,
  type Problem,
} from '../found.ts';
import { LONGEST_ROW, tooTall, tooWide } from '../limits.ts';
import { lineCounter, linesOf } from '../lines.ts';
import type { Row, Symbols } from '../symbols.ts';

const COMMENT = /%.*|\/\/.*|# ?[a-z]{2}.*/i;
const CONTINUES = /\.\.\.(?:\s.*)?$/;
const UNBROKEN_ROW = /^(?:(["'])[^"']{2,}\1|[012X_.#*]{2,})$/i;
const STARTS_LIKE_CELLS =
  /^[\s;]*(?:%.*\s+)*(?:\.\.\.\s+)?(?:-?\d|true|false|nan|zeros|ones|["']?[X_.#]|["'][\d*@O])/i;

/** The text of each row, which a semicolon or a line's end closes. Null where commas run on, as in a Python list. */
function* rowTexts(body: string, firstLine: number): Generator<{ text: string; line: number } | null> {
  let open = '';
  for (const { text, line } of linesOf(body, firstLine)) {
    const code = text.replace(COMMENT, '').trim();
    const bare = code.replace(CONTINUES, '');
    if (code.endsWith(',')) yield null;
    const parts = `${open} ${bare}`.split(';', MAX_SIDE + 2);
    open = bare === code ? '' : (parts.pop() ?? '');
    if (open.length > LONGEST_ROW) throw tooWide(line);
    for (const part of parts) if (part.trim() !== '') yield { text: part.trim(), line };
  }
}

function readRow(text: string, line: number, symbols: Symbols): Row | Problem {
  if (text.length > LONGEST_ROW) throw tooWide(line);
  if (UNBROKEN_ROW.test(text) && !/^\d\.0*$/.test(text))
    return { cells: symbols.cellsOf(unquoted(text)), line };
  return rowOfFields(text.match(/'[^']'|"[^"]"|[^\s,]+/g) ?? [], line, symbols);
}

function readMatrix(body: string, firstLine: number, symbols: Symbols): Row[] | Problem | null {
  const rows: Row[] = [];
  let problem: Problem | undefined;
  let count = 0;
  for (const each of rowTexts(body, firstLine)) {
    if (!each) return null;
    if (++count > MAX_SIDE && problem) break;
    if (count > MAX_SIDE) throw tooTall(firstLine);
    const row = readRow(each.text, each.line, symbols);
    if ('problem' in row) problem ??= row;
    else rows.push(row);
  }
  const isWide = rows.some(({ cells }) => cells.length > 1);
  if (problem)
    return isWide || (count > 1 && /^\s*(?:[\d.]+|NaN)[ ,]+(?:\d|NaN)/.test(body)) ? problem : null;
  // `[0; 5]` is five zeros in Rust.
  return rows.length > (isWide ? 1 : 2) ? rows : null;
}

/** Matrices as MATLAB, Octave and Julia write them: one pair of square brackets, with a row to a line or semicolon. */
export function readMatlab(text: string, symbols: Symbols, found: Finds): void {
  const lineAt = lineCounter(text);
  function read(start: number, end: number, turned = false): void {
    const body = text.slice(start, end);
    if (body.length < 5 || !STARTS_LIKE_CELLS.test(body.slice(0, 400)) || !/[;\n]/.test(body)) return;
    const line = lineAt(start);
    const rows = readMatrix(body, line, symbols);
    if (!rows) return;
    if ('problem' in rows) found.refuse(rows.problem);
    else if (end === text.length) found.refuse(neverClosed(line));
    else if (!areDirections(rows, symbols))
      found.add(turned ? columnsAsRows(rows) : rows, [[line, lineAt(end)]]);
  }
  // A bracket, a comment that may hold one, or a string from which numpy reads this notation.
  const marks = /[[\]]|%(?<=[[\d;\n] {0,20}%) .*|\bmat(?:rix)?\((["'])([-\d\s.,;]+)\1/g;
  let [depth, start] = [0, -1];
  for (let mark; (mark = marks.exec(text));) {
    if (mark[2]) read(marks.lastIndex - 1 - mark[2].length, marks.lastIndex - 1);
    else if (mark[0] === '[') start = depth++ === 0 ? mark.index + 1 : -1;
    else if (mark[0] === ']') {
      if (start >= 0)
        read(
          start,
          mark.index,
          /^\.?'/.test(text.slice(mark.index + 1, mark.index + 3)) && text[start - 2] !== "'",
        );
      [depth, start] = [Math.max(0, depth - 1), -1];
    }
  }
  if (start >= 0) read(start, text.length);
}
