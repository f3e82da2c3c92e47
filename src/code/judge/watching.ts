import { askedExercise, exerciseOf, planOf } from '../exercises/list.ts';
import { unknownExercise } from '../exercises/gridFunction.ts';
import { FUNCTION_SUITES } from '../exercises/suites.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { casesOf, type Asked, type OwnInput, type Plan } from '../plan.ts';
import { pack } from '../recording/packing.ts';
import type { Submission } from '../recording/submission.ts';
import { evidenceOf, isWatchable, judgeCases } from './judging.ts';
import type { Basis, CodeRun } from './marking.ts';
import { runOn } from './run.ts';

// One run of code that has been marked: from its recording, or from a recorder that is asked again.

export interface Marked {
  readonly submission: Submission;
  readonly asked: Asked;
  readonly basis: Basis;
}

function exerciseFor({ submission, asked, basis }: Marked): Exercise {
  const { suite } = submission.recordings[basis.recording];
  if (basis.exercise === null)
    return unknownExercise(FUNCTION_SUITES.find(({ id }) => id === suite) ?? FUNCTION_SUITES[0]);
  const exercise = asked.custom && !submission.suite ? askedExercise(asked) : exerciseOf(basis.exercise);
  if (!exercise) throw new Error('That exercise is not known.');
  return exercise;
}

/** `caseIndex` is a place in the recording, and may count from its end. Null if the code cannot be given that board. */
export function runOf(marked: Marked, caseIndex: number): CodeRun | null {
  const { submission, basis } = marked;
  const evidence = evidenceOf(submission, basis.recording)(basis.neighbours);
  const tried = evidence.cases.at(caseIndex);
  return tried?.trials.some(isWatchable)
    ? runOn(judgeCases(exerciseFor(marked), evidence), tried, basis.inDoubt)
    : null;
}

/** Asks for one case again, or for the user's own board, with its trace. Null if that board cannot be run. */
export function planAgain(marked: Marked, wanted: number | OwnInput): Plan | null {
  const { suite } = exerciseFor(marked);
  const { function: subject, reading } = marked.submission.recordings[marked.basis.recording];
  const all = casesOf(suite, typeof wanted === 'number' ? undefined : wanted);
  const tried = typeof wanted === 'number' ? all[wanted] : all.find(({ role }) => role === 'own');
  if (!tried) return null;
  // The uneven board shows which of the code's numbers is the row.
  const cases = [...all.filter((each) => each.role === 'uneven' && each !== tried), tried];
  const [described] = planOf({}, { suites: [{ ...suite, cases: () => [] }] }).suites;
  return {
    asked: {},
    suite: suite.id,
    method: subject?.name,
    again: true,
    reading,
    suites: [{ ...described, cases: pack(cases) }],
  };
}

function recordingIn(again: Submission, { submission, basis }: Marked): number {
  const { line } = submission.recordings[basis.recording].function ?? {};
  const index = again.recordings.findIndex((each) => each.function?.line === line);
  if (index < 0) throw new Error(again.problem ?? 'The code could not be run again.');
  return index;
}

/** The run that `planAgain` asked for. */
export const runAgain = (marked: Marked, again: Submission): CodeRun | null =>
  runOf(
    { ...marked, submission: again, basis: { ...marked.basis, recording: recordingIn(again, marked) } },
    -1,
  );

/** The submission with the traces that `planAgain` asked for, for a recorder that traces only when it is asked again. */
export function withTraces(marked: Marked, again: Submission): Submission {
  const { submission, basis } = marked;
  const titles = (of: Submission, index: number): string[] =>
    evidenceOf(of, index)(4).cases.map(({ title }) => title);
  const index = recordingIn(again, marked);
  const added = titles(again, index);
  const recording = submission.recordings[basis.recording];
  const traces = titles(submission, basis.recording).map(
    (title, place) => again.recordings[index].traces[added.indexOf(title)] ?? recording.traces[place],
  );
  return { ...submission, recordings: submission.recordings.with(basis.recording, { ...recording, traces }) };
}
