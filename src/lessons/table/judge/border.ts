import { canTryMistakes } from '../../../check/limits.ts';
import { causesOf, numbersOf, type Fault, type FoundCause } from '../../../check/report.ts';
import { cellAt, rowOf, sameBoard, type Board } from '../../../engine/board.ts';
import { ORIGIN, sameSize, type Position } from '../../../engine/geometry.ts';
import { makeBorder, resize } from '../../../engine/table.ts';
import { rowAndColumn } from '../../../formats/words.ts';
import { tableAfter } from '../algorithm.ts';
import { TABLE_MISTAKES } from '../mistakes.ts';
import { runBorder } from '../program.ts';
import type { PrintedTable } from './tables.ts';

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

/**
 * The text does not say what was done to a table, so one that no earlier table gives may simply be another. Only one
 * that is just what a known mistake in makeBorder gives is wrong.
 */
export function findBorderMistake(
  { lines, board: table }: PrintedTable,
  latest: Board | undefined,
): Mismatch | undefined {
  if (!table || !latest || !canTryMistakes(table)) return;
  const start = resize(latest, table);
  // Another exercise may mark its 1s with a 2, but a border also covers 0s.
  const coversZero = differingCells(table, start).some(
    (at) => cellAt(start, at) === 0 && cellAt(table, at) === 2,
  );
  // A border that was resized before it was printed no longer runs along every side.
  if (!coversZero || (!sameSize(latest, table) && cellAt(table, ORIGIN) === 2)) return;
  const mistakes = TABLE_MISTAKES.filter((mistake) => {
    const run = mistake.algorithms.includes('border') && runBorder(start, mistake);
    return run && run.ending === 'returned' && sameBoard(tableAfter(run), table);
  });
  if (mistakes.length === 0) return;
  const right = makeBorder(start);
  const cells = differingCells(table, right);
  const [at] = cells;
  const method = { board: start, settings: { algorithm: 'border' } };
  const sentence = `The table at line ${lines[0].line} has ${cellAt(table, at)} in ${rowAndColumn(at)}, where makeBorder gives ${cellAt(right, at)}.`;
  const fault = { headline: 'the border is wrong', sentence, cells, lines: numbersOf(lines), method };
  return { fault, right, causes: causesOf(mistakes, method) };
}
