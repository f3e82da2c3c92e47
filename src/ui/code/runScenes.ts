import type { CodeRun } from '../../code/judge/marking.ts';
import type { Datum } from '../../code/recording/cases.ts';
import { boardWith, cellAt } from '../../engine/board.ts';
import { indexOf, samePosition, sameSize, type Position } from '../../engine/geometry.ts';
import { eventsOfStep, eventsSoFar, isLastStep, pathOf, type Moment } from '../../run/moment.ts';
import { cellBox, type Mark } from '../../store/marks.ts';
import { digitScene, type Scene, type Scenes } from '../board/scene.ts';
import { withFault } from '../check/faultMarks.ts';
import { fillMarks, loopTagRoom } from '../step/fillMarks.ts';

// What a user's run adds to the lesson's picture of a moment.

/** The cells that the code's own array or set of marks holds by now, with its name. */
export function heldAt(moment: Moment): { holder: string; cells: Position[] } | undefined {
  const marks = eventsSoFar(moment, 'mark');
  const holder = marks.findLast(({ cell }) => cell)?.holder;
  const cells = new Map<number, Position>();
  for (const { holder: name, cell, isOn } of marks) {
    if (name !== holder) continue;
    if (!cell) cells.clear();
    else if (isOn) cells.set(indexOf(moment.replay.run.board, cell), cell);
    else cells.delete(indexOf(moment.replay.run.board, cell));
  }
  return holder ? { holder, cells: [...cells.values()] } : undefined;
}

/** A negative index leaves the board on one side, and comes back in on the other. */
function wrapMarks(moment: Moment): Mark[] {
  const read = eventsOfStep(moment).findLast((event) => event.kind === 'read');
  if (read?.kind !== 'read' || !read.asked) return [];
  const { asked, cell } = read;
  const [col, row] = [Number(asked.col < 0), Number(asked.row < 0)];
  const inside = { col: col ? 0 : cell.col, row: row ? 0 : cell.row };
  return [
    {
      kind: 'path',
      tone: 'bad',
      dashed: true,
      cells: [inside, { col: inside.col - col / 2, row: inside.row - row / 2 }],
    },
    {
      kind: 'path',
      tone: 'bad',
      dashed: true,
      cells: [{ col: cell.col + col / 2, row: cell.row + row / 2 }, cell],
    },
    { ...cellBox(cell, 'bad'), label: `[${asked.row}][${asked.col}]`, labelBelow: true },
  ];
}

function valuesScene(grid: readonly (readonly Datum[])[], caption?: string): Scene {
  const size = { rows: Math.min(grid.length, 300), cols: Math.max(1, Math.min(grid[0].length, 300)) };
  const valueAt = ({ col, row }: Position): Datum | undefined => grid[row][col];
  const board = boardWith(size, (at) => (valueAt(at) === 2 ? 2 : Number(Boolean(valueAt(at)))));
  return { ...digitScene(board, 0), labelAt: (at) => String(valueAt(at) ?? '').slice(0, 4), caption };
}

/** The board as the code has written to it so far. */
function writtenScene(moment: Moment, large: boolean): Scene {
  const { board } = moment.replay.run;
  const grid = Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.cols }, (_, col): number => cellAt(board, { col, row })),
  );
  for (const { cell, value } of eventsSoFar(moment, 'write')) grid[cell.row][cell.col] = value;
  const stack = pathOf(moment).filter((cell, place, all) => !samePosition(cell, all[place + 1] ?? null));
  return {
    ...valuesScene(grid),
    board,
    tagRoom: loopTagRoom(moment),
    marks: fillMarks(moment, stack, true).filter(({ kind }) => large || kind !== 'edges'),
  };
}

/** `usual` is the lesson's own picture. At its end, a run that gives a grid shows it beside the right one. */
export function runScenes(moment: Moment, run: CodeRun, usual: () => Scenes, large: boolean): Scenes {
  const atEnd = isLastStep(moment);
  const { scene, beside } = run.keepsValues
    ? { scene: writtenScene(moment, large), beside: undefined }
    : usual();
  if (atEnd && run.grids) {
    const { got, right } = run.grids;
    const given = withFault(valuesScene(got, 'Your grid'), run);
    // The left board is the one that is drawn on, so it stays the one that the code was given.
    if (run.cells.length === 0 || !right)
      return { scene: { ...digitScene(run.board, 0), caption: 'Given' }, beside: given };
    return {
      scene: { ...given, ...(sameSize(given.board, run.board) && { board: run.board }) },
      beside: valuesScene(right, 'The right grid'),
    };
  }
  const wraps = wrapMarks(moment);
  const held: Mark = { kind: 'outline', tone: 'ink', dashed: true, cells: heldAt(moment)?.cells ?? [] };
  const marks = [
    held,
    ...scene.marks.filter(({ kind }) => wraps.length === 0 || (kind !== 'box' && kind !== 'cross')),
    ...wraps,
  ];
  return { scene: withFault({ ...scene, marks }, atEnd ? run : undefined), beside };
}
