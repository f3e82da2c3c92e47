import type { Evidence, Failure, Observation } from '../exercises/exercise.ts';
import { lineName } from '../recording/listing.ts';
import { isAccess, seenText, type TraceEvent } from '../recording/trace.ts';

/** What Python allows and Java does not: it goes on, and gives a wrong answer later. */
export function observeTraps({ tried, trial, step }: Failure, evidence: Evidence): Observation | undefined {
  const { events } = evidence.traceOf(tried, trial);
  const at = (event: TraceEvent, finding: string, say: (line: string) => string): Observation => ({
    finding,
    sentence: say(lineName(evidence.listing, event.line)),
    line: event.line,
    event,
  });
  const shared = events.filter((event) => event.kind === 'grid').find(({ type }) => type === 'one list');
  const write = events.filter(isAccess).find(({ kind, grid }) => kind === 'write' && grid === shared?.grid);
  if (shared && write)
    return at(
      write,
      'all rows are one list',
      (line) =>
        `All rows of ${shared.name} are the same list, so the write on ${line} changes every row. A list that is multiplied is repeated, and not copied.`,
    );
  const mismatch = events.find((event) => event.kind === 'mismatch');
  if (mismatch?.kind === 'mismatch')
    return at(
      mismatch,
      'a string is compared with a number',
      (line) =>
        `On ${line}, ${seenText(mismatch.value)} is compared with ${seenText(mismatch.other)}. A string never equals a number.`,
    );
  // Code may look at the far end and do nothing with it, so a call or a write must follow from the read.
  const wrapped = events.filter(isAccess).find((event) => {
    if (event.value === null || Math.min(event.outer, event.inner) >= 0) return false;
    const rest = event.within?.inside.filter(({ index }) => index > event.index).slice(0, 6) ?? [];
    return (
      event.kind === 'write' || rest.some(({ kind }) => kind === 'write' || kind === 'add' || kind === 'call')
    );
  });
  if (wrapped) {
    const [side, index] = wrapped.outer < 0 ? ['row', wrapped.outer] : ['column', wrapped.inner];
    return at(
      wrapped,
      'a negative index wraps round',
      (line) =>
        `On ${line} it uses ${side} ${index}, which Python takes as ${index === -1 ? `the last ${side}` : 'counted from the end'}.`,
    );
  }
  const end = events.at(-1);
  if (step.value === null && end?.kind === 'return' && !end.within?.within)
    return at(
      end,
      'nothing is returned',
      (line) => `The function ends on ${line} without returning a value.`,
    );
}
