import { canTryMistakes } from '../../check/limits.ts';
import type { Findings, FoundCause } from '../../check/report.ts';
import type { Board } from '../../engine/board.ts';
import { mistakesWith, type Mistake } from '../../lessons/assignment.ts';
import { ASSIGNMENTS } from '../../lessons/assignments.ts';
import type { Options, Settings } from '../../lessons/settings.ts';
import { showsOn } from '../../lessons/whatIf.ts';

/** The mistake that shows a cause in Step through: the one that was found, or else another of its kind. */
export function mistakeToWatch(
  lesson: string,
  cause: FoundCause,
  options: Options,
): Mistake<object> | undefined {
  const able = mistakesWith(ASSIGNMENTS[lesson].mistakes, options).filter(
    ({ algorithms }) => algorithms.length > 0,
  );
  return able.find(({ id }) => id === cause.mistake?.id) ?? able.find((each) => each.cause.id === cause.id);
}

export function watchSettings(
  judgement: Findings,
  cause: FoundCause,
  mistake: Mistake<object>,
  board: Board,
  options: Options,
): Partial<Settings> {
  const { lesson } = judgement;
  const asked = { ...judgement.options, ...cause.settings };
  const shows = (algorithm: string): boolean =>
    canTryMistakes(board) &&
    showsOn({ lesson, algorithm, mistake: mistake.id }, board, { ...options, ...asked });
  return {
    lesson,
    panel: 'step',
    mistake: mistake.id,
    algorithm: mistake.algorithms.find(shows) ?? mistake.algorithms[0],
    step: 1,
    ...asked,
  };
}
