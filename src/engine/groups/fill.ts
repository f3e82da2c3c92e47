import { bandOf, rowInBand } from '../bands.ts';
import { cellAt, type Board } from '../board.ts';
import type { Position } from '../geometry.ts';
import { stepFrom, type Direction } from '../neighbours.ts';

/**
 * Returns a fill: from a cell, it lists the group in the order a recursive fill reaches it, as far as it is
 * read. Its calls share their marks, as a Java program's do. Each cell remembers the direction that led to
 * it, so the way back needs no stack.
 */
export function createFill(
  board: Board,
  directions: readonly Direction[],
): (start: Position) => Generator<Position> {
  const marks: Uint8Array[] = [];
  const marksOf = ({ row }: Position): Uint8Array =>
    (marks[bandOf(row)] ??= new Uint8Array(board.bands[bandOf(row)].length));
  const indexOf = ({ col, row }: Position): number => rowInBand(row) * board.cols + col;
  const isNew = (at: Position): boolean => cellAt(board, at) === 1 && marksOf(at)[indexOf(at)] === 0;
  const START = directions.length + 1;

  return function* fill(start) {
    if (!isNew(start)) return;
    let at = start;
    let tried = 0;
    marksOf(at)[indexOf(at)] = START;
    yield at;
    for (;;) {
      if (tried < directions.length) {
        const next = stepFrom(at, directions[tried++]);
        if (!isNew(next)) continue;
        marksOf(next)[indexOf(next)] = tried;
        at = next;
        tried = 0;
        yield at;
      } else {
        tried = marksOf(at)[indexOf(at)];
        if (tried === START) return;
        const came = directions[tried - 1];
        at = { col: at.col - came.col, row: at.row - came.row };
      }
    }
  };
}
