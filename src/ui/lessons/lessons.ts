import type { Board } from '../../engine/board.ts';
import { calmColours, hasCalmColours } from '../../engine/groups/calmColours.ts';
import { memoLatest } from '../../engine/memo.ts';
import type { Entry } from '../../state/history.ts';
import type { State } from '../../state/store.ts';
import type { LessonId, Settings } from '../../text/settings.ts';
import type { Scene } from '../board/scene.ts';
import { groupsLesson } from './groups.ts';
import type { Lesson, LessonView } from './lesson.ts';
import { linesLesson } from './lines.ts';
import { tableLesson } from './table.ts';

export const LESSONS: Record<LessonId, Lesson> = {
  groups: groupsLesson,
  table: tableLesson,
  lines: linesLesson,
};

const viewOf = memoLatest(({ board, colouring }: Entry, settings: Settings): LessonView => {
  const lesson = LESSONS[settings.lesson];
  const view = lesson.view(board, settings, colouring);
  return settings.showAnswers
    ? view
    : { ...view, scene: lesson.bare(board, settings), summary: 'Answers hidden' };
});

export const lessonViewOf = (state: State): LessonView => viewOf(state.history.present, state.settings);

/** For a board other than the user's own. */
export const previewOf = (board: Board, settings: Settings): LessonView =>
  LESSONS[settings.lesson].view(
    board,
    settings,
    hasCalmColours(board) ? calmColours(board, settings.neighbours) : null,
  );

export const isQuickToLabel = ({ rows, cols }: Board): boolean => rows * cols <= 2 ** 20;

/** The colours alone, for a small picture. A large board is not labelled just for that. */
export const thumbnailOf = (board: Board, settings: Settings): Scene =>
  isQuickToLabel(board) ? previewOf(board, settings).scene : LESSONS.table.bare(board, settings);
