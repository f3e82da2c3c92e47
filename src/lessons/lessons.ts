import { GROUPS } from './groups/lesson.ts';
import type { Lesson } from './lesson.ts';
import { LINES } from './lines/lesson.ts';
import { TABLE } from './table/lesson.ts';

/** In the order of their tabs. Each also has a line in `assignments.ts`. */
export const LESSONS = [GROUPS, TABLE, LINES] as const;

export const lessonOf = (id: string): Lesson => LESSONS.find((lesson) => lesson.id === id) ?? LESSONS[0];
