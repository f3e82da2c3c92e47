import { check } from '../check/check.ts';
import { messageOfReport } from '../check/sentences.ts';
import { checkNeighbours } from '../engine/neighbours.ts';
import { JUDGES } from '../lessons/assignments.ts';
import { toBoard, type Grid } from './grid.ts';

/**
 * Judges what a student's program printed. The lesson and the board are read from the text; `board` is used only
 * if it prints none. `causes` are the ids of the common mistakes that give this very output.
 * `complete` is false if an answer could not be judged, or a part that the assignment prints is absent.
 */
export function checkOutput(
  text: string,
  options: { board?: Grid; neighbours?: 4 | 8 } = {},
): {
  verdict: 'exact' | 'equivalent' | 'wrong' | 'unreadable';
  complete: boolean;
  causes: string[];
  message: string;
} {
  if (typeof text !== 'string') throw new Error(`The text must be a string, not ${typeof text}.`);
  const { board, neighbours = 4 } = options ?? {};
  checkNeighbours(neighbours);
  const report = check(JUDGES, text, { board: board === undefined ? undefined : toBoard(board), neighbours });
  const causes = new Set(report.judgements.flatMap((judgement) => judgement.causes.map(({ id }) => id)));
  return {
    verdict: report.verdict,
    complete: report.complete,
    causes: [...causes],
    message: messageOfReport(report),
  };
}
