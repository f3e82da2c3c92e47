import type { Evidence, Failure, Observation } from './codeLesson.ts';
import { lineName } from './listing.ts';
import type { TraceEvent } from './trace.ts';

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
