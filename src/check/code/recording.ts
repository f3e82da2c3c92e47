import type { Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import type { RunEvent } from '../../run/events.ts';
import type { Step } from './cases.ts';
import type { Placement } from './codeLesson.ts';
import { evidenceOf, judgeCases, observe, watchable, type Marker } from './judging.ts';
import type { Recording } from './marking.ts';
import type { Submission } from './result.ts';
import { argsText, seenText, type TraceEvent } from './trace.ts';

const stepAt = (line: number, note: string, cell?: Position): RunEvent => ({
  kind: 'step',
  line,
  note,
  ...(cell && { cell }),
});

/** `after` is the run event that came last. */
function translate(event: TraceEvent, placement: Placement, after: RunEvent | undefined): RunEvent[] {
  const { line } = event;
  const cell = placement.cellOf(event);
  const effects = placement.effectsOf(event);
  switch (event.kind) {
    case 'call':
      return [
        { kind: 'call', line, method: event.method, args: argsText(event), ...(cell && { cell }) },
        stepAt(event.heading, 'call'),
        ...effects,
      ];
    case 'return':
    case 'unwind': {
      const seen = event.kind === 'return' ? event.value : null;
      const value = typeof seen === 'object' ? seen && seenText(seen) : seen;
      const didNothing = after?.kind === 'step' && after.note === 'call';
      return [
        ...(didNothing ? [] : [stepAt(line, 'return')]),
        { kind: 'return', line, ...(value !== null && { value }) },
      ];
    }
    case 'print':
      return [{ kind: 'print', line, text: event.text }, stepAt(line, 'print')];
    default: {
      if (!placement.shows(event)) return effects;
      if (event.kind !== 'read') return [...effects, stepAt(line, 'write', cell)];
      const read: RunEvent[] = cell ? [{ kind: 'read', line, cell, value: seenText(event.value) }] : [];
      return [...read, ...effects, stepAt(line, 'read', cell)];
    }
  }
}

function endingEvents({ ending, exception, message }: Step, line: number, cut: boolean): RunEvent[] {
  if (ending === 'threw' && (!cut || exception === 'StackOverflowError'))
    return [
      { kind: 'throw', line, exception: exception ?? 'Error', ...(message && { message }) },
      stepAt(line, 'throws'),
    ];
  return cut || ending ? [stepAt(line, 'stopped')] : [];
}

/** Shows the trial of a case that failed, or else its first. */
export function recordWith(
  submission: Submission,
  marker: Marker,
  neighbours: Neighbours,
  caseIndex: number,
): Recording {
  const { code } = marker;
  const evidence = evidenceOf(submission, marker, neighbours);
  const tried = watchable(evidence).at(caseIndex);
  if (!tried) throw new Error('That case was not recorded.');
  const failure = judgeCases(code, evidence).failures.find((each) => each.tried === tried);
  const trial =
    failure?.trial ?? tried.trials.find((each) => each.at(-1)?.ending !== 'missing') ?? tried.trials[0];
  const last = failure?.step ?? trial[trial.length - 1];
  const trace = evidence.traceOf(tried, trial);
  const placement = code.place(tried, trial, evidence, failure);
  const seen = failure && observe(code, failure, evidence);

  const traced = trace.events.filter(({ step }) => step <= trial.indexOf(last) && code.methodOf(trial[step]));
  const reachesEnd = traced.at(-1) === trace.events.at(-1);
  // The calls that an exception passes through stay on the stack, where the student can see them.
  while (traced.at(-1)?.kind === 'unwind') traced.pop();
  const events: RunEvent[] = [];
  let wrongFrom: number | undefined;
  for (const event of traced) {
    const before = events.length;
    events.push(...translate(event, placement, events.at(-1)));
    // A return that has no step of its own is shown by the step before it.
    if (event === seen?.event) wrongFrom = events[before]?.kind === 'return' ? before - 1 : before;
  }
  const cut = (trace.cut && reachesEnd) || events.length === 0;
  const lastLine = (cut ? undefined : last.line) ?? events.at(-1)?.line ?? seen?.line ?? 0;
  const ending = endingEvents(last, lastLine, cut);
  events.push(...ending);

  const stepsBefore = (end: number): number =>
    events.slice(0, end).filter(({ kind }) => kind === 'step').length;
  return {
    lesson: marker.judge.lesson,
    board: code.boardOf?.(tried, evidence) ?? tried.board,
    ...evidence.listing,
    events,
    ending: ending.length === 0 ? 'returned' : ending[0].kind === 'throw' ? 'threw' : 'stopped',
    placed: events.some((event) => 'cell' in event),
    ...(failure && {
      firstWrongStep: Math.min(stepsBefore(wrongFrom ?? events.length), stepsBefore(events.length) - 1),
      whyWrong: seen?.sentence ?? failure.fault.sentence,
    }),
  };
}
