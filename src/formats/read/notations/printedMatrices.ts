import { MAX_SIDE } from '../../../engine/board.ts';
import { rowOfFields, type Finds } from '../found.ts';
import { LONGEST_ROW, tooTall, tooWide } from '../limits.ts';
import { linesOf } from '../lines.ts';
import type { Row, Symbols } from '../symbols.ts';

// R and MATLAB print a wide matrix as blocks of columns, one below the other.

const ANY_MARK = /\[(?:,\d+|\d+,)\] |^ *Columns? \d/m;
/** R Markdown puts a comment's marker before what R printed. */
const MARKER = /^#+>? /;
const R_COLUMNS = /^\[,(\d+)\][ [\],\d]*$/;
const R_ROW = /^\[(\d+),\] +(?![=<])/;
const MATLAB_COLUMNS = /^Columns? (\d+)(?: (?:through|and|to) \d+)?:?$/;

interface Matrix {
  readonly rows: Row[];
  readonly first: number;
  last: number;
  /** The row that the next line belongs to. */
  next: number;
  /** What stands before a row's cells. */
  label: 'number' | 'name' | 'none';
}

export function readPrintedMatrices(text: string, symbols: Symbols, found: Finds): void {
  if (!ANY_MARK.test(text)) return;
  let matrix: Matrix | undefined;
  function end(): void {
    if (matrix && matrix.rows.length > 0) found.add(matrix.rows, [[matrix.first, matrix.last]]);
    matrix = undefined;
  }
  function beginBlock(line: number, goesOn: boolean, label: Matrix['label']): Matrix {
    if (!goesOn) end();
    return (matrix = { rows: [], first: line, ...matrix, last: line, next: 0, label });
  }
  for (const { text: raw, line } of linesOf(text)) {
    const content = raw.trim().replace(MARKER, '').trim();
    if (content === '') continue;
    if (content.length > LONGEST_ROW) {
      if (matrix) throw tooWide(line);
      continue;
    }
    if (/^\[ *reached/.test(content))
      throw new Error(`The matrix was shortened at line ${line} when it was printed.`);
    const columns = R_COLUMNS.exec(content) ?? MATLAB_COLUMNS.exec(content);
    if (columns) {
      const goesOn = Number(columns[1]) === (matrix?.rows.at(0)?.cells.length ?? NaN) + 1;
      beginBlock(line, goesOn, content.startsWith('[') ? 'name' : 'none');
      continue;
    }
    const numbered = R_ROW.exec(content);
    // Named columns do not say where they start. A block with only its names above it goes on with the one before.
    if (numbered && (!matrix || (numbered[1] === '1' && matrix.next > 0))) {
      const goesOn = matrix?.last === line - 2;
      matrix = beginBlock(line, goesOn, 'number');
      if (goesOn) found.doubt(`The rows from line ${line} were read as more columns of the matrix above.`);
    }
    if (!matrix) continue;
    if (numbered) matrix.label = 'number';
    else if (matrix.label === 'number') continue;
    const fields = content.slice(numbered?.[0].length).match(/"[^"]*"|\S+/g) ?? [];
    const row = rowOfFields(fields.slice(matrix.label === 'name' ? 1 : 0), line, symbols);
    const isApart = !numbered && matrix.next > 0 && line > matrix.last + 1;
    if ('problem' in row && (numbered || (!isApart && /\d +\d/.test(content)))) throw new Error(row.problem);
    if ('problem' in row || row.cells === '' || isApart) {
      end();
      continue;
    }
    const begun = matrix.rows.at(matrix.next);
    matrix.rows[matrix.next++] = begun ? { ...begun, cells: begun.cells + row.cells } : row;
    matrix.last = line;
    if (matrix.next > MAX_SIDE) throw tooTall(matrix.first);
    if ((begun?.cells.length ?? 0) > MAX_SIDE) throw tooWide(line);
  }
  end();
}
