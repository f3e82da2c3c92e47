import type { Board } from '../engine/board.ts';
import type { Work } from '../engine/work.ts';
import type { SharedOptions } from './lesson.ts';
import { lessonOf } from './lessons.ts';

/** The result of a lesson's `analyse`, with what it is the result for. */
export interface Analysis extends SharedOptions {
  readonly lesson: string;
  readonly board: Board;
  readonly result?: unknown;
}

/** Reuses a matching analysis from `known`, or updates one from before an edit. */
export function* analyse(
  { lesson, board, neighbours }: Analysis,
  ...known: (Analysis | undefined)[]
): Work<Analysis> {
  const alike = known.filter((each) => each?.lesson === lesson && each.neighbours === neighbours);
  const same = alike.find((each) => each?.board === board);
  if (same) return same;
  const work = lessonOf(lesson).analyse?.(board, { neighbours }, alike[0]?.result);
  return { lesson, board, neighbours, result: work && (yield* work) };
}
