import { canTryMistakes } from '../../../check/limits.ts';
import { causesOf, numbersOf, type Fault, type FoundCause, type PrintedLine } from '../../../check/report.ts';
import { cellAt, emptyBoard, MAX_SIDE, rowOf, sameBoard, type Board } from '../../../engine/board.ts';
import { ORIGIN, sameSize, type Position, type Size } from '../../../engine/geometry.ts';
import { makeBorder, resize, type Resizing } from '../../../engine/table.ts';
import { describeSize, rowAndColumn } from '../../../formats/words.ts';
import { tableAfter } from '../algorithm.ts';
import { TABLE_MISTAKES, type TableMistake } from '../mistakes.ts';
import { runBorder, runResize } from '../program.ts';
import { speaksOfResize, type Operation, type Statement } from './statement.ts';
import { follows, isZeros, type PrintedTable } from './tables.ts';

// Whether a printed table is what an operation gives from an earlier one.

const MOST_MARKED = 2000;

export interface Mismatch {
  readonly fault: Fault;
  readonly right: Board;
  readonly causes: FoundCause[];
}

function differingCells(table: Board, right: Board): Position[] {
  const cells: Position[] = [];
  for (let row = 0; row < Math.min(table.rows, right.rows); row++) {
    const [got, due] = [rowOf(table, row), rowOf(right, row)];
    for (let col = 0; col < Math.min(got.length, due.length) && cells.length < MOST_MARKED; col++)
      if (got[col] !== due[col]) cells.push({ col, row });
  }
  return cells;
}

function canResize(method: Resizing, from: Size, to: Size): boolean {
  const sign = method === 'expand' ? 1 : -1;
  return (
    (to.rows - from.rows) * sign >= 0 &&
    (to.cols - from.cols) * sign >= 0 &&
    Math.min(to.rows, to.cols) > 0 &&
    Math.max(to.rows, to.cols) <= MAX_SIDE
  );
}

/** Whether `before` gives `table` in the way that the statement says. */
export function givesAsStated({ operation, size }: Statement, before: Board, table: Board): boolean {
  if (operation === 'border') return sameBoard(makeBorder(resize(before, table)), table);
  return (
    (size ? sameSize(size, table) : !sameSize(before, table)) &&
    canResize(operation, before, table) &&
    sameBoard(resize(before, table), table)
  );
}

function mistakesGiving(table: Board, operation: Operation, start: Board, size: Size): TableMistake[] {
  if (!canTryMistakes(table) || !canTryMistakes(size)) return [];
  return TABLE_MISTAKES.filter((mistake) => {
    if (!mistake.algorithms.includes(operation)) return false;
    const run =
      operation === 'border' ? runBorder(start, mistake) : runResize(start, operation, size, mistake);
    return run.ending === 'returned' && sameBoard(tableAfter(run), table);
  });
}

function mismatch(
  lines: readonly PrintedLine[],
  table: Board,
  operation: Operation,
  before: Board,
  size: Size,
): Mismatch {
  const start = operation === 'border' ? resize(before, size) : before;
  const right = operation === 'border' ? makeBorder(start) : resize(start, size);
  const cells = differingCells(table, right);
  const [at] = cells;
  const method = {
    board: start,
    settings: { algorithm: operation, resizeTo: { rows: size.rows, cols: size.cols } },
  };
  const where = `The table at line ${lines[0].line}`;
  const fault = {
    headline: operation === 'border' ? 'the border is wrong' : 'the resized table is wrong',
    sentence: sameSize(table, size)
      ? `${where} has ${cellAt(table, at)} in ${rowAndColumn(at)}, where ${operation === 'border' ? 'makeBorder gives' : 'resizing the one before it gives'} ${cellAt(right, at)}.`
      : `${where} has ${describeSize(table)}, but the text above it says ${describeSize(size)}.`,
    cells,
    lines: numbersOf(lines),
    method,
  };
  const runnable = operation === 'border' || canResize(operation, start, size);
  return {
    fault,
    right,
    causes: runnable ? causesOf(mistakesGiving(table, operation, start, size), method) : [],
  };
}

/** Whether a right program could have printed the table all the same, though no earlier one gives it as stated. */
function hasExcuse({ operation, size, asCall }: Statement, earlier: readonly Board[], table: Board): boolean {
  const latest = earlier[earlier.length - 1];
  const filled = differingCells(table, emptyBoard(table)).length;
  // A new table, or one that was filled since it was printed.
  if (filled === 0 && table.rows === table.cols && !size) return true;
  if (
    isZeros(latest) &&
    filled > 1 &&
    (!size || sameSize(size, table)) &&
    (operation !== 'border' || sameBoard(table, makeBorder(table)))
  )
    return true;
  // A resize that was not printed, and perhaps more, came before this whole border.
  if (operation === 'border') return !sameSize(latest, table) && sameBoard(table, makeBorder(table));
  // A border that was not printed came before this resize.
  const newTwos = differingCells(table, resize(latest, table)).filter((at) => cellAt(table, at) === 2);
  if (cellAt(table, ORIGIN) === 2 && newTwos.length > 1) return true;
  if (!size) return earlier.some((before) => follows(before, table));
  const sign = operation === 'expand' ? 1 : -1;
  const byAmount = (before: Board): boolean =>
    sameSize(table, { rows: before.rows + sign * size.rows, cols: before.cols + sign * size.cols });
  // The operation may have been refused, or meant for a table that was not printed.
  const refused = earlier.some(
    (before) =>
      !canResize(operation, before, size) &&
      (before === latest || (sameBoard(before, table) && !follows(latest, table))),
  );
  return refused || earlier.some((before) => asCall && byAmount(before) && follows(before, table));
}

/** What is wrong with a table, if the text proves that anything is. `earlier` has the latest last. */
export function findMismatch(
  { lines, said, board: table }: PrintedTable,
  statement: Statement | undefined,
  earlier: readonly Board[],
): Mismatch | undefined {
  const latest = earlier.at(-1);
  if (!table || !latest) return;
  if (!statement) {
    // Another exercise may mark its 1s with a 2, but a border also covers 0s.
    const start = resize(latest, table);
    const coversZero = differingCells(table, start).some(
      (at) => cellAt(start, at) === 0 && cellAt(table, at) === 2,
    );
    // A border that was resized before it was printed no longer runs along every side.
    const resized = (!sameSize(latest, table) || said.some(speaksOfResize)) && cellAt(table, ORIGIN) === 2;
    const found = coversZero && !resized ? mismatch(lines, table, 'border', latest, table) : undefined;
    return found?.causes.length ? found : undefined;
  }
  if (hasExcuse(statement, earlier, table)) return;
  const { operation, size = table } = statement;
  const distance = (before: Board): number => differingCells(table, resize(before, table)).length;
  const able = earlier.filter((before) => operation === 'border' || canResize(operation, before, size));
  // Zeros are as close to any table of zeros as to the one that they should have come from.
  const closest = isZeros(table)
    ? able.at(-1)
    : able
        .reverse()
        .sort((a, b) => distance(a) - distance(b))
        .at(0);
  return mismatch(lines, table, operation, closest ?? latest, size);
}
