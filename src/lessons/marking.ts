import type { Marker } from '../check/code/judging.ts';
import { markWith } from '../check/code/mark.ts';
import type { Marking, Recording, Submission } from '../check/code/marking.ts';
import { recordWith } from '../check/code/recording.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { ASSIGNMENTS } from './assignments.ts';

export { readResult } from '../check/code/result.ts';
export { looksLikeResult } from '../check/code/resultFile.ts';

const markerOf = ({ lesson = '' }: Submission): Marker | undefined =>
  Object.hasOwn(ASSIGNMENTS, lesson) ? ASSIGNMENTS[lesson] : undefined;

/** Judges what the runner recorded of one submission. */
export const markSubmission = (submission: Submission, neighbours: Neighbours): Marking =>
  markWith(submission, markerOf(submission), neighbours);

/** One of a marking's `cases`, for Step through. */
export function recordingOf(submission: Submission, neighbours: Neighbours, caseIndex: number): Recording {
  const marker = markerOf(submission);
  if (!marker || submission.cases === undefined) throw new Error('This submission was not run.');
  return recordWith(submission, marker, neighbours, caseIndex);
}
