import { ORIGIN } from '../../engine/geometry.ts';
import { createFill } from '../../engine/groups/fill.ts';
import { findGroups } from '../../engine/groups/label.ts';
import { firstCells } from '../../engine/groups/query.ts';
import { directionsOf } from '../../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../../formats/words.ts';
import { momentAt, type Moment } from '../../run/moment.ts';
import { stepsNoted, type Replay } from '../../run/replay.ts';
import type { Algorithm } from '../assignment.ts';
import { FIND_BY_QUEUE, FIND_GROUPS } from './algorithms.ts';
import type { GroupsFlaw } from './flaw.ts';
import type { GroupsOptions } from './lesson.ts';

// The recursive fill and the queue's on the same board. Step k shows each run just after it has taken its kth cell.

export interface Sides<Each> {
  readonly recursion: Each;
  readonly queue: Each;
}

export function sidesAt(moment: Moment): Sides<Moment> {
  const [recursion, queue] = moment.replay.sides ?? [];
  const at = (replay: Replay, note: string): Moment =>
    momentAt(
      replay,
      moment.index === 0 ? 0 : (stepsNoted(replay, note)[moment.index - 1] ?? replay.steps.length - 1),
    );
  return { recursion: at(recursion, 'enters'), queue: at(queue, 'joins') };
}

export function greatestQueue({ run }: Replay): number {
  let [length, greatest] = [0, 0];
  for (let index = 0; index < run.events.length; index++) {
    const kind = run.events.kindAt(index);
    if (kind === 'enqueue') greatest = Math.max(greatest, ++length);
    else if (kind === 'dequeue') length--;
  }
  return greatest;
}

export const SIDE_BY_SIDE: Algorithm<GroupsOptions, GroupsFlaw> = {
  title: 'Recursion beside the queue',
  sides: [FIND_GROUPS, FIND_BY_QUEUE],
  java: () => '// Each side has its own Java. @both',

  run(recorder, board, { neighbours, order }) {
    const fill = createFill(board, directionsOf(neighbours, order));
    recorder.step('both', 'starts');
    for (const first of firstCells(findGroups(board, neighbours)))
      for (const cell of fill(first)) recorder.step('both', 'takes', cell);
    recorder.step('both', 'ends');
    return undefined;
  },

  narrate(moment) {
    const { recursion, queue } = sidesAt(moment);
    const total = counted(moment.replay.steps.length - 2, 'cell');
    if (moment.step.note === 'starts')
      return {
        what: 'Both fills start',
        why: ' at the same cell. At each step, each takes one more cell.',
        summary: `0 of ${total} taken`,
      };
    if (moment.step.note === 'ends')
      return {
        what: `The stack held at most ${counted(recursion.replay.greatestDepth, 'call')}, and the queue at most ${counted(greatestQueue(queue.replay), 'cell')}`,
        why: '. Calls that return at once count too.',
        summary: `${counted(Number(recursion.replay.run.result), 'group')} either way`,
      };
    const [deep, wide] = [recursion, queue].map(({ cell = ORIGIN }) => coordinate(cell));
    return {
      what: deep === wide ? `Both take ${deep}` : `Recursion takes ${deep}, and the queue ${wide}`,
      why: deep === wide ? '.' : ': one goes on from its newest cell, the other from its oldest.',
      summary: `${formatNumber(moment.index)} of ${total} taken`,
    };
  },
};
