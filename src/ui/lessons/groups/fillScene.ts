import { cellAt } from '../../../engine/board.ts';
import { colourAt, coloursByCell, coloursByGroup, NO_COLOUR } from '../../../engine/colours.ts';
import { indexOf, onBoard, type Position } from '../../../engine/geometry.ts';
import type { Groups } from '../../../engine/groups/label.ts';
import { groupAt } from '../../../engine/groups/query.ts';
import { COLOUR_COUNT, type Colouring } from '../../../engine/groups/stableColours.ts';
import { memoLatest } from '../../../engine/memo.ts';
import { isRefusal } from '../../../lessons/groups/narration.ts';
import { eventsOf } from '../../../run/events.ts';
import { eventsSoFar, pathOf, queueOf, type Moment } from '../../../run/moment.ts';
import type { Replay } from '../../../run/replay.ts';
import { cellBox, type Mark } from '../../../store/marks.ts';
import { GREY, type Scene } from '../../board/scene.ts';
import type { StepContext } from '../lessonViews.ts';

const between = (from: Position, to: Position, share: number): Position => ({
  col: from.col + (to.col - from.col) * share,
  row: from.row + (to.row - from.row) * share,
});

function fillMarks(moment: Moment, large: boolean): Mark[] {
  const { cell, step, replay } = moment;
  const { board } = replay.run;
  const refused = isRefusal(moment);
  // Only a recursive fill leaves a path: the queue's steps name their own cells.
  const stack = step.cell || step.note === 'queue-empty' ? [] : pathOf(moment);
  const from = step.from ?? stack.at(1);
  const path: Mark = { kind: large ? 'chain' : 'path', tone: 'ink', cells: refused ? stack.slice(1) : stack };
  const origin = step.from ? [cellBox(step.from, 'ink')] : [];
  if (!cell || step.note === 'queue-empty') return [path];
  if (!refused) return [path, ...origin, cellBox(cell, 'accent')];
  // There is no cell beyond the edge, so the cross stands on the edge.
  const inside = onBoard(board, cell);
  const cross: Mark = {
    kind: 'cross',
    tone: 'bad',
    at: inside || !from ? cell : between(from, cell, 0.5),
  };
  const attempt: Mark[] = from
    ? [
        {
          kind: 'path',
          tone: 'bad',
          dashed: true,
          cells: [between(from, cell, large ? 0.3 : 0), between(from, cell, 0.5)],
        },
      ]
    : [];
  const wouldHideNumber = large && cellAt(board, cell) === 1;
  return [
    path,
    ...origin,
    ...attempt,
    ...(inside ? [cellBox(cell, 'bad')] : []),
    ...(wouldHideNumber ? [] : [cross]),
  ];
}

/**
 * The colour of each fill, by its number. It is the one that Output gives the fill's first cell, so that a right run
 * ends in the same picture. A further fill in the same group gets another.
 */
const fillColours = memoLatest(({ run }: Replay, groups: Groups, colouring: Colouring | null): number[] => {
  const inOutput = coloursByGroup(groups, colouring);
  const colours: number[] = [];
  const fillsIn = new Map<number, number>();
  for (const { cell, group: fill = 0 } of eventsOf(run, 'visit')) {
    if (fill in colours) continue;
    const earlier = fillsIn.get(groupAt(groups, cell)) ?? 0;
    fillsIn.set(groupAt(groups, cell), earlier + 1);
    colours[fill] = (colourAt(inOutput, cell) + earlier) % COLOUR_COUNT;
  }
  return colours;
});

/** A cell takes its fill's colour and its place in the order of visits. `large` numbers stand in the middle. */
export function fillScene(moment: Moment, { result: groups, colouring, large }: StepContext<Groups>): Scene {
  const { board } = moment.replay.run;
  const colours = fillColours(moment.replay, groups, colouring);
  const visits = eventsSoFar(moment, 'visit');
  const places = new Int32Array(board.rows * board.cols);
  visits.forEach(({ cell }, index) => (places[indexOf(board, cell)] = index + 1));
  const placeOf = (at: Position): number => places[indexOf(board, at)];
  const waiting = queueOf(moment);
  function colourOf(at: Position): number {
    if (cellAt(board, at) !== 1) return NO_COLOUR;
    return placeOf(at) > 0 ? colours[visits[placeOf(at) - 1].group ?? 0] : GREY;
  }
  function describe(at: Position): string {
    if (placeOf(at) === 0) return cellAt(board, at) === 1 ? 'not seen yet' : '';
    return `seen, visit ${placeOf(at)}${placeOf(at) > visits.length - waiting.length ? ', in the queue' : ''}`;
  }
  return {
    board,
    joins: groups.neighbours,
    firstIndex: 0,
    colours: coloursByCell(board, colourOf),
    marks: [{ kind: 'outline', tone: 'ink', dashed: true, cells: waiting }, ...fillMarks(moment, large)],
    cornerLabels: !large,
    labelAt: (at) => (placeOf(at) > 0 ? String(placeOf(at)) : ''),
    describe,
    detail: describe,
  };
}
