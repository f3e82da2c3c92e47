import type { Direction } from '../../engine/neighbours.ts';
import type { Bounds } from './flaw.ts';

// What each mistake does and why that goes wrong, in words that hold on any board.

export const WHY = {
  neverMarks: 'No cell is ever marked as seen, so two neighbours call fill on each other without end.',
  marksLate:
    'A cell is marked only after its calls return, so its neighbour finds it unmarked and calls fill on it again, without end.',
  unmarks:
    'A call takes its mark away as it returns, so a cell that was already counted looks new and is counted again.',
  noBoundsTest:
    'Nothing stops a call for a cell off the board, so fill reads the array at an index that does not exist.',
  oneTooFar:
    'The test has > where it needs >=, so fill reads the array one place past the last row or column.',
  forgetsItself: 'Each call starts its size at 0 instead of 1, so no cell is counted and every size is 0.',
  readsSwapped:
    'The fill reads board[col][row], but the row must come first, so it tests another cell than the one it is on.',
  diagonal:
    'The fill also goes to cells that touch only at a corner, so it joins groups that should stay apart.',
  wraps: 'A step off one edge comes back in at the opposite edge, so the fill joins cells that do not touch.',
  printsSwapped:
    'Cells are printed as (row,column), but the column must come first, so they name other cells.',
  asksSwapped:
    'sizeGroup calls fill(row, col), but the column must come first, so the fill starts at another cell than the one asked for.',
  namesSwapped:
    'It puts the row first wherever it prints a cell or is asked about one, but the column must come first.',
  oneBased:
    'It adds 1 to each column and row that it prints, but the top-left cell must be (0,0), not (1,1).',
  asksOneBased: 'It calls the top-left cell (1,1) instead of (0,0), so every column and row is off by one.',
  columnFirst:
    'The scan reads down each column instead of along each row, so it can meet the groups in another order and give them the wrong numbers.',
  forgetsMarks:
    'The marks are cleared after each group, so the scan takes each later cell of that group for the start of a new one.',
  staleMarks:
    'The marks of an earlier scan are not cleared, so every occupied cell looks already seen and none is counted.',
};

export const whyMissing = ({ name }: Direction): string =>
  `The fill never takes a step ${name}, so it leaves out any part of a group that only such a step can reach.`;

export const whyDropped = ({ name }: Direction): string =>
  `The call that goes ${name} has no “size +=”, so the cells that it finds are printed but not counted, and the size is too small.`;

/** `who` is the code that has the wrong bounds. */
export function whyBounds(who: string, { col, row }: Partial<Bounds>): string {
  if (col?.end === 'rows')
    return `${who} takes the number of rows for the width, so it stops short on a wide board and goes too far on a tall one.`;
  if (row?.end === 'Math.min(rows, cols)')
    return `${who} takes the number of columns for the height, so it leaves out the bottom of a tall board.`;
  const lines = [row && 'row', col && 'column'].filter((line) => line !== undefined);
  const skipped = (row ?? col)?.start
    ? lines.map((line) => `${line} 0`).join(' and ')
    : `the last ${lines.join(' and ')}`;
  return `${who} takes ${skipped} to be off the board, so it passes over occupied cells there.`;
}
