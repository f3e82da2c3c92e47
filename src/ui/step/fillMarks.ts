import { cellAt, type Board } from '../../engine/board.ts';
import { indexOf, onBoard, type Position, type Size } from '../../engine/geometry.ts';
import { coordinate, ordinal } from '../../formats/words.ts';
import { skippedStretch } from '../../run/jumps.ts';
import { eventsSoFar, queueOf, type Moment } from '../../run/moment.ts';
import { cellBox, type Mark } from '../../store/marks.ts';
import { between, crashMarks } from './crashMarks.ts';

/** An arrow wherever the stack comes back to a cell that is still waiting, and how often the top one has. */
function loopMarks(stack: readonly Position[], board: Size): Mark[] {
  const times = new Map<number, number>();
  const arrows = new Map<string, Mark>();
  for (let place = stack.length - 1; place >= 0; place--) {
    const [to, from] = [stack[place], stack[place + 1]];
    const earlier = times.get(indexOf(board, to)) ?? 0;
    times.set(indexOf(board, to), earlier + 1);
    if (earlier > 0) arrows.set(coordinate(from) + coordinate(to), { kind: 'arrow', tone: 'bad', from, to });
  }
  const count = stack.length > 0 ? (times.get(indexOf(board, stack[0])) ?? 0) : 0;
  if (count < 2) return [...arrows.values()];
  const below = stack[0].row >= board.rows / 2;
  return [
    ...arrows.values(),
    { kind: 'tag', tone: 'bad', at: stack[0], label: `${ordinal(count)} time`, below },
  ];
}

/** A base case is no error, so these are not red. */
function refusalMarks(board: Board, cell: Position, from: Position | undefined, large: boolean): Mark[] {
  const inside = onBoard(board, cell);
  const marks: Mark[] = [];
  if (from)
    marks.push({
      kind: 'path',
      tone: 'accent',
      dashed: true,
      cells: [between(from, cell, large ? 0.3 : 0), between(from, cell, 0.5)],
    });
  if (inside) marks.push(cellBox(cell, 'accent'));
  // There is no cell beyond the edge, so the cross stands on the edge. It must not hide a large number.
  if (!(large && cellAt(board, cell) === 1))
    marks.push({ kind: 'cross', tone: 'accent', at: inside || !from ? cell : between(from, cell, 0.5) });
  return marks;
}

/** `stack` holds the cells of the calls that are waiting or running, innermost first; the queue's fill has none. */
export function fillMarks(
  moment: Moment,
  stack: readonly Position[],
  large: boolean,
  isRefusal = false,
): Mark[] {
  const { cell, step, replay, calls } = moment;
  const { board } = replay.run;
  const crash = crashMarks(moment);
  const refused = isRefusal || (cell !== undefined && !onBoard(board, cell) && crash.length === 0);
  const entered = refused || (crash.length > 0 && calls.length > 0) ? stack.slice(1) : stack;
  const visits = eventsSoFar(moment, 'visit');
  // In the queue's fill, a neighbour is tried from the cell that left the queue last.
  const first = step.note === 'joins' && !visits.at(-1)?.from;
  const origin =
    stack.length === 0 && calls.length > 1 && !first
      ? eventsSoFar(moment, 'dequeue').at(-1)?.cell
      : undefined;
  const passed = skippedStretch(moment).flatMap((skipped) => skipped.cell ?? []);
  const marks: Mark[] = [
    { kind: 'edges', tone: 'ink', moves: visits, short: large },
    { kind: 'outline', tone: 'ink', dashed: true, cells: queueOf(moment) },
    { kind: 'outline', tone: 'accent', dashed: true, cells: passed.length > 1 ? passed : [] },
    { kind: large ? 'chain' : 'path', tone: 'ink', cells: entered },
    ...(origin ? [cellBox(origin, 'ink')] : []),
  ];
  // Only recursion that never ends comes back to a waiting call.
  const loops = replay.run.ending === 'returned' ? [] : loopMarks(entered, board);
  if (crash.length > 0 || !cell || step.note === 'queue-empty') return [...marks, ...crash];
  return [
    ...marks,
    ...(refused ? refusalMarks(board, cell, origin ?? stack.at(1), large) : [cellBox(cell, 'accent')]),
    ...loops,
  ];
}

/** Only a run that does not return can have the tag of a loop. */
export const loopTagRoom = ({ replay }: Moment): 'both' | undefined =>
  replay.run.ending === 'returned' ? undefined : 'both';
