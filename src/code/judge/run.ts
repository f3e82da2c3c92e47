import { counted } from '../../formats/words.ts';
import type { RunEvent } from '../../run/events.ts';
import { callText, datumText, type Case, type Performed } from '../recording/cases.ts';
import { isWatchable, observe, type Judged } from './judging.ts';
import type { CodeRun } from './marking.ts';
import { stepAt, Steps } from './steps.ts';

function endingEvents({ ending, exception, message }: Performed, line: number, cut: boolean): RunEvent[] {
  if (ending === 'overflow' || (ending === 'threw' && !cut))
    return [
      { kind: 'throw', line, exception: exception ?? 'Error', ...(message && { message }) },
      stepAt(line, 'throws'),
    ];
  return cut || ending ? [stepAt(line, 'stopped')] : [];
}

function resultOf(step: Performed): string {
  const { ending, exception, value, printed } = step;
  const subject =
    step.do === 'apply' || step.do === 'main' ? 'Your code' : `Your ${callText(step).replace('new ', '')}`;
  if (ending === 'threw' || ending === 'overflow') return `${subject} throws ${exception}.`;
  if (ending && ending !== 'exit' && ending !== 'input') return `${subject} had to be stopped.`;
  if (value !== undefined) return `${subject} returns ${datumText(value)}.`;
  return printed
    ? `${subject} prints ${counted(printed.trimEnd().split('\n').length, 'line')}.`
    : `${subject} returns nothing.`;
}

/** The trial of a case that failed, or else its first. Code that is `inDoubt` is only shown, and not faulted. */
export function runOn(judged: Judged, tried: Case, inDoubt: boolean): CodeRun {
  const { exercise, evidence, referee } = judged;
  const failure = inDoubt ? undefined : judged.failures.find((each) => each.tried === tried);
  const trial = failure?.trial ?? tried.trials.find(isWatchable) ?? tried.trials[0];
  const last = failure?.step ?? trial[Math.min(1, trial.length - 1)];
  const trace = evidence.traceOf(tried, trial);
  const placement = exercise.place(tried, trial, evidence, failure);
  const seen = failure && observe(judged, failure);

  const traced = trace.events.filter(({ step }) => step <= trial.indexOf(last) && trial[step].do !== 'put');
  const reachesEnd = traced.at(-1) === trace.events.at(-1);
  // The calls that an exception passes through stay on the stack, where the student can see them.
  while (traced.at(-1)?.kind === 'unwind') traced.pop();
  const steps = new Steps(trace, placement, tried.board);
  const { events } = steps;
  let wrongFrom: number | undefined;
  for (const event of traced) {
    const before = events.length;
    steps.add(event);
    // A return that has no step of its own is shown by the step before it.
    if (event === seen?.event) wrongFrom = event.kind === 'return' ? steps.lastStep : before;
  }
  const cut = (trace.cut && reachesEnd) || events.length === 0;
  const lastLine = (cut ? undefined : last.line) ?? events.at(-1)?.line ?? seen?.line ?? 0;
  const ending = endingEvents(last, lastLine, cut);
  events.push(...ending);

  const told = referee.tell?.({ tried, trial, step: last });
  const stepsBefore = (end: number): number =>
    events.slice(0, end).filter(({ kind }) => kind === 'step').length;
  return {
    lesson: exercise.lesson,
    board: exercise.boardOf?.(tried) ?? tried.board,
    neighbours: evidence.neighbours,
    result: (!last.ending && told?.result) || resultOf(last),
    truth: inDoubt
      ? undefined
      : (told?.truth ??
        failure?.fault.sentence.replace(/^\S+ returns \w+, but (.)/, (_, first: string) =>
          first.toUpperCase(),
        )),
    grids: last.ending || !told?.grids ? undefined : { ...told.grids, ...(inDoubt && { right: undefined }) },
    rightText: inDoubt ? undefined : told?.rightText,
    asksAt: last.do === 'apply' ? last.cell : undefined,
    fillsWith: last.do === 'apply' ? last.values.value : undefined,
    keepsValues: exercise.suite.keepsValues === true,
    cells: failure?.fault.cells ?? [],
    ...evidence.listing,
    events,
    ending: ending.length === 0 ? 'returned' : ending[0].kind === 'throw' ? 'threw' : 'stopped',
    placed: events.some((event) => 'cell' in event),
    passes: !inDoubt && judged.passes(tried),
    ...(failure && {
      firstWrongStep: Math.min(stepsBefore(wrongFrom ?? events.length), stepsBefore(events.length) - 1),
      whyWrong: seen?.sentence ?? failure.fault.sentence,
    }),
  };
}
