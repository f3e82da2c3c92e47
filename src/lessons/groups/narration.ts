import { ORIGIN } from '../../engine/geometry.ts';
import { coordinate, counted, formatNumber } from '../../formats/words.ts';
import {
  callName,
  eventsSoFar,
  framesOf,
  notedSoFar,
  queueOf,
  variablesOf,
  type Moment,
} from '../../run/moment.ts';
import type { Narration } from '../assignment.ts';
import type { Fill } from './fills.ts';

const REFUSALS: Partial<Record<string, string>> = {
  'off-board': 'is off the board',
  'before-board': 'is off the board',
  empty: 'is empty',
  seen: 'is already seen',
};

/** How many cells the latest fill has taken so far. */
function cellsTaken(moment: Moment): number {
  const group = Math.max(1, notedSoFar(moment, 'group-starts').length);
  return eventsSoFar(moment, 'visit').filter((visit) => visit.group === group).length;
}

function returnSentence(moment: Moment): [string, string] {
  const [{ call, returning }, caller] = framesOf(moment, 2);
  const [size, before] = [Number(returning?.value), Number(caller?.variables?.size)];
  return [
    `${callName(call)} returns ${size}`,
    caller
      ? `: it has tried every neighbour, and its caller's size becomes ${before} + ${size} = ${before + size}.`
      : ': it has tried every neighbour, so that is the size of the whole group.',
  ];
}

function sentenceOf(moment: Moment, memory: Fill['memory'], title: string): [string, string] {
  const { step, cell = ORIGIN, replay } = moment;
  const here = coordinate(cell);
  switch (step.note) {
    case 'scan-starts':
      return ['The scan starts', ' at the top left, and reads the board row by row.'];
    case 'scan-empty':
      return [`${here} is empty`, ', so the scan moves on.'];
    case 'scan-seen':
      return [`${here} is already seen`, ': an earlier fill reached it, so the scan moves on.'];
    case 'group-starts':
      return [`${title} starts at ${here}`, ', which is occupied and not yet seen, so the scan calls fill.'];
    case 'group-ends':
      return [
        `${title} is complete`,
        ` with ${counted(cellsTaken(moment), 'cell')}, and the scan goes on where it stopped.`,
      ];
    case 'scan-ends':
      return [
        `The board has ${counted(Number(replay.run.result), 'group')}`,
        ': the scan has looked at every cell.',
      ];
    case 'size-starts':
      return [
        `sizeGroup(${cell.col}, ${cell.row}) clears the marks`,
        ', since cells left as seen by an earlier fill would not be counted.',
      ];
    case 'size-ends':
      return [`sizeGroup returns ${replay.run.result}`, ', which is what the first call of fill returned.'];
    case 'enters':
      return [`${here} is occupied and new`, ', so this call marks it as seen and starts its size at 1.'];
    case 'returns':
      return returnSentence(moment);
    case 'joins':
      return [`${here} is occupied and new`, ', so it is marked as seen and joins the back of the queue.'];
    case 'leaves':
      return [`${here} leaves the queue`, ', since it has waited longest, and adds 1 to the size.'];
    case 'queue-empty':
      return ['The queue is empty', `, so the group is complete and fill returns ${cellsTaken(moment)}.`];
    default:
      return [
        `${here} ${REFUSALS[step.note]}`,
        memory === 'stack' ? ', so this call returns 0.' : ', so it does not join the queue.',
      ];
  }
}

function summaryOf(moment: Moment, memory: Fill['memory'], title: string): string {
  const { step, calls, replay } = moment;
  if (calls.length > 0) {
    const held =
      memory === 'stack'
        ? `depth ${formatNumber(calls.length)}`
        : `${formatNumber(queueOf(moment).length)} waiting`;
    return `${title}: ${counted(cellsTaken(moment), 'cell')} so far, ${held}`;
  }
  if (step.note === 'size-starts') return title;
  if (step.note === 'size-ends') return `${title}: ${counted(Number(replay.run.result), 'cell')}`;
  return `${counted(Number(variablesOf(moment).count), 'group')} ${step.note === 'scan-ends' ? 'in all' : 'so far'}`;
}

/** `title` names the group that is being filled. */
export function narrateGroups(moment: Moment, memory: Fill['memory'], title: string): Narration {
  const [what, why] = sentenceOf(moment, memory, title);
  return { what, why, summary: summaryOf(moment, memory, title) };
}

export const isRefusal = ({ step }: Moment): boolean => step.note in REFUSALS;
