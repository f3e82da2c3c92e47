import { BAND_ROWS, cellAt, type Board } from '../../engine/board.ts';
import { onBoard, type Position } from '../../engine/geometry.ts';
import { cellBox, type Mark } from '../../state/marks.ts';
import type { Moment } from '../../state/stepping.ts';
import type { Frame, Step } from '../../trace/trace.ts';
import { BLANK, colourAt, GREY, PALETTE, type BandFill, type Scene } from '../board/scene.ts';
import { digitScene } from '../lessons/digits.ts';
import { strikeThrough } from '../lessons/lines.ts';

const AS_GIVEN = [...PALETTE.keys()];

const fillsFrom = (board: Board, colourOf: (at: Position) => number): BandFill[] =>
  board.bands.map((_, band) => ({
    source: colourOf,
    colours: AS_GIVEN,
    keyAt: (col, row) => colourOf({ col, row: band * BAND_ROWS + row }),
  }));

function pathTo(frame: Frame | null | undefined): Position[] {
  const cells = [];
  for (let below = frame; below; below = below.caller) cells.push(below.at);
  return cells;
}

const between = (from: Position, to: Position, share: number): Position => ({
  col: from.col + (to.col - from.col) * share,
  row: from.row + (to.row - from.row) * share,
});

function fillMarks(board: Board, { current, from, frame, outcome, queue }: Step, large: boolean): Mark[] {
  const refused = outcome === 'refused';
  const path: Mark = {
    kind: large ? 'chain' : 'path',
    tone: 'ink',
    cells: pathTo(refused ? frame?.caller : frame),
  };
  const origin = queue && from ? [cellBox(from, 'ink')] : [];
  if (!current) return [path];
  if (!refused) return [path, ...origin, cellBox(current, 'accent')];
  // There is no cell beyond the edge, so the cross stands on the edge.
  const inside = onBoard(board, current);
  const cross: Mark = {
    kind: 'cross',
    tone: 'bad',
    at: inside || !from ? current : between(from, current, 0.5),
  };
  const attempt: Mark[] = from
    ? [
        {
          kind: 'path',
          tone: 'bad',
          dashed: true,
          cells: [between(from, current, large ? 0.3 : 0), between(from, current, 0.5)],
        },
      ]
    : [];
  const wouldHideNumber = large && cellAt(board, current) === 1;
  return [
    path,
    ...origin,
    ...attempt,
    ...(inside ? [cellBox(current, 'bad')] : []),
    ...(wouldHideNumber ? [] : [cross]),
  ];
}

/**
 * Cells take their group's colour and their place in the order of visits once they are seen. `large` numbers
 * would not fit in a corner, so they stand in the middle.
 */
export function fillScene(finished: Scene, { trace, step }: Moment, large: boolean): Scene {
  const { board, joins } = finished;
  const isSeen = (at: Position): boolean => trace.visitOf(at) < step.seen;
  const isWaiting = (at: Position): boolean =>
    step.queue !== undefined && isSeen(at) && trace.visitOf(at) >= step.queue.from;
  const colourOf = (at: Position): number =>
    colourAt(finished, at) === BLANK || isSeen(at) ? colourAt(finished, at) : GREY;
  const describe = (at: Position): string => {
    if (!isSeen(at)) return colourOf(at) === BLANK ? '' : 'not seen yet';
    return `seen, visit ${trace.visitOf(at) + 1}${isWaiting(at) ? ', in the queue' : ''}`;
  };
  const waiting = step.queue ? trace.visits.slice(step.queue.from, step.queue.to) : [];
  return {
    board,
    joins,
    firstIndex: 0,
    fills: fillsFrom(board, colourOf),
    marks: [{ kind: 'outline', tone: 'ink', dashed: true, cells: waiting }, ...fillMarks(board, step, large)],
    cornerLabels: !large,
    labelAt: (at) => (isSeen(at) ? String(trace.visitOf(at) + 1) : ''),
    describe,
    detail: describe,
  };
}

const TONES = { refused: 'bad', found: 'good' } as const;

/** For Table and Lines. Cells that a search has passed turn grey. */
export function digitScenes(
  own: Board,
  firstIndex: 0 | 1,
  { trace, step }: Moment,
): { scene: Scene; beside?: Scene } {
  const plain = digitScene(step.board ?? own, firstIndex);
  const isSeen = (at: Position): boolean => trace.visitOf(at) < step.seen;
  const marks: Mark[] = [
    strikeThrough(own, step.struck ?? []),
    ...(step.area ? [{ kind: 'box', tone: 'accent', area: step.area } as const] : []),
    ...(step.from ? [{ ...cellBox(step.from, 'ink'), dashed: true }] : []),
    ...(step.current ? [cellBox(step.current, step.outcome ? TONES[step.outcome] : 'accent')] : []),
  ];
  return {
    scene: {
      ...plain,
      fills: fillsFrom(plain.board, (at) => (isSeen(at) ? GREY : colourAt(plain, at))),
      marks,
      describe: (at) => (isSeen(at) ? 'compared' : ''),
      caption: step.next && 'Old table',
    },
    beside: step.next && { ...digitScene(step.next, firstIndex), marks, caption: 'New table' },
  };
}
