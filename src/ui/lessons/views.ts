import type { Board } from '../../engine/board.ts';
import { colouringOf, type Colouring } from '../../engine/groups/stableColours.ts';
import { memoLatest } from '../../engine/memo.ts';
import { finish } from '../../engine/work.ts';
import { analyse, type Analysis } from '../../lessons/analysis.ts';
import type { Options, Settings } from '../../lessons/settings.ts';
import type { State } from '../../store/state.ts';
import { digitScene, type Scene } from '../board/scene.ts';
import { hiddenView } from './hiding.ts';
import type { LessonView, LessonViews } from './lessonViews.ts';

const FOLDERS = import.meta.glob<LessonViews>('./*/views.ts', { eager: true, import: 'default' });

/** A lesson's views are in the folder that has its id. */
export const viewsOf = (lesson: string): LessonViews => FOLDERS[`./${lesson}/views.ts`];

export function viewOf(
  { lesson, board, result }: Analysis,
  options: Options,
  colouring: Colouring | null,
  showAnswers: boolean,
): LessonView {
  const views = viewsOf(lesson);
  const view = views.view(board, options, result, colouring);
  return showAnswers ? view : hiddenView(view, views.bare(board, options));
}

const shownView = memoLatest(viewOf);

export const lessonViewOf = ({ analysis, options, history, showAnswers }: State): LessonView =>
  shownView(analysis, options, history.present.colouring, showAnswers);

export const isQuickToAnalyse = ({ rows, cols }: Board): boolean => rows * cols <= 2 ** 20;

/** The colours alone, for a small picture. A large board is not analysed just for that. `Thumbnail` does the hiding. */
export function thumbnailOf(board: Board, settings: Settings): Scene {
  if (!isQuickToAnalyse(board)) return digitScene(board, 0);
  const { lesson, neighbours } = settings;
  return viewOf(
    finish(analyse({ lesson, board, neighbours })),
    settings,
    colouringOf(board, neighbours),
    true,
  ).scene;
}
