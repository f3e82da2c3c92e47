import { partComments } from './comments.ts';
import { readFlatList } from './flatLists.ts';
import { Finds, type Found } from './found.ts';
import { lineCounter, withoutLines } from './lines.ts';
import { readLiterals } from './literals.ts';
import { readAssignedRows } from './notations/assignedRows.ts';
import { readLatex } from './notations/latex.ts';
import { readMatlab } from './notations/matlab.ts';
import { readLifeCells, readPbm } from './notations/pictures.ts';
import { readPrintedMatrices } from './notations/printedMatrices.ts';
import { readRCode } from './notations/rCode.ts';
import { readPlainLines } from './plainLines.ts';
import { noBoard, refuseOtherFormats } from './refusals.ts';
import { alphabetOf, speakForThemselves, type Symbols } from './symbols.ts';

/** Each sees only the lines that those before it left. */
const NOTATIONS = [readLatex, readPrintedMatrices, readRCode, readAssignedRows, readMatlab];

/** Code that turns or inverts the cells that were written, such as numpy's `.T` or MATLAB's `~[`. */
const CHANGES_CELLS =
  /[\])]\.T\b|\}\^\{?(?:T|\\top)|\b(?:transpose|rot90|flip\w{0,2})\((?=[[)]|np\.)|= ?(?:~|1 ?- ?)\[/;

const hasRows = (found: Found | null): found is Found =>
  found?.grids.some((rows) => rows.length > 1) ?? false;

/** Tries the surest forms first: matrices, arrays and strings in code, then plain rows, then unlikely arrays and single rows. */
function search(text: string, symbols: Symbols): Found | null {
  const code = new Finds();
  let rest = text;
  for (const read of NOTATIONS) {
    const before = code.used.length;
    read(rest, symbols, code);
    if (code.used.length > before) rest = withoutLines(rest, code.used.slice(before));
  }
  const { unlikely, lone = [] } = /[[{("'`]/.test(rest) ? readLiterals(rest, symbols, code) : {};
  const { grids, used, doubts, problems } = code;
  const change = grids.length > 0 && CHANGES_CELLS.exec(text);
  if (change)
    code.doubt(
      `Line ${lineCounter(text)(change.index)} turns or changes the cells. They were read as they are written.`,
    );
  if (grids.length > 0)
    return { grids: grids.toSorted((a, b) => a[0].line - b[0].line), used, doubts: [...doubts, ...problems] };
  if (problems.length > 0) throw new Error(problems[0]);
  const overLines = lone.find(({ cellLines }) => cellLines);
  if (overLines) return readFlatList(text, overLines);
  const plain = readPlainLines(text, 1, symbols);
  if (plain.grids.some((rows) => rows.length > 1 && !/[[\]{}()]/.test(rows[0].cells))) return plain;
  if (unlikely && unlikely.grids.length > 0) return unlikely;
  if (lone.length > 0 && (plain.grids.length === 0 || /[[=(]/.test(text))) {
    const list = readFlatList(text, lone[0]);
    if (lone.length === 1 || hasRows(list)) return list;
  }
  return plain.grids.length > 0 ? plain : null;
}

/** Comments hold any kind of text, so what cannot be read in them is no error yet. */
function searchComments(text: string, symbols: Symbols): { found: Found | null; error?: unknown } {
  try {
    return { found: search(text, symbols) };
  } catch (error) {
    return { found: null, error };
  }
}

/** The boards of a cleaned text. Rows inside comments count only where there is no board outside them. */
export function findBoards(text: string, symbols: Symbols): Found {
  refuseOtherFormats(text);
  const picture = readPbm(text) ?? readLifeCells(text);
  if (picture) return picture;
  const parts = partComments(text);
  const { found: commented = null, error } = parts ? searchComments(parts.inside, symbols) : {};
  if (parts && hasRows(commented)) {
    const names = [...alphabetOf(commented.grids.flat())].map((cell) => symbols.nameOf(cell));
    const isSure = !parts.markerMayBeCell || (names.length > 1 && speakForThemselves(names));
    const outside = isSure ? search(parts.outside, symbols) : null;
    // A line of walls above `# ..#` shows that the marker is a wall too.
    const isMaze = outside?.grids.some(([{ cells }]) => /^[#*]/.test(cells)) && !speakForThemselves(names);
    if (isSure && !hasRows(outside) && !isMaze) return commented;
  }
  const found = search(text, symbols) ?? (hasRows(commented) ? commented : null);
  if (found) return found;
  throw error ?? noBoard(text);
}
