import { cellAt } from '../../../engine/board.ts';
import { colourAt, coloursByCell, coloursByGroup, NO_COLOUR } from '../../../engine/colours.ts';
import { indexOf, onBoard, samePosition, type Position } from '../../../engine/geometry.ts';
import type { Groups } from '../../../engine/groups/label.ts';
import { groupAt } from '../../../engine/groups/query.ts';
import { COLOUR_COUNT, type Colouring } from '../../../engine/groups/stableColours.ts';
import { memoLatest } from '../../../engine/memo.ts';
import { ordinal } from '../../../formats/words.ts';
import { isRefusal } from '../../../lessons/groups/narration.ts';
import type { EventOf } from '../../../run/events.ts';
import { eventsSoFar, pathOf, queueOf, type Moment } from '../../../run/moment.ts';
import { GREY, type Scene } from '../../board/scene.ts';
import type { StepContext } from '../lessonViews.ts';
import { fillMarks, loopTagRoom } from '../../step/fillMarks.ts';

const outputColours = memoLatest(coloursByGroup);

/**
 * The colour of each fill, by its number. It is the one that Output gives the fill's first cell, so that a right run
 * ends in the same picture. A further fill in the same group gets another.
 */
function fillColours(
  visits: readonly EventOf<'visit'>[],
  groups: Groups,
  colouring: Colouring | null,
): number[] {
  const inOutput = outputColours(groups, colouring);
  const colours: number[] = [];
  const fillsIn = new Map<number, number>();
  for (const { cell, group: fill = 0 } of visits) {
    if (fill in colours) continue;
    const group = groupAt(groups, cell);
    const earlier = fillsIn.get(group) ?? 0;
    fillsIn.set(group, earlier + 1);
    colours[fill] = (Math.max(0, colourAt(inOutput, cell)) + earlier) % COLOUR_COUNT;
  }
  return colours;
}

/**
 * A cell shows its place in the order of visits, and has its fill's colour while it is marked or its call is
 * waiting. `large` numbers stand in the middle.
 */
export function fillScene(
  moment: Moment,
  recursive: boolean,
  { result: groups, colouring, large, algorithm }: StepContext<Groups>,
): Scene {
  const { board } = moment.replay.run;
  const visits = eventsSoFar(moment, 'visit');
  const colours = fillColours(visits, groups, colouring);
  // A student's method may hand its cell on to a helper, which is no move on the board.
  const stack = (recursive ? pathOf(moment) : []).filter(
    (cell, place, all) => !samePosition(cell, all[place + 1] ?? null),
  );
  // A recording does not say how the code keeps its marks, only which cells it has taken.
  const recorded = moment.replay.run.files !== undefined;
  const places = new Int32Array(board.rows * board.cols);
  const marked = new Uint8Array(places.length);
  for (const { cell, value } of eventsSoFar(moment, 'write')) marked[indexOf(board, cell)] = value;
  const fills = new Uint8Array(places.length);
  visits.forEach(({ cell, group = 0 }, place) => {
    const index = indexOf(board, cell);
    places[index] = place + 1;
    fills[index] = colours[group];
    if (recorded) marked[index] = 1;
  });
  const held = marked.slice();
  for (const cell of stack.slice(Number(isRefusal(moment))))
    if (onBoard(board, cell)) held[indexOf(board, cell)] = 1;
  // A bare 4 on a cell could be taken for what its call returns.
  const hasRoom =
    large && algorithm === 'size-group' && Math.max(board.rows, board.cols) <= 5 && visits.length < 10;
  const placeOf = (at: Position): number => places[indexOf(board, at)];
  const isMarked = (at: Position): boolean => marked[indexOf(board, at)] === 1;
  const firstWaiting = visits.length - queueOf(moment).length + 1;

  function colourOf(at: Position): number {
    const index = indexOf(board, at);
    if (places[index] > 0 && held[index]) return fills[index];
    return cellAt(board, at) === 1 ? GREY : NO_COLOUR;
  }
  function describe(at: Position): string {
    if (placeOf(at) === 0)
      return isMarked(at) ? 'marked by an earlier scan' : cellAt(board, at) === 1 ? 'not seen yet' : '';
    return `${isMarked(at) ? 'seen' : 'not marked'}, visit ${placeOf(at)}${placeOf(at) >= firstWaiting ? ', in the queue' : ''}`;
  }
  return {
    board,
    joins: groups.neighbours,
    firstIndex: 0,
    colours: coloursByCell(board, colourOf),
    marks: fillMarks(moment, stack, large, isRefusal(moment)),
    tagRoom: loopTagRoom(moment),
    legend: visits.length > 0 ? 'numbers: order of visits' : undefined,
    cornerLabels: !large,
    labelAt: (at) =>
      placeOf(at) > 0 ? (hasRoom ? ordinal : String)(placeOf(at)) : isMarked(at) ? 'seen' : '',
    describe,
    detail: describe,
  };
}
