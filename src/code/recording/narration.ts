import type { Position } from '../../engine/geometry.ts';
import { counted } from '../../formats/words.ts';
import { howMany, oneOf, yesOrNo, type Question } from '../../lessons/question.ts';
import type { EventOf, RunEvent } from '../../run/events.ts';
import { callName, eventsOfStep, framesOf, isLastStep, type Moment } from '../../run/moment.ts';

/** The sentence is `what` followed by `why`; `summary` goes in the status line. */
export interface Narration {
  readonly what: string;
  readonly why: string;
  readonly summary: string;
}

const MOST_QUOTED = 80;

function printedText(text: string): string {
  const shown = text.replace(/\n$/, '').replaceAll('\n', ' ⏎ ');
  if (shown === '') return 'Ends the line.';
  return `Prints "${shown.slice(0, MOST_QUOTED)}${shown.length > MOST_QUOTED ? '…' : ''}".`;
}

function sentenceOf(moment: Moment, first: number): [what: string, why: string] {
  // Spelled out, since the lessons, and students, differ in which comes first.
  const place = ({ col, row }: Position): string => `row ${row + first}, column ${col + first}`;
  const { step } = moment;
  const events = eventsOfStep(moment);
  const last = <Kind extends RunEvent['kind']>(kind: Kind): EventOf<Kind> | undefined =>
    events.findLast((event): event is EventOf<Kind> => event.kind === kind);
  const frame = framesOf(moment, 1).at(0);
  const name = frame ? callName(frame.call) : 'The program';
  const returned = frame?.returning?.value === undefined ? '' : ` ${frame.returning.value}`;
  const [visit, write, read, thrown] = [last('visit'), last('write'), last('read'), last('throw')];
  const taken = visit ? `Your code has taken ${place(visit.cell)} into a group.` : '';
  switch (step.note) {
    case 'call':
      return [
        `${name} is called${frame?.call.cell ? `, for ${place(frame.call.cell)}` : ''}.`,
        frame?.returning ? `It returns${returned} at once.` : '',
      ];
    case 'return':
      return [`${name} returns${returned}.`, taken];
    case 'read':
      if (read?.asked)
        return [
          `Reads ${read.value} at ${place(read.cell)}.`,
          `It asked for ${place(read.asked)}, and a negative index counts from the end.`,
        ];
      return [read ? `Reads ${read.value} at ${place(read.cell)}.` : 'Reads from an array.', taken];
    case 'write':
      if (write)
        return [
          `Writes ${write.value} at ${place(write.cell)}${write.array === 'next' ? ' of the new array' : ''}.`,
          '',
        ];
      if (last('allocate')) return ['Makes a new array.', ''];
      return [taken || (step.cell ? `Writes at ${place(step.cell)}.` : 'Writes to an array.'), ''];
    case 'print':
      return [printedText(last('print')?.text ?? ''), ''];
    case 'throws':
      return [
        `${name} throws ${thrown?.exception}.`,
        thrown?.message ? `The message is: ${thrown.message}` : '',
      ];
    default:
      return [
        'The recording ends here.',
        'The program ended itself, was stopped, or did more than is recorded.',
      ];
  }
}

const DOINGS = { return: 'Returns', read: 'Reads', write: 'Writes', print: 'Prints', stops: 'Stops' };

/** The step's call is on the stack already, and its line is lit, so the question is about what comes of them. */
export function askRecording(moment: Moment): Question {
  const { note } = moment.step;
  const frame = framesOf(moment, 1).at(0);
  if (frame && note === 'call')
    return yesOrNo(`Does ${callName(frame.call)} return at once?`, frame.returning !== undefined);
  if (frame && note === 'return' && typeof frame.returning?.value === 'number')
    return howMany(`What does ${callName(frame.call)} return?`, frame.returning.value);
  return oneOf('What does this code do next?', DOINGS, note in DOINGS ? note : 'stops');
}

/** Says what a student's code does at a step, and never what it ought to do. `first` is what rows count from. */
export function narrateRecording(moment: Moment, first = 0): Narration {
  const [what, effect] = sentenceOf(moment, first);
  const why = [moment.step.why, effect].filter(Boolean).join(' ');
  return {
    what,
    why: why && ` ${why}`,
    summary:
      isLastStep(moment) && moment.replay.run.ending === 'returned'
        ? 'The run has ended'
        : `${counted(moment.calls.length, 'call')} on the stack`,
  };
}
