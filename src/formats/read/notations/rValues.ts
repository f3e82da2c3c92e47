import { MAX_SIDE } from '../../../engine/board.ts';
import { columnsAsRows, cutIntoRows, type Problem } from '../found.ts';
import { tooTall } from '../limits.ts';
import type { Stretch } from '../lines.ts';
import type { Row, Symbols } from '../symbols.ts';

// What R's functions for making a matrix give.

export interface Vector extends Row {
  /** Where it was written, if that is in a statement of its own. */
  readonly used: readonly Stretch[];
}

export interface Matrix {
  readonly rows: readonly Row[];
  readonly used: readonly Stretch[];
}

export type Value = Vector | Matrix | Problem;

export interface Argument {
  readonly name?: string;
  readonly value: Value;
}

/** Matches arguments as R does: by a name or its start, and then the rest in order. */
function matched(given: readonly Argument[], names: readonly string[]): (Value | undefined)[] {
  const unnamed = given.filter(({ name }) => !name);
  return names.map(
    (full) => (given.find(({ name }) => name && full.startsWith(name)) ?? unnamed.shift())?.value,
  );
}

function matrixOf(given: readonly Argument[], line: number, symbols: Symbols): Matrix | Problem | null {
  const values = matched(given, ['data', 'nrow', 'ncol', 'byrow']);
  const [data] = values;
  // `matrix(0, 3, 4)` only makes room.
  if (!data || 'rows' in data || ('cells' in data && data.cells.length < 2)) return null;
  if ('problem' in data) return data;
  if (values.slice(1).some((value) => value && !('cells' in value && value.cells.length === 1)))
    return {
      problem: `The matrix on line ${line} needs its nrow, ncol and byrow written out as plain values.`,
    };
  const [, nrow, ncol, byrow] = values.map((value) =>
    value && 'cells' in value ? symbols.nameOf(value.cells[0]) : undefined,
  );
  const count = data.cells.length;
  const cols = ncol ? Number(ncol) : nrow ? count / Number(nrow) : 1;
  const rows = nrow ? Number(nrow) : count / cols;
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || rows * cols !== count) {
    const size = [nrow && `nrow = ${nrow}`, ncol && `ncol = ${ncol}`].filter(Boolean).join(' and ');
    return { problem: `The matrix on line ${line} has ${count} cells, which do not fit ${size}.` };
  }
  return { rows: cutIntoRows(data, cols, byrow !== 'true' && byrow !== '1'), used: data.used };
}

/** `array(cells, dim)`, or `structure(cells, dim = …)` as `dput` writes a matrix. */
function arrayOf(given: readonly Argument[], line: number, symbols: Symbols): Matrix | Problem | null {
  const [data, dim] = matched(
    given.map((each) => (each.name === '.Dim' ? { ...each, name: 'dim' } : each)),
    ['data', 'dim'],
  );
  if (!data || !dim || !('cells' in dim)) return null;
  if (dim.cells.length !== 2) return { problem: `The array on line ${line} does not have two dimensions.` };
  const sides = [...dim.cells].map((side) => ({ value: { ...dim, cells: side } }));
  return matrixOf([{ value: data }, ...sides], line, symbols);
}

/** `rbind`, or with `byColumn`, `cbind`. */
function bound(given: readonly Argument[], byColumn: boolean): Matrix | Problem | null {
  const rows: Row[] = [];
  const used = new Set<Stretch>();
  const values = given.map(({ value }) => value);
  // With no cells in it, it is about something else.
  if (values.every((value) => 'problem' in value)) return null;
  for (const value of values) {
    if ('problem' in value) return value;
    if ('cells' in value) rows.push({ cells: value.cells, line: value.line });
    else rows.push(...(byColumn ? columnsAsRows(value.rows) : value.rows));
    if (rows.length > MAX_SIDE) throw tooTall(rows[0].line);
    value.used.forEach((stretch) => used.add(stretch));
  }
  return { rows: byColumn ? columnsAsRows(rows) : rows, used: [...used] };
}

/** What a call gives. Null if the call is not about a board. */
export function resultOf(
  name: string,
  given: readonly Argument[],
  line: number,
  symbols: Symbols,
): Matrix | Problem | null {
  if (name === 'matrix' || name === 'Matrix') return matrixOf(given, line, symbols);
  if (name === 'array' || name === 'structure') return arrayOf(given, line, symbols);
  if (name !== 't') return bound(given, name !== 'rbind');
  const value = given.at(0)?.value;
  return value && 'rows' in value ? { ...value, rows: columnsAsRows(value.rows) } : null;
}
