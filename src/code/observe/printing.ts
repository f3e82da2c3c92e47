import type { Evidence, Failure, Observation } from '../exercises/exercise.ts';
import { lineName } from '../recording/listing.ts';
import type { TraceEvent } from '../recording/trace.ts';

/** The events of the step that failed. */
export const eventsOfFailure = ({ tried, trial, step }: Failure, evidence: Evidence): TraceEvent[] =>
  evidence.traceOf(tried, trial).events.filter((event) => event.step === trial.indexOf(step));

/** The event that printed the character at an offset of a step's text; the last print if the text is shorter. */
export function printerAt(events: readonly TraceEvent[], offset: number): TraceEvent | undefined {
  let length = 0;
  const prints = events.filter((event) => event.kind === 'print');
  return prints.find(({ text }) => (length += text.length) > offset) ?? prints.at(-1);
}

/** Points at what printed the first character that differs from the right text. */
export function observePrinting(
  failure: Failure,
  evidence: Evidence,
  expected: string,
  ignored = /[ \t]/,
): Observation | undefined {
  const { printed } = failure.step;
  const due = [...expected].filter((character) => !ignored.test(character));
  let offset = 0;
  for (let place = 0; offset < printed.length; offset++)
    if (!ignored.test(printed[offset]) && printed[offset] !== due[place++]) break;
  const event = printerAt(eventsOfFailure(failure, evidence), offset);
  return (
    event && {
      finding: `${failure.method} prints wrongly`,
      sentence: `The text first goes wrong at what ${lineName(evidence.listing, event.line)} prints.`,
      line: event.line,
      event,
    }
  );
}

/** With nothing better to go by, the line that gave the answer. */
export function observeAnswer(failure: Failure, evidence: Evidence): Observation | undefined {
  const { step, method } = failure;
  const events = eventsOfFailure(failure, evidence);
  const decision = events.findLast((each) => each.kind === 'if' && each.within === events[0]);
  const event = step.printed ? printerAt(events, step.printed.search(/\d\s*,/)) : (decision ?? events.at(-1));
  return (
    event && {
      finding: `${method} gives a wrong answer`,
      sentence: `${event === decision ? 'The last decision before the answer is made on' : 'The answer comes from'} ${lineName(evidence.listing, event.line)}.`,
      line: event.line,
      event,
    }
  );
}
