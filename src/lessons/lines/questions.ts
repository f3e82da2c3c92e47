import type { Moment } from '../../run/moment.ts';
import type { Question } from '../assignment.ts';

export function askLines({ step, cell }: Moment): Question {
  switch (step.note) {
    case 'line-starts':
      return { text: 'Which line is checked next, and what must its cells be?' };
    case 'same':
    case 'differs':
    case 'differs-elsewhere':
      return { text: 'This cell is compared with the first. Can the line still be uniform?', cell };
    case 'uniform':
    case 'passed-over':
      return { text: 'The loop is over. Is this line printed?', cell };
    case 'ends':
      return { text: 'How many lines have been printed?' };
    default:
      return { text: 'What does the method do next?' };
  }
}
