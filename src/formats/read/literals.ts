import { MAX_SIDE } from '../../engine/board.ts';
import { CodeTokens } from './codeTokens.ts';
import type { FlatList } from './flatLists.ts';
import { areDirections, Finds, neverClosed, notACell } from './found.ts';
import { MAX_DEPTH, tooDeep, tooTall, tooWide } from './limits.ts';
import { readLine } from './lineKinds.ts';
import { linesOf } from './lines.ts';
import { readPlainLines } from './plainLines.ts';
import type { Row, Symbols } from './symbols.ts';

/** What has been seen so far between one pair of brackets. */
interface Level {
  readonly line: number;
  /** It follows a name, as in `a[1]` or `f(1, 0)`, so it is not a row. */
  readonly isCallOrIndex: boolean;
  readonly startsLine: boolean;
  readonly round: boolean;
  cells: string[];
  /** The line of each cell. */
  cellLines: number[];
  rows: Row[];
  strings: { text: string; line: number }[];
  /** It holds statements or a dictionary. */
  code: boolean;
  /** The first word directly inside it that cannot be a cell. */
  badWord?: { word: string; line: number };
  /** The first such word inside one of its rows. */
  badRow?: { word: string; line: number };
}

/** What counts only if the text has nothing more like a board. */
export interface Leftovers {
  readonly unlikely: Finds;
  /** The first two single rows or strings. */
  readonly lone: FlatList[];
}

/** A bracket after one of these words opens a list, although it looks like a call. */
const LIST_MAKERS = /(?:\.of|asList|[aA]rrayOf|listOf|vec!|\breturn|\bin|\.join|\bc)$/;
/** MATLAB's `[[1 0]; [0 1]]`, whose semicolon does not end a statement. */
const BETWEEN_ROWS = /^\];\s*\[/;

const newLevel = (line: number, isCallOrIndex = false, startsLine = false, round = false): Level => ({
  line,
  isCallOrIndex,
  startsLine,
  round,
  cells: [],
  cellLines: [],
  rows: [],
  strings: [],
  code: false,
});

class LiteralReader {
  readonly #leftovers: Leftovers = { unlikely: new Finds(), lone: [] };
  readonly #found: Finds;
  readonly #symbols: Symbols;
  readonly #levels = [newLevel(1)];
  /** Rows in brackets of their own, one to a line, with no brackets around them all. */
  #looseRows: Row[] = [];
  readonly #pairs = new WeakSet<Row>();

  constructor(symbols: Symbols, found: Finds) {
    this.#found = found;
    this.#symbols = symbols;
  }

  get level(): Level {
    return this.#levels[this.#levels.length - 1];
  }

  open(level: Level): void {
    if (this.#levels.push(level) > MAX_DEPTH + 1) throw tooDeep(level.line);
  }

  word(word: string, line: number): void {
    const cell = this.#symbols.cellOf(word);
    const { level } = this;
    if (cell === null) level.badWord ??= { word, line };
    else if (this.#levels.length === 1 || level.code || level.badWord) return;
    else if (level.cells.push(cell) > MAX_SIDE) throw tooWide(line);
    else level.cellLines.push(line);
  }

  string(value: string, line: number, endLine: number): void {
    const text = value.replace(/\n$/, '');
    if (text.includes('\n')) return this.#lines(text, line, endLine);
    if (text === value && (value.length <= 1 || /^(?:true|false)$/i.test(value))) this.word(value, line);
    else if (text !== '' && this.level.strings.length <= MAX_SIDE) this.level.strings.push({ text, line });
    if (/^(?:[X_]+|[012][012]+)$/i.test(text)) this.#addLone({ cells: text.toUpperCase(), line });
  }

  #addLone(list: FlatList): void {
    if (this.#leftovers.lone.length < 2) this.#leftovers.lone.push(list);
  }

  /** A string of several lines is read as a file of them would be. */
  #lines(text: string, line: number, endLine: number): void {
    if (!/\n/.test(text.trim())) return this.string(text.trim(), line, endLine);
    const inner = readPlainLines(text, line, this.#symbols);
    let lineCount = 0;
    for (const { text: content } of linesOf(text)) if (content.trim() !== '') lineCount++;
    // A message to print is not a board just because one of its lines could be a row.
    if (inner.grids.length === 0 || inner.used.length * 2 <= lineCount) return;
    for (const rows of inner.grids)
      this.#add(
        rows.map((row) => ({ ...row, line: Math.min(row.line, endLine) })),
        line,
        endLine,
      );
    if (inner.used.length < lineCount)
      this.#found.doubt(`Part of the string at line ${line} is not rows, and was skipped.`);
  }

  #add(rows: Row[], line: number, endLine: number): void {
    if (areDirections(rows, this.#symbols)) return;
    // A list of (x, y), or a starting value such as {{0}}, is seldom what the user means.
    const unlikely =
      rows.every((row) => this.#pairs.has(row)) || (rows.length === 1 && rows[0].cells.length <= 2);
    (unlikely ? this.#leftovers.unlikely : this.#found).add(rows, [[line, endLine]]);
  }

  close(endLine: number): void {
    if (this.#levels.length === 1) return;
    const level = this.level;
    this.#levels.pop();
    const parent = this.level;
    if (level.code || level.badWord?.word === 'for') return;
    if (level.badRow && (level.rows.length > 0 || level.badRow.word === '...')) {
      const { word, line } = level.badRow;
      const shortened = word === '...' ? ' The array was shortened when it was printed.' : '';
      this.#found.refuse(notACell(line, word) + shortened);
    } else if (level.badWord?.word === '...' && level.rows.length > 0) {
      this.#found.refuse(
        `The array was shortened with "..." at line ${level.badWord.line} when it was printed.`,
      );
    } else if (level.rows.length > 0) {
      if (!level.isCallOrIndex || level.rows.length > 1) this.#add(level.rows, level.line, endLine);
    } else if (level.strings.length > 0 && level.cells.length === 0)
      this.#closeStrings(level, parent, endLine);
    else if (level.isCallOrIndex) return;
    else if (level.badWord || level.strings.length > 0) {
      parent.badRow ??= level.badWord ?? { word: level.strings[0].text, line: level.strings[0].line };
    } else if (level.cells.length > 0)
      this.#closeRow({ cells: level.cells.join(''), line: level.line }, level, parent);
  }

  #closeStrings({ strings, line, isCallOrIndex }: Level, parent: Level, endLine: number): void {
    if (isCallOrIndex) {
      if (strings.length === 1 && parent.strings.length <= MAX_SIDE) parent.strings.push(strings[0]);
      return;
    }
    const rows = strings
      .map(({ text, line: own }) => readLine(text, own, this.#symbols))
      .filter((read) => 'cells' in read);
    const words = rows.filter(({ wordy }) => wordy).length;
    const letterGrid = rows.length >= 3 && rows.every(({ cells }) => cells.length === rows[0].cells.length);
    if (rows.length === strings.length && (words === 0 || letterGrid)) this.#add(rows, line, endLine);
  }

  #closeRow(row: Row, level: Level, parent: Level): void {
    if (level.round && row.cells.length === 2) this.#pairs.add(row);
    const { cellLines } = level;
    const list = cellLines[0] === cellLines.at(-1) ? row : { ...row, cellLines };
    if (this.#levels.length > 1) {
      if (parent.isCallOrIndex && row.cells.length > 2) this.#addLone(list);
      if (!parent.code && parent.rows.push(row) > MAX_SIDE) throw tooTall(parent.line);
    } else if (level.startsLine && list === row) {
      if (row.line !== (this.#looseRows.at(-1)?.line ?? 0) + 1) this.endLooseRows();
      if (this.#looseRows.push(row) > MAX_SIDE) throw tooTall(this.#looseRows[0].line);
    } else if (row.cells.length > 1) this.#addLone(list);
  }

  endLooseRows(): void {
    const rows = this.#looseRows;
    if (rows.length > 1) this.#add(rows, rows[0].line, rows[rows.length - 1].line);
    else if (rows.length === 1) this.#addLone(rows[0]);
    this.#looseRows = [];
  }

  end(): Leftovers {
    this.endLooseRows();
    const unclosed = this.#levels
      .slice(1)
      .find((level) => !level.code && level.rows.length + level.strings.length > 1);
    if (unclosed) this.#found.refuse(neverClosed(unclosed.line));
    return this.#leftovers;
  }
}

/** Boards written as arrays or strings, whatever code stands around them. */
export function readLiterals(text: string, symbols: Symbols, found: Finds): Leftovers {
  const reader = new LiteralReader(symbols, found);
  const tokens = new CodeTokens(text);
  let [previousKind, previousValue, previousLine] = ['end', '', 0];
  while (tokens.next() !== 'end') {
    const { kind, value, line } = tokens;
    if (kind === 'open') {
      const named = previousKind === 'word' && previousLine === line && !LIST_MAKERS.test(previousValue);
      const chained =
        previousKind === 'close' && ')]'.includes(text[tokens.start - 1]) && reader.level.rows.length === 0;
      reader.open(newLevel(line, value !== '{' && (named || chained), previousLine < line, value === '('));
    } else if (kind === 'close') reader.close(line);
    else if (kind === 'statement')
      reader.level.code ||= !BETWEEN_ROWS.test(text.slice(tokens.start - 1, tokens.end + 80));
    else if (kind === 'word') reader.word(value, line);
    else if (kind === 'string') reader.string(value, line, tokens.endLine);
    previousKind = kind;
    previousValue = value;
    previousLine = tokens.endLine;
  }
  return reader.end();
}
