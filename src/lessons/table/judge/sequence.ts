import { canTryMistakes } from '../../../check/limits.ts';
import type { Fault } from '../../../check/report.ts';
import { boardWith, cellAt, hasValue, rowOf, sameBoard, type Board } from '../../../engine/board.ts';
import { sameSize, type Position } from '../../../engine/geometry.ts';
import { makeBorder, resize } from '../../../engine/table.ts';
import { rowAndColumn } from '../../../formats/words.ts';
import type { Run } from '../../../run/run.ts';
import { tableAfter } from '../algorithm.ts';
import { PRINTS_TRANSPOSED, TABLE_MISTAKES, type TableMistake } from '../mistakes.ts';
import { runBorder, runResize } from '../program.ts';

// How one printed table follows from the one before it.

const MOST_MARKED = 2000;

/** Whether a mistake turns `before` into `table`: by a resize if the size changed, and perhaps by a border too. */
function explains(mistake: TableMistake, before: Board, table: Board): boolean {
  const method = table.rows >= before.rows && table.cols >= before.cols ? 'expand' : 'shrink';
  if (mistake.algorithms.includes('border')) return gives(runBorder(resize(before, table), mistake), table);
  if (sameSize(before, table) || !mistake.algorithms.includes(method)) return false;
  // Where one side grows and the other shrinks, the growing is taken to be right.
  const start =
    method === 'expand'
      ? before
      : resize(before, { rows: Math.max(before.rows, table.rows), cols: Math.max(before.cols, table.cols) });
  const resizing = runResize(start, method, table, mistake);
  return gives(resizing, table) || gives(runBorder(tableAfter(resizing)), table);
}

const gives = (run: Run, table: Board): boolean =>
  run.ending === 'returned' && sameBoard(tableAfter(run), table);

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
  readonly mistakes: TableMistake[];
}

/** For a table that does not follow: what is wrong with it, or null if it is simply another table. */
export function mismatchOf(
  before: Board,
  table: Board,
  { line, prettyOfRaw, headed, announcedAsNew }: Context,
): Mismatch | null {
  const resized = resize(before, table);
  const [plain, bordered] = [resized, makeBorder(resized)].map((right) => ({
    right,
    ...compare(table, right),
  }));
  const newBorder = plain.cells.some((at) => cellAt(table, at) === 2);
  const { right, differing, filled, cells } =
    newBorder && (bordered.differing <= plain.differing || !hasValue(before, 2)) ? bordered : plain;
  const small = canTryMistakes(table);
  const mistakes = small ? TABLE_MISTAKES.filter((mistake) => explains(mistake, before, table)) : [];
  const isTransposed =
    prettyOfRaw &&
    small &&
    sameBoard(
      table,
      boardWith({ rows: before.cols, cols: before.rows }, ({ col, row }) =>
        cellAt(before, { col: row, row: col }),
      ),
    );
  if (isTransposed) mistakes.push(PRINTS_TRANSPOSED);

  // Two random tables differ in most of their filled cells; a slip changes few.
  const slip =
    prettyOfRaw && sameSize(before, table)
      ? !headed || differing <= Math.max(1, filled / 3)
      : filled >= 4 && differing <= filled / 4;
  if (!hasValue(table, 2) && (announcedAsNew || (mistakes.length === 0 && !slip))) return null;
  const [at] = cells;
  const [headline, change] =
    right === bordered.right
      ? ['the border is wrong', 'makeBorder gives']
      : sameSize(before, table)
        ? ['the table has changed', 'the table before it has']
        : ['the resized table is wrong', 'resizing the one before it gives'];
  const sentence = `The table at line ${line} has ${cellAt(table, at)} in ${rowAndColumn(at)}, where ${change} ${cellAt(right, at)}.`;
  return { fault: { headline, sentence, cells }, right, mistakes };
}
