import { readExercise, writeExercise, type StoredExercise } from '../code/exercises/custom.ts';
import { askedExercise, planOf } from '../code/exercises/list.ts';
import { UnfitSolution, type BoardChoice } from '../code/exercises/solution.ts';
import { FUNCTION_SUITES } from '../code/exercises/suites.ts';
import { markSubmission } from '../code/judge/mark.ts';
import type { Basis, CodeRun, Marking } from '../code/judge/marking.ts';
import { solutionAnswers, solutionPlan } from '../code/judge/solving.ts';
import { planAgain, runAgain, runOf, withTraces, type Marked } from '../code/judge/watching.ts';
import type { Asked, OwnInput, Plan } from '../code/plan.ts';
import { joinFiles, type Listing } from '../code/recording/listing.ts';
import { pack } from '../code/recording/packing.ts';
import { readResult, readSubmission } from '../code/recording/result.ts';
import { MAX_RESULT_BYTES, TOO_LARGE } from '../code/recording/resultFile.ts';
import type { Submission } from '../code/recording/submission.ts';
import { memoLatest } from '../engine/memo.ts';

// The page holds each submission as a Blob. That costs nothing to pass to a worker, however large a class is.

/** A submission, and what the user has said about it. */
export interface Handed {
  readonly submission: Blob;
  readonly asked: Asked;
}

export interface Verdict extends Handed {
  readonly marking: Marking;
  readonly language: Submission['language'];
  readonly listing: Listing;
}

/** A verdict on code that ran. */
type Ran = Handed & { readonly basis: Basis };

const blobOf = (submission: Submission): Blob => new Blob([JSON.stringify(submission)]);

const markedOf = async ({ submission, asked, basis }: Ran): Promise<Marked> => ({
  submission: readSubmission(await submission.text()),
  asked,
  basis,
});

const planFor = memoLatest((askedText: string, isPython: boolean): Plan => {
  const asked = JSON.parse(askedText) as Asked;
  const chosen = askedExercise(asked)?.suite;
  // Python is slower, so it is tried only as it is asked to be.
  return planOf(asked, isPython ? { suites: chosen?.kind === 'function' ? [chosen] : FUNCTION_SUITES } : {});
});

export const CODE_TASKS = {
  async splitResult(file: Blob): Promise<{ isClass: boolean; handed: Handed[] }> {
    if (file.size > MAX_RESULT_BYTES) throw new Error(TOO_LARGE);
    const { isClass, asked, submissions } = readResult(await file.text());
    return { isClass, handed: submissions.map((each) => ({ submission: blobOf(each), asked })) };
  },

  async markOne({ submission: blob, asked }: Handed): Promise<Verdict> {
    const submission = readSubmission(await blob.text());
    const { language, files } = submission;
    return {
      submission: blob,
      asked,
      marking: markSubmission(submission, asked),
      language,
      listing: joinFiles(files),
    };
  },

  runOf: async (ran: Ran, caseIndex: number): Promise<CodeRun | null> =>
    runOf(await markedOf(ran), caseIndex),

  planFor: (asked: Asked, isPython: boolean): Plan => planFor(JSON.stringify(asked), isPython),

  planAgain: async (ran: Ran, wanted: number | OwnInput): Promise<Plan | null> =>
    planAgain(await markedOf(ran), wanted),

  runAgain: async (ran: Ran, again: string): Promise<CodeRun | null> =>
    runAgain(await markedOf(ran), readSubmission(again)),

  withTraces: async (ran: Ran, again: string): Promise<Blob> =>
    blobOf(withTraces(await markedOf(ran), readSubmission(again))),

  solutionPlan: (boards: BoardChoice): Plan => solutionPlan(boards),

  /** An error loses its fields on the way out of a worker, so the board that is at fault comes back as a value. */
  makeExercise(
    solution: string,
    words: Pick<StoredExercise, 'title' | 'statement'>,
    method?: string,
  ): { text: string } | { problem: string; boardTitle: string } {
    try {
      return { text: writeExercise({ ...words, ...solutionAnswers(readSubmission(solution), method) }) };
    } catch (error) {
      if (error instanceof UnfitSolution) return { problem: error.message, boardTitle: error.boardTitle };
      throw error;
    }
  },

  openExercise: (text: string): { title: string; packed: string } => ({
    title: readExercise(text).title,
    packed: pack(text),
  }),
};
