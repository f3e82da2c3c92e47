import { MAX_SIDE, quote } from '../../engine/board.ts';
import { CodeTokens } from './codeTokens.ts';
import { LimitError, MAX_DEPTH, MAX_ROWS_IN_ALL, tooManyRows, tooTall, tooWide } from './limits.ts';
import { readLine } from './lineKinds.ts';
import { readPlainLines, type Found } from './plainLines.ts';
import { alphabetOf, type Row, type Symbols } from './symbols.ts';

/** What has been seen so far between one pair of brackets. */
interface Level {
  readonly line: number;
  /** It follows a name, as in `a[1]` or `f(1, 0)`, so it is not a row. */
  readonly isCallOrIndex: boolean;
  readonly startsLine: boolean;
  readonly round: boolean;
  cells: string[];
  rows: Row[];
  strings: { text: string; line: number }[];
  /** It holds statements or a dictionary. */
  code: boolean;
  /** The first word directly inside it that cannot be a cell. */
  badWord?: { word: string; line: number };
  /** The first such word inside one of its rows. */
  badRow?: { word: string; line: number };
}

export interface FoundInCode extends Found {
  /** Arrays that count only if the text has nothing more like a board. */
  readonly unlikely: Found;
  /** Single rows and strings, which count only if the text has no board of any other form. */
  readonly lone: Row[];
  /** Why something that began like a board is not one. */
  readonly problems: string[];
}

/** A bracket after one of these words opens a list, although it looks like a call. */
const LIST_MAKERS = /(?:\.of|asList|[aA]rrayOf|listOf|vec!|\breturn|\bin|\.join|\bc)$/;

const newLevel = (line: number, isCallOrIndex = false, startsLine = false, round = false): Level => ({
  line,
  isCallOrIndex,
  startsLine,
  round,
  cells: [],
  rows: [],
  strings: [],
  code: false,
});

class LiteralReader {
  readonly found: FoundInCode = {
    grids: [],
    used: [],
    doubts: [],
    unlikely: { grids: [], used: [], doubts: [] },
    lone: [],
    problems: [],
  };
  readonly #symbols: Symbols;
  readonly #levels = [newLevel(1)];
  /** Rows in brackets of their own, one to a line, with no brackets around them all. */
  #looseRows: Row[] = [];
  #rowsInAll = 0;
  readonly #pairs = new WeakSet<Row>();

  constructor(symbols: Symbols) {
    this.#symbols = symbols;
  }

  get level(): Level {
    return this.#levels[this.#levels.length - 1];
  }

  open(level: Level): void {
    if (this.#levels.push(level) > MAX_DEPTH + 1) {
      throw new LimitError(`Line ${level.line} goes past the limit of ${MAX_DEPTH} levels of brackets.`);
    }
  }

  word(word: string, line: number): void {
    const cell = this.#symbols.cellOf(word);
    const { level } = this;
    if (cell === null) level.badWord ??= { word, line };
    else if (this.#levels.length === 1 || level.code || level.badWord) return;
    else if (level.cells.push(cell) > MAX_SIDE) throw tooWide(line);
  }

  string(value: string, line: number, endLine: number): void {
    const text = value.replace(/\n$/, '');
    if (text.includes('\n')) return this.#lines(text, line, endLine);
    if (text === value && (value.length <= 1 || /^(?:true|false)$/i.test(value))) this.word(value, line);
    else if (text !== '' && this.level.strings.length <= MAX_SIDE) this.level.strings.push({ text, line });
    if (/^(?:[X_]+|[012]{2,})$/i.test(text) && this.found.lone.length < 2)
      this.found.lone.push({ cells: text.toUpperCase(), line });
  }

  /** A string of several lines is read as a file of them would be. */
  #lines(text: string, line: number, endLine: number): void {
    if (!/\n/.test(text.trim())) return this.string(text.trim(), line, endLine);
    const inner = readPlainLines(text, line, this.#symbols);
    const lineCount = text.split('\n').filter((content) => content.trim() !== '').length;
    // A message to print is not a board just because one of its lines could be a row.
    if (inner.grids.length === 0 || inner.used.length * 2 <= lineCount) return;
    for (const rows of inner.grids)
      this.#add(
        rows.map((row) => ({ ...row, line: Math.min(row.line, endLine) })),
        line,
        endLine,
      );
    if (inner.used.length < lineCount)
      this.found.doubts.push(`Part of the string at line ${line} is not rows, and was skipped.`);
  }

  #add(rows: Row[], line: number, endLine: number): void {
    if (rows.length > MAX_SIDE) throw tooTall(line);
    if ((this.#rowsInAll += rows.length) > MAX_ROWS_IN_ALL) throw tooManyRows();
    const names = [...alphabetOf(rows)].map((cell) => this.#symbols.nameOf(cell));
    // Skips a flood fill's table of directions, such as {{0, -1}, {1, 0}, …}, which is often in the same file.
    if (names.includes('-1') && rows.every(({ cells }) => cells.length === 2)) return;
    // A list of (x, y), or a starting value such as {{0}}, is seldom what the user means.
    const unlikely =
      rows.every((row) => this.#pairs.has(row)) || (rows.length === 1 && rows[0].cells.length <= 2);
    const into = unlikely ? this.found.unlikely : this.found;
    into.grids.push(rows);
    into.used.push([line, endLine]);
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
      this.found.problems.push(`Line ${line} has ${quote(word)} where a cell should be.${shortened}`);
    } else if (level.badWord?.word === '...' && level.rows.length > 0) {
      this.found.problems.push(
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
    if (this.#levels.length > 1) {
      if (!parent.code && parent.rows.push(row) > MAX_SIDE) throw tooTall(parent.line);
    } else if (level.startsLine) {
      if (row.line !== (this.#looseRows.at(-1)?.line ?? 0) + 1) this.endLooseRows();
      if (this.#looseRows.push(row) > MAX_SIDE) throw tooTall(this.#looseRows[0].line);
    } else if (row.cells.length > 1 && this.found.lone.length < 2) this.found.lone.push(row);
  }

  endLooseRows(): void {
    const rows = this.#looseRows;
    if (rows.length > 1) this.#add(rows, rows[0].line, rows[rows.length - 1].line);
    else if (rows.length === 1 && this.found.lone.length < 2) this.found.lone.push(rows[0]);
    this.#looseRows = [];
  }

  end(): FoundInCode {
    this.endLooseRows();
    const unclosed = this.#levels
      .slice(1)
      .find((level) => !level.code && level.rows.length + level.strings.length > 1);
    if (unclosed)
      this.found.problems.push(
        `The bracket opened on line ${unclosed.line} is never closed, so the board may be cut off.`,
      );
    return this.found;
  }
}

/** Boards written as arrays or strings, whatever code stands around them. */
export function readLiterals(text: string, symbols: Symbols): FoundInCode {
  const reader = new LiteralReader(symbols);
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
    else if (kind === 'statement') reader.level.code = true;
    else if (kind === 'word') reader.word(value, line);
    else if (kind === 'string') reader.string(value, line, tokens.endLine);
    previousKind = kind;
    previousValue = value;
    previousLine = tokens.endLine;
  }
  return reader.end();
}
