import { MAX_SIDE, quote } from '../../engine/board.ts';
import { MAX_ROWS_IN_ALL, tooManyRows, tooTall, tooWide } from './limits.ts';
import type { Stretch } from './lines.ts';
import { alphabetOf, type Row, type Symbols } from './symbols.ts';

export interface Found {
  readonly grids: (readonly Row[])[];
  /** The lines that belong to a board. Other lines were skipped. */
  readonly used: Stretch[];
  /** Guesses that the user should see before a board is loaded. */
  readonly doubts: string[];
  /** The board with its first row, where the line that would be that row was taken for something else. */
  withFirstLine?: readonly Row[];
}

/** Why something that began like a board is not one. It is no `Error`, since a text may have millions. */
export interface Problem {
  readonly problem: string;
}

export const MOST_DOUBTS = 10;

/** Gathers the boards in code, where one that cannot be read does not stop the search for others. */
export class Finds implements Found {
  readonly grids: (readonly Row[])[] = [];
  readonly used: Stretch[] = [];
  readonly doubts: string[] = [];
  /** The first is the error if there is no board, and otherwise they are doubts. */
  readonly problems: string[] = [];
  #rowsInAll = 0;

  add(rows: readonly Row[], used: readonly Stretch[]): void {
    if (rows.length > MAX_SIDE) throw tooTall(rows[0].line);
    if ((this.#rowsInAll += rows.length) > MAX_ROWS_IN_ALL) throw tooManyRows();
    this.grids.push(rows);
    for (const stretch of used) this.used.push(stretch);
  }

  doubt(sentence: string): void {
    if (this.doubts.length < MOST_DOUBTS) this.doubts.push(sentence);
  }

  refuse(sentence: string): void {
    if (this.problems.length < MOST_DOUBTS) this.problems.push(sentence);
  }
}

export const notACell = (line: number, field: string): string =>
  `Line ${line} has ${quote(field)} where a cell should be.`;

export const neverClosed = (line: number): string =>
  `The bracket opened on line ${line} is never closed, so the board may be cut off.`;

export const unquoted = (field: string): string =>
  /^(["']).*\1$/.test(field) ? field.slice(1, -1).trim() : field;

export function rowOfFields(fields: readonly string[], line: number, symbols: Symbols): Row | Problem {
  const cells = fields.map((field) => symbols.cellOf(unquoted(field)));
  if (cells.includes(null)) return { problem: notACell(line, fields[cells.indexOf(null)]) };
  if (cells.length > MAX_SIDE) throw tooWide(line);
  return { cells: cells.join(''), line };
}

/** A flood fill's table of directions, such as {{0, -1}, {1, 0}, …}, is often in the same file as its board. */
export const areDirections = (rows: readonly Row[], symbols: Symbols): boolean =>
  rows.every(({ cells }) => cells.length === 2) &&
  [...alphabetOf(rows)].some((cell) => symbols.nameOf(cell) === '-1');

/** Cuts a list of cells into rows of `cols`. `byColumn` says that the list runs down each column in turn. */
export function cutIntoRows({ cells, line }: Row, cols: number, byColumn = false): Row[] {
  const rows = cells.length / cols;
  if (cols > MAX_SIDE) throw tooWide(line);
  if (rows > MAX_SIDE) throw tooTall(line);
  return Array.from({ length: rows }, (_, row) => ({
    line,
    cells: byColumn
      ? Array.from({ length: cols }, (_, col) => cells[col * rows + row]).join('')
      : cells.slice(row * cols, (row + 1) * cols),
  }));
}

/** Rows of unequal length stay as they are, to be refused later. */
export function columnsAsRows(rows: readonly Row[]): readonly Row[] {
  if (rows.some(({ cells }) => cells.length !== rows[0].cells.length)) return rows;
  return cutIntoRows(
    { cells: rows.map(({ cells }) => cells).join(''), line: rows[0].line },
    rows.length,
    true,
  );
}
