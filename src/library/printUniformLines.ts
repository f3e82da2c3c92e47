import { uniformLines } from '../engine/lines.ts';
import { printUniform } from '../text/printLines.ts';
import { wholeText } from '../text/printout.ts';
import { toBoard, type Grid } from './grid.ts';

/** The Row, col and Diagonal lines of the Uniform Lines assignment. */
export function printUniformLines(grid: Grid): string {
  const board = toBoard(grid);
  return wholeText(printUniform(board, uniformLines(board)));
}
