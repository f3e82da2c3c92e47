import { boardWith, cellAt, rowOf, sameBoard, type Board } from '../../engine/board.ts';
import { sameSize, type Position } from '../../engine/geometry.ts';
import { makeBorder, resize } from '../../engine/table.ts';
import { rowAndColumn } from '../../text/words.ts';
import type { Fault, Model } from '../report.ts';
import { RIGHT, SWAPPED_COORDINATES, TABLE_MODELS, type Methods } from './models.ts';

// How one printed table follows from the one before it.

const MOST_MARKED = 2000;
export const MOST_CELLS_MODELLED = 2 ** 16;

const holds = (board: Board, value: number): boolean => board.bands.some((band) => band.includes(value));

/** The table after a resize, if the size changed, and after a border as well. */
function outcomes({ resize: resized, border }: Methods, before: Board, table: Board): Board[] {
  const base = sameSize(before, table) ? before : resized(before, table);
  return [base, border(base)];
}

export function follows(before: Board, table: Board): boolean {
  const base = resize(before, table);
  return sameBoard(base, table) || sameBoard(makeBorder(base), table);
}

function compare(table: Board, right: Board): { differing: number; filled: number; cells: Position[] } {
  const result = { differing: 0, filled: 0, cells: [] as Position[] };
  for (let row = 0; row < table.rows; row++) {
    const [got, due] = [rowOf(table, row), rowOf(right, row)];
    for (let col = 0; col < got.length; col++) {
      if (got[col] !== 0 || due[col] !== 0) result.filled++;
      if (got[col] !== due[col] && result.differing++ < MOST_MARKED) result.cells.push({ col, row });
    }
  }
  return result;
}

interface Context {
  readonly line: number;
  /** It is the pretty form, printed straight after a raw one. */
  readonly prettyOfRaw: boolean;
  /** Some text stands between it and the one before. */
  readonly headed: boolean;
  readonly announcedAsNew: boolean;
}

export interface Mismatch {
  readonly fault: Fault;
  readonly right: Board;
  readonly models: Model[];
}

/** For a table that does not follow: what is wrong with it, or null if it is simply another table. */
export function mismatchOf(
  before: Board,
  table: Board,
  { line, prettyOfRaw, headed, announcedAsNew }: Context,
): Mismatch | null {
  const [plain, bordered] = outcomes(RIGHT, before, table).map((right) => ({
    right,
    ...compare(table, right),
  }));
  const newBorder = plain.cells.some((at) => cellAt(table, at) === 2);
  const { right, differing, filled, cells } =
    newBorder && (bordered.differing <= plain.differing || !holds(before, 2)) ? bordered : plain;
  const small = table.rows * table.cols <= MOST_CELLS_MODELLED;
  const models = TABLE_MODELS.filter(
    ({ methods }) =>
      small &&
      (methods.resize ?? methods.border) &&
      outcomes({ ...RIGHT, ...methods }, before, table).some((each) => sameBoard(each, table)),
  );
  const transposed =
    prettyOfRaw &&
    small &&
    sameBoard(
      table,
      boardWith({ rows: before.cols, cols: before.rows }, ({ col, row }) =>
        cellAt(before, { col: row, row: col }),
      ),
    );
  if (transposed) models.push(SWAPPED_COORDINATES);

  // Two random tables differ in most of their filled cells; a slip changes few.
  const slip =
    prettyOfRaw && sameSize(before, table)
      ? !headed || differing <= Math.max(1, filled / 3)
      : filled >= 4 && differing <= filled / 4;
  if (!holds(table, 2) && (announcedAsNew || (models.length === 0 && !slip))) return null;
  const [at] = cells;
  const [headline, change] =
    right === bordered.right
      ? ['the border is wrong', 'makeBorder gives']
      : sameSize(before, table)
        ? ['the table has changed', 'the table before it has']
        : ['the resized table is wrong', 'resizing the one before it gives'];
  const sentence = `The table at line ${line} has ${cellAt(table, at)} in ${rowAndColumn(at)}, where ${change} ${cellAt(right, at)}.`;
  return { fault: { headline, sentence, cells }, right, models };
}
