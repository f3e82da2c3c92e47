import type { Marking, Recording } from '../check/code/marking.ts';
import { OWN_TITLE } from '../check/code/plan.ts';
import { readResult, type Submission } from '../check/code/result.ts';
import { MAX_RESULT_BYTES } from '../check/code/resultFile.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { markSubmission, recordingOf } from '../lessons/marking.ts';

// The page holds each submission as a Blob. That costs nothing to pass to a worker, however large a class is.

export interface ResultEntry {
  readonly submission: Blob;
  /** What the class's table needs: `cases` and `excerpts` are left empty. */
  readonly summary: Marking;
}

export interface MarkedResult {
  readonly neighbours: Neighbours;
  readonly isClass: boolean;
  readonly entries: readonly ResultEntry[];
}

const unpackSubmission = async (blob: Blob): Promise<Submission> =>
  JSON.parse(await blob.text()) as Submission;

export async function splitResult(
  file: Blob,
): Promise<Omit<MarkedResult, 'entries'> & { submissions: Blob[] }> {
  // One byte past the limit is enough for the reader to refuse it.
  const result = readResult(await file.slice(0, MAX_RESULT_BYTES + 1).text());
  return {
    ...result,
    submissions: result.submissions.map((submission) => new Blob([JSON.stringify(submission)])),
  };
}

/** A verdict, and the case to show first: the one that fails, or else the user's own board, or else a sample. */
export async function markOne(
  submission: Blob,
  neighbours: Neighbours,
): Promise<{ marking: Marking; caseIndex: number }> {
  const marking = markSubmission(await unpackSubmission(submission), neighbours);
  const usual = marking.cases.findLastIndex(
    ({ title }) => title === OWN_TITLE || /first sample/i.test(title),
  );
  return { marking, caseIndex: marking.failingCase ?? (usual < 0 ? marking.cases.length >> 1 : usual) };
}

export const recordOne = async (
  submission: Blob,
  neighbours: Neighbours,
  caseIndex: number,
): Promise<Recording> => recordingOf(await unpackSubmission(submission), neighbours, caseIndex);
