import { coordinate } from '../formats/words.ts';
import { OUTERMOST, stepsNoted, type Replay } from './replay.ts';

// Where a run parts from the right one. Steps that change nothing, such as a call that returns 0 at once, do not count.

/** A stretch of steps, from `start` up to but without `end`. */
interface Section {
  readonly start: number;
  readonly end: number;
}

function sectionsOf(replay: Replay, note: string | undefined): Section[] {
  const starts = [0, ...(note ? stepsNoted(replay, note).slice(1) : [])];
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? replay.steps.length }));
}

/** What a section comes to. The order in which it prints cells makes no difference. */
function outcomeOf({ run, steps, callOf }: Replay, { start, end }: Section): string {
  const [cells, rest]: string[][] = [[], []];
  for (let index = start === 0 ? 0 : steps[start - 1] + 1; index <= steps[end - 1]; index++) {
    const event = run.events.at(index);
    if (event.kind === 'print')
      (event.cell ? cells : rest).push(event.cell ? coordinate(event.cell) : event.text);
    else if (event.kind === 'throw') rest.push(event.exception);
    else if (event.kind === 'return' && callOf[callOf[index]] === OUTERMOST)
      rest.push(`returns ${event.value}`);
  }
  return cells.sort().join('') + rest.join('');
}

/** What a step does that can be seen in the answer; empty if nothing. */
function effectOf({ run: { events }, steps, callOf }: Replay, step: number): string {
  const effects = events.slice(steps[step - 1] ?? 0, steps[step]).flatMap((event) => {
    if (event.kind === 'visit') return coordinate(event.cell);
    if (event.kind === 'write')
      return event.array === 'seen' ? [] : `${coordinate(event.cell)}=${event.value}`;
    return event.kind === 'print' ? event.text : event.kind === 'throw' ? event.exception : [];
  });
  const returning = events.ofKindAt('return', steps[step] + 1);
  const atOnce = callOf[steps[step]] > (steps[step - 1] ?? -1);
  return effects.join() + (returning && !atOnce ? `returns ${returning.value}` : '');
}

/** The next step that has an effect, or else the last. */
function nextEffect(replay: Replay, from: number): number {
  let step = Math.min(from, replay.steps.length - 1);
  while (step < replay.steps.length - 1 && effectOf(replay, step) === '') step++;
  return step;
}

/**
 * The first step of `run` that matters to its wrong answer; undefined if the two come to the same answer.
 * `sectionNote` starts each part of the work that stands alone, and `omissionNotes` are the notes of steps at which a
 * mistake leaves something undone.
 */
export function findDivergence(
  run: Replay,
  right: Replay,
  sectionNote?: string,
  omissionNotes: readonly string[] = [],
): number | undefined {
  const [own, theirs] = [sectionsOf(run, sectionNote), sectionsOf(right, sectionNote)];
  let part = own.findIndex(
    (section, index) => !theirs[index] || outcomeOf(run, section) !== outcomeOf(right, theirs[index]),
  );
  if (part < 0 && own.length === theirs.length) return;
  // Where one run has a section more, they part at the end of the section before it.
  part = Math.min(part < 0 ? own.length : part, own.length - 1, theirs.length - 1);
  const extra = outcomeOf(run, own[part]) === outcomeOf(right, theirs[part]);
  const [from, rightFrom] = [own[part], theirs[part]].map(({ start, end }, side) => {
    if (!extra) return start;
    // Back to just after the section's last effect.
    let step = end;
    while (step > start && effectOf([run, right][side], step - 1) === '') step--;
    return step;
  });
  let [step, rightStep] = [nextEffect(run, from), nextEffect(right, rightFrom)];
  while (
    step < run.steps.length - 1 &&
    rightStep < right.steps.length - 1 &&
    effectOf(run, step) === effectOf(right, rightStep)
  )
    [step, rightStep] = [nextEffect(run, step + 1), nextEffect(right, rightStep + 1)];
  const slip = Math.min(
    ...omissionNotes.map((note) => stepsNoted(run, note).find((each) => each >= from) ?? Infinity),
  );
  return Math.min(slip, step);
}
