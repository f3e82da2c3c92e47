import type { Size } from '../../engine/geometry.ts';
import type { Step } from './cases.ts';
import type { Evidence, Failure, Observation, Outcome } from './codeLesson.ts';
import { lineName } from './listing.ts';
import { cellCount } from './plan.ts';
import { callersOf, isCall, nameOf, type Trace } from './trace.ts';

/** On a board larger than this, running out of steps or stack does not show that a program is wrong. */
const MOST_QUICK_CELLS = 200;

/** The same for a clock that runs out, or a flood of text: a right program may be slow, or full of debug prints. */
const MOST_TINY_CELLS = 16;

const overflowed = ({ exception }: Step): boolean => exception === 'StackOverflowError';

/** What to make of a step that did not return. `call` names it. */
export function outcomeOfEnding(step: Step, call: string, size: Size): Outcome {
  const { ending, exception } = step;
  const fault = (what: string, more = ''): Outcome => ({
    headline: `${call} ${what}`,
    sentence: `${call} ${what}${more}.`,
  });
  if (ending === 'undriven') return { unjudged: step.message ?? `${call} cannot be called.` };
  if (ending === 'input') return { unjudged: `${call} waits for input that the assignment does not give.` };
  if (exception === 'HeadlessException')
    return { unjudged: `${call} opens a window or a dialog box, which the runner cannot answer.` };
  if (/^(FileNotFound|NoSuchFile)Exception$/.test(exception ?? ''))
    return { unjudged: `${call} needs a file that the assignment does not give.` };
  if (ending === 'exit') return fault('ends the whole program');
  if (ending === 'threw' && !overflowed(step) && exception !== 'OutOfMemoryError')
    return fault(`throws ${exception}`, step.message ? `: ${step.message.replace(/\.$/, '')}` : '');
  if (cellCount(size) > (ending === 'slow' || ending === 'flood' ? MOST_TINY_CELLS : MOST_QUICK_CELLS))
    return 'ignored';
  if (ending === 'flood') return fault('prints without end');
  if (exception === 'OutOfMemoryError') return fault('runs out of memory');
  return overflowed(step)
    ? fault('never stops calling', ', and ends in a StackOverflowError')
    : fault('never ends', ', and had to be stopped');
}

function repeatedCall({ events }: Trace): Observation | undefined {
  for (const call of events.filter(isCall)) {
    const name = nameOf(call);
    if (callersOf(call).some((caller) => caller.heading === call.heading && nameOf(caller) === name))
      return {
        finding: 'a call is made again while it is still waiting',
        sentence: `${name} is called again while the first ${name} is still waiting`,
        line: call.line,
        event: call,
      };
  }
}

/** What can be said, in any lesson, of a step that threw or had to be stopped. */
export function observeEnding({ tried, trial, step }: Failure, evidence: Evidence): Observation | undefined {
  const { ending, exception, line } = step;
  if (!ending || line === undefined) return;
  const trace = evidence.traceOf(tried, trial);
  const where = lineName(evidence.listing, line);
  if (ending === 'exit')
    return { finding: 'System.exit ends the program', sentence: `System.exit is called on ${where}.`, line };
  if (ending !== 'threw' || overflowed(step) || exception === 'OutOfMemoryError') {
    const repeated = repeatedCall(trace);
    if (repeated)
      return {
        ...repeated,
        sentence: `On ${lineName(evidence.listing, repeated.line)}, ${repeated.sentence}.`,
      };
    if (overflowed(step))
      return { finding: 'the calls never stop', sentence: `The calls go ever deeper on ${where}.`, line };
    if (ending === 'endless')
      return { finding: 'a loop never ends', sentence: `The loop on ${where} never ends.`, line };
    return { finding: 'it never ends', sentence: `It was on ${where} when it was stopped.`, line };
  }
  const unwound = trace.events.findLastIndex(({ kind }) => kind !== 'unwind') + 1;
  const running = trace.cut ? undefined : trace.events[unwound]?.within;
  const during = running ? `, in ${nameOf(running)},` : '';
  return exception?.endsWith('IndexOutOfBoundsException')
    ? {
        finding: 'an index is off the board',
        sentence: `An index on ${where}${during} is off the board.`,
        line,
      }
    : { finding: `it throws ${exception}`, sentence: `It is thrown on ${where}.`, line };
}
