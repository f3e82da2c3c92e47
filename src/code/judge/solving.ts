import type { StoredExercise } from '../exercises/custom.ts';
import { planOf } from '../exercises/list.ts';
import { answersOf, solutionRecordings, solutionSuites, type BoardChoice } from '../exercises/solution.ts';
import type { Plan } from '../plan.ts';
import type { Submission } from '../recording/submission.ts';
import { evidenceOf } from './judging.ts';
import { markSubmission } from './mark.ts';

// From an instructor's solution to the answers of their exercise.

export const solutionPlan = (boards: BoardChoice): Plan => planOf({}, { suites: solutionSuites(boards) });

/** Throws, with the board, if the solution cannot be marked against. */
export function solutionAnswers(
  solution: Submission,
  method?: string,
): Omit<StoredExercise, 'title' | 'statement'> {
  if (solution.problem !== undefined || solution.errors.length > 0)
    throw new Error(markSubmission(solution, {}).message);
  const recordings = solutionRecordings(solution.recordings, method);
  const [{ suite }] = recordings;
  const readings = recordings.filter((each) => each.suite === suite);
  return answersOf(
    suite,
    readings.map((each) => evidenceOf(solution, solution.recordings.indexOf(each))(4)),
  );
}
