import { MAX_SIDE } from '../../../engine/board.ts';
import { CodeTokens, type TokenKind } from '../codeTokens.ts';
import { areDirections, neverClosed, notACell, type Finds } from '../found.ts';
import { LimitError, MAX_DEPTH, MAX_ROWS_IN_ALL, tooDeep, tooManyRows, tooTall } from '../limits.ts';
import type { Stretch } from '../lines.ts';
import type { Symbols } from '../symbols.ts';
import { resultOf, type Argument, type Matrix, type Value } from './rValues.ts';

const MAKES_MATRIX = /(?<![\w.])(?:[mM]atrix|[rc]bind|data\.frame|array|structure) ?\(/;
const CALLS = ['c', 'matrix', 'Matrix', 'rbind', 'cbind', 'data.frame', 'array', 'structure', 't'];
/** Enough to make the largest board in a few steps. A row takes as much memory as `ROW_COST` cells. */
const MOST_CELLS_MADE = 5 * MAX_SIDE ** 2;
const ROW_COST = 100;
const SHORT_FORMS: Partial<Record<string, string>> = { T: 'true', F: 'false' };

/** Works out the R expressions that are made of cells, `CALLS` and variables that hold such expressions. */
class RReader {
  readonly #tokens: CodeTokens;
  readonly #symbols: Symbols;
  readonly #found: Finds;
  readonly #variables = new Map<string, Value>();
  /** The matrices that are not part of a later one. */
  readonly #matrices = new Set<Matrix>();
  #lastLine = 1;
  #cellsMade = 0;
  #callsMade = 0;

  constructor(text: string, symbols: Symbols, found: Finds) {
    [this.#tokens, this.#symbols, this.#found] = [new CodeTokens(text), symbols, found];
  }

  #is(kind: TokenKind, value?: string): boolean {
    return this.#tokens.kind === kind && (value === undefined || this.#tokens.value === value);
  }

  #take(): string {
    const { value, endLine } = this.#tokens;
    this.#lastLine = endLine;
    this.#tokens.next();
    // R's prompt for a statement that goes on.
    if (this.#is('word', '+') && this.#tokens.line > endLine) this.#tokens.next();
    return value;
  }

  /** Variables let a short text make any number of cells. */
  #count(cells: number): void {
    if ((this.#cellsMade += cells) > MOST_CELLS_MADE)
      throw new LimitError(
        `The R code up to line ${this.#lastLine} makes more cells than the limit of ${MAX_SIDE} a side allows.`,
      );
  }

  /** The arguments of a call whose bracket is the current token. */
  *#arguments(depth: number): Generator<Argument> {
    const opened = this.#tokens.line;
    if (depth > MAX_DEPTH) throw tooDeep(opened);
    this.#take();
    while (!this.#is('close') && !this.#is('end')) {
      const { line } = this.#tokens;
      let [name, word] = [undefined as string | undefined, this.#is('open') ? '' : this.#take()];
      if (this.#is('statement', '=')) [name, , word] = [word, this.#take(), this.#take()];
      let value = this.#value(word, line, depth);
      if (this.#is('statement', ':') && /^\d+$/.test(word)) value = this.#range(word, line);
      while (!this.#is('comma') && !this.#is('close') && !this.#is('end')) {
        const extra = this.#tokens.value;
        if (!('problem' in value)) value = { problem: notACell(this.#tokens.line, extra) };
        if (this.#is('open')) this.#call('', line, depth + 1);
        else this.#take();
      }
      yield { name, value };
      if (this.#is('comma')) this.#take();
    }
    if (this.#is('end')) throw new Error(neverClosed(opened));
    this.#take();
  }

  /** `dput` writes the sides 3 and 4 as `3:4`. A longer range is not cells. */
  #range(from: string, line: number): Value {
    const [, to] = [this.#take(), this.#take()];
    const cells = [from, to].map((side) => this.#symbols.cellOf(side));
    return Math.abs(Number(to) - Number(from)) === 1 && !cells.includes(null)
      ? { cells: cells.join(''), line, used: [] }
      : { problem: notACell(line, `${from}:${to}`) };
  }

  #vector(line: number, depth: number): Value {
    // Joined a piece at a time, since an array of 16 million strings would be too large.
    let [cells, piece] = ['', [] as string[]];
    let problem: Value | undefined;
    const used = new Set<Stretch>();
    for (const { value } of this.#arguments(depth)) {
      if (!('cells' in value)) problem ??= 'rows' in value ? { problem: notACell(line, 'matrix') } : value;
      else {
        this.#count(value.cells.length);
        value.used.forEach((stretch) => used.add(stretch));
        if (piece.push(value.cells) === MAX_SIDE) [cells, piece] = [cells + piece.join(''), []];
      }
    }
    cells += piece.join('');
    return problem ?? (cells === '' ? { problem: notACell(line, 'c()') } : { cells, line, used: [...used] });
  }

  #call(name: string, line: number, depth: number): Value | null {
    if (name === 'c') return this.#vector(line, depth);
    const given: Argument[] = [];
    for (const argument of this.#arguments(depth))
      if (given.push(argument) > MAX_SIDE + 1) throw tooTall(line);
    const made = CALLS.includes(name) ? resultOf(name, given, line, this.#symbols) : null;
    if (!made) return null;
    if (++this.#callsMade > MAX_ROWS_IN_ALL) throw tooManyRows();
    for (const { value } of given) if ('rows' in value) this.#matrices.delete(value);
    if ('problem' in made) {
      this.#found.refuse(made.problem);
      // Otherwise the `c(…)` inside it would be read as rows.
      this.#found.used.push([line, this.#lastLine]);
      return made;
    }
    this.#count(made.rows.length * (made.rows[0].cells.length + ROW_COST) + made.used.length);
    const matrix: Matrix = { rows: made.rows, used: [...made.used, [line, this.#lastLine]] };
    this.#matrices.add(matrix);
    return matrix;
  }

  /** The value that starts with `word`, which was just taken. */
  #value(word: string, line: number, depth: number): Value {
    if (this.#is('open')) return this.#call(word, line, depth + 1) ?? { problem: notACell(line, `${word}(`) };
    const cells = this.#symbols.cellOf(SHORT_FORMS[word] ?? word.replace(/(?<=\d)L$/, ''));
    return (
      this.#variables.get(word) ??
      (cells === null ? { problem: notACell(line, word) } : { cells, line, used: [] })
    );
  }

  read(): void {
    let [before, target] = ['', ''];
    this.#tokens.next();
    while (!this.#is('end')) {
      const { line } = this.#tokens;
      // `m<-c` is one token, and `m <- c` three.
      const [left, right] = this.#take().split('<-', 2);
      const assigns = right !== undefined || left === '=';
      if (assigns) target = right !== undefined && left !== '' ? left : before;
      const word = (before = right ?? left);
      if (word === '' || word === '=') continue;
      if (this.#is('open', '(') ? CALLS.includes(word) : target !== '' && /^\d+L?$|^[TF]/.test(word)) {
        const value = this.#value(word, line, 0);
        const used: Stretch[] = [[line, this.#lastLine]];
        if (target) this.#variables.set(target, 'cells' in value ? { ...value, used } : value);
        if (this.#variables.size > MAX_ROWS_IN_ALL) throw tooManyRows();
      } else this.#variables.delete(target);
      target = '';
    }
    for (const { rows, used } of this.#matrices)
      if (!areDirections(rows, this.#symbols)) this.#found.add(rows, used);
  }
}

/** Matrices that R code makes with `matrix`, `rbind` and the like. */
export function readRCode(text: string, symbols: Symbols, found: Finds): void {
  if (MAKES_MATRIX.test(text) && /\bc ?\(/.test(text)) new RReader(text, symbols, found).read();
}
