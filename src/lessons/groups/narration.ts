import { cellAt } from '../../engine/board.ts';
import {
  inArea,
  indexOf,
  onBoard,
  ORIGIN,
  samePosition,
  transposed,
  type Position,
} from '../../engine/geometry.ts';
import { directionsOf, stepFrom, type Direction } from '../../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../../formats/words.ts';
import type { EventOf } from '../../run/events.ts';
import { skippedStretch } from '../../run/jumps.ts';
import {
  callName,
  eventsSoFar,
  framesOf,
  notedSoFar,
  queueOf,
  variablesOf,
  type Moment,
} from '../../run/moment.ts';
import type { Narration, Sentence } from '../assignment.ts';
import type { Fill } from './fillState.ts';
import { areaOf, type GroupsFlaw } from './flaw.ts';
import type { GroupsOptions } from './lesson.ts';

const REFUSALS: Partial<Record<string, string>> = {
  'off-board': 'is off the board',
  'before-board': 'is off the board',
  empty: 'is empty',
  seen: 'is already seen',
  'wrongly-refused': 'is occupied and new',
};

export const isRefusal = ({ step }: Moment): boolean => step.note in REFUSALS;

const isMistaken = (flaw: GroupsFlaw): boolean => Object.keys(flaw).length > 0;

/** The visits of the latest fill. */
export function visitsOfGroup(moment: Moment): EventOf<'visit'>[] {
  const group = Math.max(1, notedSoFar(moment, 'group-starts').length);
  return eventsSoFar(moment, 'visit').filter((visit) => visit.group === group);
}

const visitsTo = (moment: Moment, cell: Position): EventOf<'visit'>[] =>
  eventsSoFar(moment, 'visit').filter((visit) => samePosition(visit.cell, cell));

const swappedRead = ({ col, row }: Position): string =>
  `board[${col}][${row}], which is ${coordinate(transposed({ col, row }))}`;

function refusalSentence(
  { step, cell = ORIGIN, replay }: Moment,
  flaw: GroupsFlaw,
  memory: Fill['memory'],
): Sentence {
  const here = coordinate(cell);
  const { board } = replay.run;
  if (onBoard(board, cell) && !inArea(areaOf(board, flaw.fillBounds), cell))
    return [`${here} is on the board`, ', but this test says that it is not, so the call returns 0.'];
  if (flaw.readsSwapped && onBoard(board, cell) && cellAt(board, transposed(cell)) !== 1)
    return [`${here} is taken for empty`, `: the code looks at ${swappedRead(cell)}. So the call returns 0.`];
  if (step.note === 'wrongly-refused')
    return [`${here} still has its old mark`, ', so this call takes it for seen and returns 0.'];
  return [
    `${here} ${REFUSALS[step.note]}`,
    memory === 'stack' ? ', so this call returns 0.' : ', so it does not join the queue.',
  ];
}

/** An occupied cell before `cell` in reading order that a mistaken scan has not reached. */
function passedOver(moment: Moment, cell: Position, flaw: GroupsFlaw): Position | undefined {
  if (!(flaw.scanBounds || flaw.columnFirst) || notedSoFar(moment, 'group-starts').length === 0) return;
  const { board } = moment.replay.run;
  const taken = new Set(eventsSoFar(moment, 'visit').map((visit) => indexOf(board, visit.cell)));
  for (let index = 0; index < indexOf(board, cell); index++) {
    const at = { col: index % board.cols, row: Math.floor(index / board.cols) };
    if (cellAt(board, at) === 1 && !taken.has(index)) return at;
  }
}

function tooSoonSentence(moment: Moment, flaw: GroupsFlaw): Sentence | undefined {
  const { cell = ORIGIN } = moment;
  const starts = !eventsSoFar(moment, 'visit').at(-1)?.from;
  const missed = starts && passedOver(moment, cell, flaw);
  if (missed)
    return [
      `${coordinate(cell)} starts a group`,
      `, though ${coordinate(missed)} comes first, row by row, and is in no group yet.`,
    ];
}

function entrySentence(moment: Moment, { neighbours }: GroupsOptions, flaw: GroupsFlaw): Sentence {
  const { cell = ORIGIN, replay } = moment;
  const here = coordinate(cell);
  const from = framesOf(moment, 2).at(1)?.call.cell;
  if (cellAt(replay.run.board, cell) !== 1)
    return [`${here} is empty, but is taken`, `: the code looks at ${swappedRead(cell)}.`];
  if (from && !directionsOf(neighbours).some((direction) => samePosition(stepFrom(from, direction), cell)))
    return [
      `${here} does not share an edge with ${coordinate(from)}`,
      ', but the fill goes there, and takes it into the group.',
    ];
  if (flaw.marks === 'never' || flaw.marks === 'late')
    return [
      `${here} is occupied and not marked`,
      `, so this call takes it, but ${flaw.marks === 'late' ? 'will mark it only after its calls' : 'leaves no mark'}.`,
    ];
  if (visitsTo(moment, cell).length > 1)
    return [`${here} is counted again`, ': its mark was taken away, so it looks new.'];
  const printed = flaw.printed?.(cell);
  if (printed && !samePosition(printed, cell))
    return [
      `${here} is printed as ${coordinate(printed)}`,
      '. The call marks it as seen, and starts its size at 1.',
    ];
  return [
    `${here} is occupied and new`,
    flaw.forgetsItself
      ? ', so this call marks it, but starts its size at 0: the cell is not counted.'
      : ', so this call marks it as seen and starts its size at 1.',
  ];
}

function missingDirection({ neighbours }: GroupsOptions, flaw: GroupsFlaw): Direction | undefined {
  const right = directionsOf(neighbours);
  return right.find((direction) => flaw.directions && !flaw.directions(right).includes(direction));
}

function returnSentence(moment: Moment, options: GroupsOptions, flaw: GroupsFlaw): Sentence {
  const [{ call, returning }, caller] = framesOf(moment, 2);
  const [size, before] = [Number(returning?.value), Number(caller?.variables?.size)];
  const what = `${callName(call)} returns ${size}`;
  if (moment.step.note === 'dropped')
    return [what, `, but its caller does not add that: its size stays ${before}.`];
  const missing = missingDirection(options, flaw);
  const done = missing
    ? ` without trying ${missing.name}`
    : flaw.marks === 'until-return'
      ? ' and takes its mark away'
      : flaw.neighbour
        ? ''
        : ': it has tried every neighbour';
  if (caller) return [what, `${done}, and its caller's size becomes ${before} + ${size} = ${before + size}.`];
  return [what, `${done}, so that is ${isMistaken(flaw) ? 'taken for ' : ''}the size of the whole group.`];
}

function scanStartSentence({ replay }: Moment, flaw: GroupsFlaw): Sentence {
  if (flaw.staleMarks)
    return [
      'The marks of an earlier scan are still there',
      ', since nothing clears them before this one starts.',
    ];
  const { col, row, rows, cols } = areaOf(replay.run.board, flaw.scanBounds);
  if (flaw.scanBounds)
    return [
      'The scan starts',
      `, and will read columns ${col} to ${col + cols - 1} of rows ${row} to ${row + rows - 1}.`,
    ];
  return [
    'The scan starts',
    ` at the top left, and reads the board ${flaw.columnFirst ? 'column by column' : 'row by row'}.`,
  ];
}

function sentenceOf(
  moment: Moment,
  options: GroupsOptions,
  flaw: GroupsFlaw,
  memory: Fill['memory'],
  title: string,
): Sentence {
  const { step, cell = ORIGIN, replay } = moment;
  const here = coordinate(cell);
  const again = `fill(${cell.col}, ${cell.row}) is called while fill(${cell.col}, ${cell.row}) is still waiting`;
  const missing = missingDirection(options, flaw);
  switch (step.note) {
    case 'scan-starts':
      return scanStartSentence(moment, flaw);
    case 'scan-empty': {
      const before = skippedStretch(moment).length - 1;
      return [
        `${here} is empty`,
        `${before > 0 ? `, like the ${before > 1 ? counted(before, 'cell') : 'cell'} before it` : ''}, so the scan moves on.`,
      ];
    }
    case 'scan-seen':
      return [`${here} is already seen`, ': an earlier fill reached it, so the scan moves on.'];
    case 'scan-stale':
      return [`${here} still has its old mark`, ', so the scan takes it for seen and moves on.'];
    case 'group-starts':
      return [
        `${title} starts at ${here}`,
        visitsTo(moment, cell).length > 0
          ? ', which is in an earlier group, but has no mark to say so.'
          : ', which is occupied and not yet seen, so the scan calls fill.',
      ];
    case 'group-ends':
      return [
        `${title} ${isMistaken(flaw) ? 'ends' : 'is complete'}`,
        ` with ${counted(visitsOfGroup(moment).length, 'cell')}, and ${flaw.forgetsMarks ? 'then all the marks are cleared' : 'the scan goes on where it stopped'}.`,
      ];
    case 'scan-ends': {
      const count = Number(replay.run.result);
      return isMistaken(flaw)
        ? [`This code finds ${counted(count, 'group')}`, ', and the scan is over.']
        : [`The board has ${counted(count, 'group')}`, ': the scan has looked at every cell.'];
    }
    case 'size-starts': {
      const call = `sizeGroup(${cell.col}, ${cell.row})`;
      if (flaw.measured)
        return [`${call} clears the marks`, `, and starts the fill at ${coordinate(flaw.measured(cell))}.`];
      return flaw.staleMarks
        ? [`${call} leaves the marks as they are`, ', and an earlier scan has marked every occupied cell.']
        : [`${call} clears the marks`, ', since cells left as seen by an earlier fill would not be counted.'];
    }
    case 'size-ends':
      return [
        `sizeGroup returns ${replay.run.result}`,
        flaw.measured
          ? `: it was asked about ${here}, and started the fill at ${coordinate(flaw.measured(cell))}.`
          : ', which is what the first call of fill returned.',
      ];
    case 'enters':
      return tooSoonSentence(moment, flaw) ?? entrySentence(moment, options, flaw);
    case 'enters-again':
      return [again, `: ${here} has no mark yet, so it looks new.`];
    case 'loops':
      return [again, '. Nothing has changed since, so this will go round for ever.'];
    case 'returns':
    case 'dropped':
      return returnSentence(moment, options, flaw);
    case 'joins':
      if (visitsTo(moment, cell).length > 1)
        return [`${here} joins the queue again`, ': it is in an earlier group, but its mark was taken away.'];
      return (
        tooSoonSentence(moment, flaw) ?? [
          `${here} is occupied and new`,
          ', so it is marked as seen and joins the back of the queue.',
        ]
      );
    case 'leaves':
      return [
        `${here} leaves the queue`,
        `, since it has waited longest. It is counted next, and its neighbours are tried${missing ? `, except ${missing.name}` : ''}.`,
      ];
    case 'queue-empty':
      return [
        'The queue is empty',
        `, so ${isMistaken(flaw) ? '' : 'the group is complete and '}fill returns ${visitsOfGroup(moment).length}${missing ? `, without ever trying ${missing.name}` : ''}.`,
      ];
    default:
      return refusalSentence(moment, flaw, memory);
  }
}

function summaryOf(moment: Moment, memory: Fill['memory'], title: string): string {
  const { step, calls, replay } = moment;
  if (calls.length > 0) {
    const held =
      memory === 'stack'
        ? `depth ${formatNumber(calls.length)}`
        : `${formatNumber(queueOf(moment).length)} waiting`;
    return `${title}: ${counted(visitsOfGroup(moment).length, 'cell')} so far, ${held}`;
  }
  if (step.note === 'size-starts') return title;
  if (step.note === 'size-ends') return `${title}: ${counted(Number(replay.run.result), 'cell')}`;
  return `${counted(Number(variablesOf(moment).count), 'group')} ${step.note === 'scan-ends' ? 'in all' : 'so far'}`;
}

/** `title` names the group that is being filled. */
export function narrateGroups(
  moment: Moment,
  options: GroupsOptions,
  flaw: GroupsFlaw,
  memory: Fill['memory'],
  title: string,
): Narration {
  const [what, why] = sentenceOf(moment, options, flaw, memory, title);
  return { what, why, summary: summaryOf(moment, memory, title) };
}
