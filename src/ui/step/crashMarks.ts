import { nearestCell, onBoard, type Position, type Size } from '../../engine/geometry.ts';
import type { Moment } from '../../run/moment.ts';
import { cellBox, type Mark } from '../../store/marks.ts';

export const between = (from: Position, to: Position, share: number): Position => ({
  col: from.col + (to.col - from.col) * share,
  row: from.row + (to.row - from.row) * share,
});

/** For the step at which an index is off the board: a cross on that edge, and the index by the nearest cell. */
export function crashMarks({ step, replay }: Moment, board: Size = replay.run.board): Mark[] {
  if (step.note !== 'throws' || !step.cell || onBoard(board, step.cell)) return [];
  const nearest = nearestCell(board, step.cell);
  const label = nearest.row === step.cell.row ? `no column ${step.cell.col}` : `no row ${step.cell.row}`;
  const beyond = {
    col: nearest.col + Math.sign(step.cell.col - nearest.col),
    row: nearest.row + Math.sign(step.cell.row - nearest.row),
  };
  return [
    { ...cellBox(nearest, 'bad'), dashed: true, label, labelBelow: beyond.row <= nearest.row },
    { kind: 'cross', tone: 'bad', at: between(nearest, beyond, 0.5) },
  ];
}
