import { codeRunOf } from '../../store/code.ts';
import type { State } from '../../store/state.ts';
import type { StepViews } from '../lessons/lessonViews.ts';

const FOLDERS = import.meta.glob<StepViews>('../lessons/*/stepping.tsx', { eager: true, import: 'default' });

export const stepViewsOf = (state: State): StepViews =>
  FOLDERS[`../lessons/${codeRunOf(state)?.lesson ?? state.lesson}/stepping.tsx`];
