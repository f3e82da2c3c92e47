import type { RowLine } from './lineKinds.ts';
import { alphabetOf, BLANK, type Row, type Symbols } from './symbols.ts';

// What stands around a board's cells: titles, rules, headers, row numbers and empty columns.

const FAMILIES = ['X_.#*@O', '012'];

/** The symbols of these rows, and those that usually go with them. */
export function familyOf(rows: readonly RowLine[]): Set<string> {
  const own = alphabetOf(rows.slice(0, 64));
  const related = FAMILIES.filter((family) => [...family].some((symbol) => own.has(symbol)));
  return new Set([...own, ...related.join(''), BLANK]);
}

/** The fraction of the first 200 cells whose symbol is in `family`. */
export function shareWithin(cells: string, family: ReadonlySet<string>): number {
  const start = [...cells.slice(0, 200)];
  return start.filter((cell) => family.has(cell)).length / start.length;
}

/**
 * Drops lines above and below a board that mostly use other symbols than it does, such as the title `Q1`. Such a line
 * is kept if it is as wide as the board, unless the board has only `X` and `_`, or only digits.
 */
export function withoutStrays(block: readonly RowLine[]): RowLine[] {
  if (block.length < 2) return [...block];
  const withoutSizeLines = block.filter(({ numbers }) => !numbers);
  const body = withoutSizeLines.length < 2 ? block : withoutSizeLines;
  const middle = body.slice(body.length >> 1, Math.max(2, body.length - 1));
  const family = familyOf(middle);
  const own = [...alphabetOf(middle.slice(0, 64))].join('');
  const isForeign = ({ cells }: RowLine): boolean =>
    /^X?_X?$/.test(own) || (/^[012]+$/.test(own) && /[^\d\ue000-\uf8ff]/.test(cells));
  const belongs = (row: RowLine): boolean =>
    row.numbers !== undefined ||
    shareWithin(row.cells, family) > 0.5 ||
    (row.cells.length === middle[0].cells.length && !isForeign(row));
  return block.slice(block.findIndex(belongs), block.findLastIndex(belongs) + 1);
}

/** Whether the cells run 0, 1, 2, … or 1, 2, 3, … or A, B, C, …, as a header does. */
function isCounting(cells: readonly string[], symbols: Symbols): boolean {
  const names = cells.map((cell) => symbols.nameOf(cell));
  const counts = (first: number): boolean =>
    names.every((name, index) => name === String(first + index) || name === String((first + index) % 10));
  return counts(0) || counts(1) || names.every((name, index) => name === String.fromCharCode(65 + index));
}

const withoutFirstColumn = <R extends Row>(rows: readonly R[]): R[] =>
  rows.map((row) => ({ ...row, cells: row.cells.slice(1) }));

/** Drops a header of column numbers or letters, and the column of row numbers that goes with it. */
export function withoutHeaders<R extends Row & Pick<RowLine, 'underCorner'>>(
  rows: readonly R[],
  symbols: Symbols,
): readonly R[] {
  const [header, ...body] = rows;
  if (body.length === 0) return rows;
  const areNumbered = (some: readonly Row[]): boolean =>
    isCounting(
      some.map(({ cells }) => cells[0]),
      symbols,
    );
  if (header.underCorner && areNumbered(rows)) return withoutFirstColumn(rows);
  const names = [...header.cells.trim()];
  if (names.length === 0 || !isCounting(names, symbols)) return rows;
  const numbered = header.cells.trimStart().length === body[0].cells.length - 1 && areNumbered(body);
  if (numbered && body.length > 1 && names.length > 1) return withoutFirstColumn(body);
  return body.every(({ cells }) => !cells.includes(names[names.length - 1])) &&
    /[^012]/.test(header.cells.trim()) &&
    names.length > 1
    ? body
    : rows;
}

/** In a maze like `# ## #` the spaces are empty cells. If every row is like `# # #`, they are only separators. */
export function asDrawn<R extends Row & Pick<RowLine, 'drawn'>>(rows: readonly R[]): readonly R[] {
  const pictures = rows.map(({ drawn = '' }) => drawn);
  const indents = pictures.map((picture) => picture.search(/\S/));
  const spaced = pictures.some((picture) => /\S +\S/.test(picture));
  const uneven = pictures.some(
    (picture, index) =>
      /\S\S|\S {2,}\S/.test(picture) ||
      (indents[index] !== indents[0] && rows[index].cells.length !== rows[0].cells.length),
  );
  if (pictures.includes('') || !spaced || !uneven) return rows;
  const indent = indents.reduce((least, each) => Math.min(least, each));
  const width = pictures.reduce((widest, { length }) => Math.max(widest, length), 0);
  return rows.map((row, index) => ({ ...row, cells: pictures[index].padEnd(width).slice(indent) }));
}

/** Whether empty cells are written as `0`, `_` or the like. */
function spellsEmptyCells(rows: readonly Row[], symbols: Symbols): boolean {
  const emptySymbols = ['0', '_', '.', symbols.cellOf('false') ?? ''];
  return rows.some(({ cells }) => emptySymbols.some((symbol) => cells.includes(symbol)));
}

export const isBlank = (row?: RowLine): boolean => row?.cells.trim() === '';

/** The stretches between a block's blank rows, without the titles. */
function partsBetweenBlanks(block: readonly RowLine[]): RowLine[][] {
  const parts: RowLine[][] = [];
  for (const [index, row] of block.entries()) {
    if (isBlank(row)) continue;
    if (index === 0 || isBlank(block[index - 1])) parts.push([]);
    parts[parts.length - 1].push(row);
  }
  return parts.filter(([row, next]) => next || (row.separator && row.cells.replaceAll(BLANK, '').length > 1));
}

/**
 * If empty cells have a symbol, a spreadsheet's blank row is not a row, and parts what is above it from what is below.
 * It stays where that would cut a single row off a board.
 */
export function splitAtBlankRows(blocks: RowLine[][], symbols: Symbols): RowLine[][] {
  const spells = (rows: readonly RowLine[]): boolean =>
    spellsEmptyCells(
      rows.filter(({ separator }) => separator),
      symbols,
    );
  const anySpells = blocks.some(spells);
  return blocks.flatMap((block) => {
    if (!block.some(isBlank) || !(block.every(isBlank) ? anySpells : spells(block))) return [block];
    const parts = partsBetweenBlanks(block);
    const cutsRowOff = parts.length > 1 && parts.some(([row, next]) => !next && !row.cells.endsWith(BLANK));
    return cutsRowOff
      ? [block.slice(block.indexOf(parts[0][0]), block.findLastIndex((row) => !isBlank(row)) + 1)]
      : parts;
  });
}

/** If empty cells have a symbol, blank columns at the edges are not cells, and are dropped. */
export function withoutEmptyEdges(rows: readonly RowLine[], symbols: Symbols): readonly RowLine[] {
  if (!spellsEmptyCells(rows, symbols)) return rows;
  const filled = rows.filter(({ cells }) => cells.trim() !== '');
  const least = (trim: (cells: string) => string): number =>
    filled.reduce((fewest, { cells }) => Math.min(fewest, cells.length - trim(cells).length), Infinity);
  const left = least((cells) => cells.trimStart());
  const width = filled.reduce((widest, { cells }) => Math.max(widest, cells.trimEnd().length), 0);
  return rows.map((row) => ({ ...row, cells: row.cells.slice(left, width) }));
}
