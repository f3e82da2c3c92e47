import type { Evidence, Failure, Observation } from '../exercises/exercise.ts';
import { lineName } from '../recording/listing.ts';
import { callersOf, isCall, nameOf, type Call, type Trace } from '../recording/trace.ts';

const repeatedCall = ({ events }: Trace): Call | undefined =>
  events.filter(isCall).find(
    (call) =>
      // A right fill also comes back to a cell that is waiting, but then goes no further.
      call.inside.some((next) => isCall(next) && next.heading === call.heading) &&
      callersOf(call).some((caller) => caller.heading === call.heading && nameOf(caller) === nameOf(call)),
  );

/** What can be said, in any exercise, of a step that threw or had to be stopped. */
export function observeEnding({ tried, trial, step }: Failure, evidence: Evidence): Observation | undefined {
  const { ending, exception, line } = step;
  if (!ending || line === undefined) return;
  const trace = evidence.traceOf(tried, trial);
  const where = lineName(evidence.listing, line);
  if (ending === 'exit')
    return { finding: 'it ends the program', sentence: `It is ended on ${where}.`, line };
  if (ending !== 'threw') {
    const call = repeatedCall(trace);
    if (call)
      return {
        finding: 'a call is made again while it is still waiting',
        sentence: `On ${lineName(evidence.listing, call.line)}, ${nameOf(call)} is called again while the first ${nameOf(call)} is still waiting.`,
        line: call.line,
        event: call,
      };
    return ending === 'overflow'
      ? { finding: 'the calls never stop', sentence: `The calls go ever deeper on ${where}.`, line }
      : { finding: 'a loop never ends', sentence: `The loop on ${where} never ends.`, line };
  }
  const unwound = trace.events.findLastIndex(({ kind }) => kind !== 'unwind') + 1;
  const running = trace.cut ? undefined : trace.events[unwound]?.within;
  const during = running ? `, in ${nameOf(running)},` : '';
  return /IndexOutOfBounds|IndexError/.test(exception ?? '')
    ? {
        finding: 'an index is out of range',
        sentence: `An index on ${where}${during} is out of range.`,
        line,
      }
    : { finding: `it throws ${exception}`, sentence: `It is thrown on ${where}.`, line };
}
