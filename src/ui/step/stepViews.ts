import type { State } from '../../store/state.ts';
import type { StepViews } from '../lessons/lessonViews.ts';

const FOLDERS = import.meta.glob<StepViews>('../lessons/*/stepping.tsx', { eager: true, import: 'default' });

export const stepViewsOf = ({ lesson }: State): StepViews => FOLDERS[`../lessons/${lesson}/stepping.tsx`];
