import { colourAt, coloursByCell, NO_COLOUR } from '../../engine/colours.ts';
import { clamp, onBoard, type Position, type Size } from '../../engine/geometry.ts';
import { ANSWERS_HIDDEN } from '../../formats/words.ts';
import { cellBox, type Mark } from '../../store/marks.ts';
import { BLUE, GREY, type Scene } from '../board/scene.ts';
import type { LessonView } from './lessonViews.ts';

// What is left of a board while the answers are hidden. Every drawn board gets here through `viewOf`, `Thumbnail` or
// Step through's stage. That they stay hidden is the rule of `settingsAfter`.

export const hiddenView = (view: LessonView, bare: Scene): LessonView => ({
  ...view,
  scene: bare,
  summary: ANSWERS_HIDDEN,
  parts: view.parts.filter((part) => !part.isAnswer),
});

/** Nothing tells one group from another, or says which lines are uniform. Cells that a run has taken still show. */
export function hiddenScene(scene: Scene): Scene {
  const { board, colours, joins, marks } = scene;
  function oneColour(at: Position): number {
    const colour = colourAt(colours, at);
    return colour === NO_COLOUR || colour === GREY ? colour : BLUE;
  }
  return {
    ...scene,
    colours: joins ? coloursByCell(board, oneColour) : colours,
    joins: undefined,
    isHighlighted: undefined,
    marks: marks.filter(({ kind }) => !['highlight', 'tag', 'edges'].includes(kind)),
  };
}

/** A cell that is off the board has no place on it, so it gets a small ring on the edge. */
export function ringOn(board: Size, cell: Position): Mark {
  const ring = { ...cellBox(cell, 'accent'), dashed: true };
  if (onBoard(board, cell)) return ring;
  const side = 0.36;
  const [col, row] = [clamp(cell.col, -0.5, board.cols - 0.5), clamp(cell.row, -0.5, board.rows - 0.5)];
  return { ...ring, area: { col: col + (1 - side) / 2, row: row + (1 - side) / 2, cols: side, rows: side } };
}

/** The board before a step, without the marks of the step that it shows, and with a ring on the cell in question. */
export const questionScene = (before: Scene, cell?: Position): Scene => ({
  ...before,
  marks: [
    ...before.marks.filter(({ kind, tone }) => tone === 'ink' && kind !== 'box'),
    ...(cell ? [ringOn(before.board, cell)] : []),
  ],
});
