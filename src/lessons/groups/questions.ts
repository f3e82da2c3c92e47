import { onBoard, ORIGIN } from '../../engine/geometry.ts';
import { coordinate } from '../../formats/words.ts';
import { callName, framesOf, momentAt, queueOf, type Moment } from '../../run/moment.ts';
import { howMany, nextCell, oneOf, whichCell, yesOrNo, type Question } from '../question.ts';
import type { GroupsFlaw } from './flaw.ts';
import { visitsOfGroup } from './narration.ts';
import { greatestQueue, sidesAt } from './sideBySide.ts';

const IN_CALL = {
  takes: 'Takes it',
  'off-board': 'Stops: outside',
  empty: 'Stops: empty',
  seen: 'Stops: seen',
};

const IN_SCAN = {
  'group-starts': 'Starts a group',
  'scan-empty': 'Moves on: empty',
  'scan-seen': 'Moves on: seen',
  'scan-stale': 'Moves on: seen',
};

/** A mistaken test may turn away any cell, so the line that the call stops at says why, and the cell does not. */
function outcomeOf({ step, replay }: Moment): keyof typeof IN_CALL {
  if (['enters', 'enters-again', 'loops', 'joins'].includes(step.note)) return 'takes';
  const line = replay.run.source[step.line];
  return line.includes('seen[') ? 'seen' : line.includes('board[') ? 'empty' : 'off-board';
}

function askQueue(moment: Moment): Question {
  const waiting = queueOf(momentAt(moment.replay, moment.index - 1));
  const offered = [...waiting.slice(0, 2), ...waiting.slice(2).slice(-1)].map(coordinate).sort();
  return {
    text: 'What comes out of the queue next?',
    choices: [...offered, 'Nothing'],
    right: waiting.length > 0 ? coordinate(waiting[0]) : 'Nothing',
  };
}

function askBoth(moment: Moment): Question {
  const { recursion, queue } = sidesAt(moment);
  if (moment.step.note === 'starts') return yesOrNo('Do both fills start at the same cell?', true);
  if (moment.step.note === 'takes')
    return whichCell('Which cell joins the queue next?', queue.cell ?? ORIGIN, coordinate);
  return oneOf(
    'Which held more at its fullest?',
    { 1: 'The stack', 0: 'Neither', '-1': 'The queue' },
    String(Math.sign(recursion.replay.greatestDepth - greatestQueue(queue.replay))),
  );
}

export function askGroups(moment: Moment, _: string, __: object, flaw: GroupsFlaw): Question {
  const { step, cell = ORIGIN, replay } = moment;
  const frame = framesOf(moment, 1).at(0);
  if (replay.sides) return askBoth(moment);
  switch (step.note) {
    case 'scan-starts': {
      const first = nextCell(moment);
      return first && onBoard(replay.run.board, first)
        ? whichCell('At which cell does the scan start?', first, coordinate)
        : yesOrNo('Does the scan start at (0,0)?', false);
    }
    case 'size-starts':
      return yesOrNo('Does sizeGroup clear the marks before it calls fill?', !flaw.staleMarks, cell);
    case 'leaves':
    case 'queue-empty':
      return askQueue(moment);
    case 'group-ends':
      return howMany(
        `How many cells has the fill from ${coordinate(cell)} taken?`,
        visitsOfGroup(moment).length,
      );
    case 'scan-ends':
      return howMany('How many groups has the scan found?', replay.run.result);
    case 'size-ends':
      return howMany('What does sizeGroup return?', replay.run.result, cell);
  }
  if (!frame) return oneOf(`What does the scan do at ${coordinate(cell)}?`, IN_SCAN, step.note, cell);
  return step.note === 'returns' || step.note === 'dropped'
    ? howMany(`What does ${callName(frame.call)} return?`, frame.returning?.value, cell)
    : oneOf(`What does ${callName(frame.call)} do?`, IN_CALL, outcomeOf(moment), cell);
}
