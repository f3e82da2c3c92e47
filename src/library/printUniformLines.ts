import { findUniformLines } from '../engine/lines.ts';
import { finish } from '../engine/work.ts';
import { wholeText } from '../formats/printout.ts';
import { printUniform } from '../lessons/lines/print.ts';
import { toBoard, type Grid } from './grid.ts';

/** The Row, col and Diagonal lines of the Uniform Lines assignment. */
export function printUniformLines(grid: Grid): string {
  const board = toBoard(grid);
  return wholeText(printUniform(board, finish(findUniformLines(board))));
}
