import type { Found } from './found.ts';
import { MAX_OTHER_LINES, MAX_ROWS_IN_ALL, tooManyOtherLines, tooManyRows } from './limits.ts';
import {
  isFrameEdge,
  isHeaderRule,
  readFramed,
  readLine,
  type OtherLine,
  type RowLine,
} from './lineKinds.ts';
import { linesOf } from './lines.ts';
import {
  asDrawn,
  familyOf,
  isBlank,
  shareWithin,
  splitAtBlankRows,
  withoutEmptyEdges,
  withoutHeaders,
  withoutStrays,
} from './margins.ts';
import { splitAtSizes, type Split } from './sizeLines.ts';
import { alphabetOf, isUsual, type Row, type Symbols } from './symbols.ts';

/** A possible row. `gap` is the number of blank lines since the row before, or TEXT_GAP if text came between. */
interface RowWithGap {
  readonly row: RowLine;
  gap: number;
}

const TEXT_GAP = Infinity;

/** A line that is nearly a row is an error when it stands next to one. */
function refuseBeside(row: Row, { nearRow }: OtherLine): void {
  if (nearRow && (nearRow.cols ?? row.cells.length) === row.cells.length) throw new Error(nearRow.problem);
}

function readLines(text: string, firstLine: number, symbols: Symbols, used: Found['used']): RowWithGap[] {
  const rows: RowWithGap[] = [];
  let gap = TEXT_GAP;
  let inFrame = false;
  let underCorner = false;
  let above: { text: string; line: number; read?: RowLine | OtherLine } = { text: '', line: 0 };
  let lineCount = 0;
  for (const { text: raw, line } of linesOf(text, firstLine)) {
    const trimmed = raw.trim();
    if (trimmed === '' && !raw.includes('\t')) continue;
    if (++lineCount - rows.length > MAX_OTHER_LINES) throw tooManyOtherLines();
    gap += line - above.line - 1;
    const before = above.line === line - 1 ? above.read : undefined;
    // Only a table's first line can be its header.
    const mayBeHeader = before && (!('cells' in before) || rows[rows.length - 1].gap > 0);
    const isRule = mayBeHeader && isHeaderRule(trimmed, before, above.text);
    above = { text: trimmed, line };
    if (isRule) {
      // Markdown demands a header, so a table without one has an empty one.
      if ('cells' in before && before.cells.trim() === '') rows.pop();
      if (rows.at(-1)?.row !== before) gap = TEXT_GAP;
      continue;
    }
    if (isFrameEdge(trimmed)) {
      inFrame = !(inFrame && gap === 0);
      gap = TEXT_GAP;
      used.push([line, line]);
      continue;
    }
    const read = (above.read = (inFrame && readFramed(trimmed, line)) || readLine(raw, line, symbols));
    if ('cells' in read) {
      if (before && !('cells' in before)) refuseBeside(read, before);
      if (rows.push({ row: underCorner ? { ...read, underCorner } : read, gap }) > MAX_ROWS_IN_ALL)
        throw tooManyRows();
      gap = 0;
      underCorner = false;
    } else if (read.kind === 'text') {
      if (gap === 0) refuseBeside(rows[rows.length - 1].row, read);
      underCorner = read.hasCorner ?? false;
      gap = TEXT_GAP;
    }
  }
  return rows;
}

/** Drops titles, `-----` lines, and lines of only tabs if no row uses tabs. Each widens the gap before the next row. */
function withoutNonRows(rows: RowWithGap[]): RowWithGap[] {
  const tabbed = (row: RowLine): boolean => row.separator === '\t';
  const hasTabbedRows =
    rows.some(({ row }) => tabbed(row) && row.cells.trim() !== '') || rows.every(({ row }) => tabbed(row));
  const isRule = ({ cells, separator }: RowLine): boolean =>
    separator === '' && /^(?:-{3,}|={3,})$/.test(cells);
  const rulesAreRows =
    rows.every(({ row }) => isRule(row)) ||
    rows.some(({ row }) => !isRule(row) && !row.wordy && /[-=]/.test(row.cells));
  const keeps = rows.map(({ row, gap }, index) => {
    if (isRule(row)) return rulesAreRows;
    if (!row.wordy) return hasTabbedRows || !tabbed(row);
    const alike = [rows[index - 1], rows[index + 1]].filter(
      (other) => other?.row.cells.length === row.cells.length,
    );
    return (
      (alike.length === 2 && gap === rows[index + 1].gap) ||
      alike.some((other) => other.row.wordy || shareWithin(row.cells, alphabetOf([other.row])) > 0.5)
    );
  });
  return rows.filter(({ row, gap }, index) => {
    if (!keeps[index] && index + 1 < rows.length) rows[index + 1].gap += tabbed(row) ? gap + 1 : TEXT_GAP;
    return keeps[index];
  });
}

/** A blank line separates boards, unless every row is followed by one. */
function blocksOf(rows: readonly RowWithGap[]): RowLine[][] {
  const afterSize = (index: number): boolean => {
    const before = rows[index - 1].row;
    return before.numbers !== undefined && before.cells.length !== rows[index].row.cells.length;
  };
  const usualGap = rows.reduce(
    (least, { gap }, index) => (index === 0 || afterSize(index) ? least : Math.min(least, gap)),
    TEXT_GAP,
  );
  const blocks: RowLine[][] = [];
  rows.forEach(({ row, gap }, index) => {
    const startsNumbered = row.numbered && !rows[index - 1]?.row.numbered;
    if (gap === TEXT_GAP || gap > usualGap || startsNumbered) blocks.push([row]);
    else blocks[blocks.length - 1].push(row);
  });
  return blocks;
}

const sameRows = (a: readonly Row[], b: readonly Row[]): boolean =>
  a.length === b.length && a.every((row, index) => row.cells === b[index].cells);

/** Boards written as plain rows, with or without separators. */
export function readPlainLines(text: string, firstLine: number, symbols: Symbols): Found {
  const found: Found = { grids: [], used: [], doubts: [] };
  const use = (line: number): number => found.used.push([line, line]);
  const candidates = withoutNonRows(readLines(text, firstLine, symbols, found.used));
  const blocks = splitAtBlankRows(blocksOf(candidates), symbols);
  const boards: (readonly RowLine[])[] = [];
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1] as RowLine[] | undefined;
    const last = block[block.length - 1];
    // Drops the column numbers above numbered rows, or else the raw copy of a table that is also printed pretty.
    if (
      next?.[0].numbered &&
      !last.numbered &&
      /^(?:0|1)/.test(last.cells) &&
      next[0].line - last.line <= 2
    ) {
      use(last.line);
      block.pop();
    } else if (next?.[0].framed && !last.framed && sameRows(block, next)) {
      block.splice(0).forEach(({ line }) => use(line));
    }
    if (block.length === 0) continue;
    const [top] = block;
    const isUnderTitle = (): boolean =>
      top.line > firstLine && /\S/.test(text.split('\n', top.line - firstLine).at(-1) ?? '');
    if (index === 0 && !top.framed && isBlank(top) && !block.every(isBlank) && isUnderTitle()) {
      found.withFirstLine = [...block];
      found.doubts.push(`Line ${top.line} was read as a gap under the title, though it could be a row.`);
      use(top.line);
      block.shift();
    }
    const split: Split = last.framed
      ? { boards: [block], sizeLines: [], doubts: [] }
      : splitAtSizes(withoutStrays(block));
    split.sizeLines.forEach(use);
    if (split.mayBeWhole) found.withFirstLine = withoutStrays(block);
    split.doubts.forEach((doubt) => found.doubts.push(doubt));
    for (const rows of split.boards)
      boards.push(withoutEmptyEdges(withoutHeaders(asDrawn(rows), symbols), symbols));
  }

  const tallest = boards.reduce((best, rows) => (rows.length > best.length ? rows : best), []);
  const family = familyOf(tallest);
  const headings = new Set(found.used.map(([line]) => line));
  for (const rows of boards) {
    const [first] = rows;
    const sized = headings.has(first.line - 1);
    const stray =
      rows.length === 1 &&
      tallest.length > 1 &&
      !sized &&
      ((first.numbers && !/^[012]{3,}$/.test(first.cells)) || shareWithin(first.cells, family) <= 0.5);
    const meaningless =
      rows.length < 3 &&
      (rows.every(({ wordy }) => wordy) ||
        ![...alphabetOf(rows)].some((cell) => isUsual(symbols.nameOf(cell))));
    if (stray || meaningless) continue;
    found.grids.push(rows);
    rows.forEach(({ line }) => use(line));
  }
  return found;
}
