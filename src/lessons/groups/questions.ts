import { ORIGIN } from '../../engine/geometry.ts';
import { coordinate } from '../../formats/words.ts';
import { callName, framesOf, type Moment } from '../../run/moment.ts';
import type { Question } from '../assignment.ts';

export function askGroups(moment: Moment): Question {
  const { step, cell = ORIGIN } = moment;
  const call = framesOf(moment, 1).at(0)?.call;
  switch (step.note) {
    case 'scan-starts':
      return { text: 'Where does the scan start?' };
    case 'size-starts':
      return { text: 'What must sizeGroup do before it calls fill?', cell };
    case 'starts':
      return { text: 'How do the two fills start?' };
    case 'takes':
      return { text: 'Which cell does each fill take next?' };
    case 'ends':
      return { text: 'Which held more at its fullest, the stack or the queue?' };
    case 'leaves':
    case 'queue-empty':
      return { text: 'What comes out of the queue next?' };
    case 'group-ends':
      return { text: 'How many cells has this fill taken?' };
    case 'scan-ends':
      return { text: 'How many groups has the scan found?' };
    case 'size-ends':
      return { text: 'What does sizeGroup return?', cell };
    case 'returns':
    case 'dropped':
      return { text: `What does ${call && callName(call)} return?`, cell };
    default:
      return {
        text: call ? `What does ${callName(call)} do?` : `What does the scan do at ${coordinate(cell)}?`,
        cell,
      };
  }
}
