import { areDirections, rowOfFields, type Finds, type Problem } from '../found.ts';
import { LONGEST_ROW, MAX_ROWS_IN_ALL, tooManyRows } from '../limits.ts';
import { readLine } from '../lineKinds.ts';
import { lineCounter } from '../lines.ts';
import { asDrawn } from '../margins.ts';
import { alphabetOf, isUsual, type Row, type Symbols } from '../symbols.ts';

/** What stands before a row: `a[0] =`, `a(1,:) =`, `a[1,] <-`, `strcpy(a[0],`, `row1 =`, `a.add(` or `println(`. */
const TARGET = new RegExp(
  [
    /(?<!\b(?:int|char|bool|string) )\b(?<array>\w{1,40})[[({](?<index>\d{1,4})(?:, ?:?)?[\])}] *(?:=(?!=)|<-)/,
    /\bstrcpy\((?<copied>\w{1,40})\[(?<copiedIndex>\d{1,4})\],/,
    /\b(?<stem>r|row|line)_?(?<number>\d{1,4})(?:\[\d{0,4}\])? *(?:=(?!=)|<-)/,
    /\b(?<list>\w{1,40})\.(?:add|append|push|push_back)\(/,
    /\b(?<printer>println|(?<!\.)print|puts|WriteLine)\(/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
/** Far quicker than `TARGET` on a board of megabytes. */
const MAY_HAVE_TARGET = /[=(]|<-/;
/** A string or a list of cells, inside any calls such as `new int[]` or `list(`. */
const VALUE =
  /^\s*(?:new [\w<>]+(?:\[\])? ?|[\w.]+(?=\()|\((?=[\w.]+\(|["'[])|vec!){0,8}(?:"([^"\\\n]*)"|'([^'\\\n]{2,})'|[[{(]([^[\]{}()]*)[\]})])(?! *[+*])/;
const IN_COMMENT = /(?:^|\n)[ \t]*(?:\/\/|[#%])[^\n]*$/;
const LONGEST_STATEMENT = LONGEST_ROW + 200;

interface Assignment {
  readonly index: number;
  readonly line: number;
  readonly lastLine: number;
  readonly row: Row | Problem | null;
}

/** The assignments that may make one board. */
interface Series {
  readonly name: string;
  readonly kind: 'index' | 'variable' | 'call';
  readonly assignments: Assignment[];
  readonly indexes: Set<number>;
}

function rowIn(
  [, double, single, list]: RegExpExecArray,
  line: number,
  symbols: Symbols,
): Row | Problem | null {
  const string = double ?? single;
  const row =
    string === undefined
      ? rowOfFields(list.match(/'[^']'|[^\s,]+/g) ?? [], line, symbols)
      : readLine(string, line, symbols);
  if ('problem' in row) return row;
  if (!('cells' in row)) return row.nearRow ?? null;
  const usual = [...row.cells.slice(0, 100)].filter((cell) => isUsual(symbols.nameOf(cell)));
  return (row.cells.length > 1 || (string ?? '').length > 2) &&
    usual.length * 2 > Math.min(100, row.cells.length)
    ? row
    : null;
}

function seriesIn(text: string, symbols: Symbols): Series[] {
  const lineAt = lineCounter(text);
  const [all, latest] = [[] as Series[], new Map<string, Series>()];
  let count = 0;
  for (const { 0: target, index: start, groups = {} } of text.matchAll(TARGET)) {
    if (++count > MAX_ROWS_IN_ALL) throw tooManyRows();
    if (IN_COMMENT.test(text.slice(Math.max(0, start - 80), start))) continue;
    const name = groups.array ?? groups.copied ?? groups.stem ?? groups.list ?? groups.printer;
    const kind = groups.stem ? 'variable' : (groups.list ?? groups.printer) ? 'call' : 'index';
    const value = VALUE.exec(text.slice(start + target.length, start + LONGEST_STATEMENT));
    const line = lineAt(start);
    const row = value && rowIn(value, line, symbols);
    if (groups.printer && !isRow(row)) {
      latest.delete(name);
      continue;
    }
    let series = latest.get(name);
    const index = Number(
      groups.index ?? groups.copiedIndex ?? groups.number ?? series?.assignments.length ?? 0,
    );
    if (series?.kind !== kind || series.indexes.has(index)) {
      series = { name, kind, assignments: [], indexes: new Set() };
      latest.set(name, series);
      all.push(series);
    }
    series.indexes.add(index);
    series.assignments.push({ index, line, lastLine: line + (value?.[0].split('\n').length ?? 1) - 1, row });
  }
  return all;
}

const isRow = (row: Assignment['row']): row is Row => row !== null && 'cells' in row;

/** Why a series is not all the rows of a board, if it is not. */
function problemOf({ name, assignments }: Series): string | undefined {
  const unread = assignments.find(({ row }) => !isRow(row));
  if (unread?.row && 'problem' in unread.row) return unread.row.problem;
  if (unread) return `Line ${unread.line} gives ${name} a row that is not written out as cells.`;
  const first = Math.min(assignments[0].index, 1);
  const gap = assignments.findIndex(({ index }, place) => index !== first + place);
  if (gap >= 0)
    return `Line ${assignments[gap].line} sets row ${assignments[gap].index} of ${name}, but no line sets row ${first + gap}.`;
}

/** The number of rows in `a = new int[5][3]`, `char a[5][4];` or `a = zeros(5, 3)`. */
function declaredRows(code: string, name: string): number | undefined {
  const declaration = `\\b${name}(?: *(?:=|<-) *(?:new \\w+\\[|[\\w.]*(?:zeros|false)\\(+)(\\d+)|\\[(\\d+)\\](?:\\[\\d+\\])?;)`;
  const [, made, declared] = new RegExp(declaration).exec(code) ?? [];
  return (made ?? declared) ? Number(made ?? declared) : undefined;
}

/** Boards that code builds with one statement for each row. */
export function readAssignedRows(text: string, symbols: Symbols, found: Finds): void {
  if (!MAY_HAVE_TARGET.test(text)) return;
  for (const series of seriesIn(text, symbols)) {
    const { name, kind, assignments } = series;
    assignments.sort((a, b) => a.index - b.index);
    const rows = assignments.map(({ row }) => row).filter(isRow);
    if (assignments.length < 2 || rows.length === 0 || areDirections(rows, symbols)) continue;
    const problem = problemOf(series);
    // Calls also put positions in a queue, and print rules such as `-----`.
    const arePositions = rows.every(({ cells }) => /^\d\d$/.test(cells));
    const areRules = alphabetOf(rows).size === 1 && !/[\dX]/.test(rows[0].cells);
    if (kind === 'call' && (rows.length < 2 || arePositions || areRules)) continue;
    if (problem) {
      found.refuse(problem);
      continue;
    }
    const declared = found.grids.length < 10 ? declaredRows(text.slice(0, LONGEST_ROW), name) : undefined;
    if (kind === 'variable')
      found.doubt(
        `The variables from line ${rows[0].line} were read as rows, in the order of their numbers.`,
      );
    else if (declared !== undefined && declared !== rows.length)
      found.doubt(`The code gives ${name} ${declared} rows, but sets ${rows.length}.`);
    found.add(
      asDrawn(rows),
      assignments.map(({ line, lastLine }) => [line, lastLine]),
    );
  }
}
