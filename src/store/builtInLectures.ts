import type { BuiltInLecture } from '../lessons/lesson.ts';
import { LESSONS } from '../lessons/lessons.ts';

const FOLDERS = import.meta.glob<BuiltInLecture>('../lessons/*/lecture.ts', {
  eager: true,
  import: 'default',
});

/** In the order of the lessons. The first view does not load them. */
export const BUILT_IN_LECTURES = LESSONS.flatMap(({ id }) => FOLDERS[`../lessons/${id}/lecture.ts`] ?? []);
