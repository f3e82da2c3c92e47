import type { ReactNode } from 'react';
import { askedExercise, EXERCISES } from '../../code/exercises/list.ts';
import type { Asked } from '../../code/plan.ts';
import { ANY, CUSTOM } from '../../store/code.ts';
import { useGrid } from '../storeContext.ts';

interface Props {
  readonly asked: Asked;
  /** The exercise that the code was taken to be for, where none was chosen. */
  readonly found?: string | null;
  /** The three assignments are Java's. */
  readonly forPython?: boolean;
  onChange(exercise: string | undefined): void;
}

export function ExerciseChoice({ asked, found, forPython, onChange }: Props): ReactNode {
  const known = useGrid((state) => state.custom?.title);
  const custom = asked.custom ? askedExercise(asked)?.title : known;
  return (
    <select
      aria-label="Exercise"
      value={asked.custom ? CUSTOM : (askedExercise(asked)?.id ?? (forPython ? ANY : (found ?? '')))}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value={forPython ? ANY : ''}>
        {forPython ? 'Any function of my own' : 'Any exercise: tell it from the code'}
      </option>
      {custom !== undefined && <option value={CUSTOM}>{custom}</option>}
      {EXERCISES.filter(({ methods }) => !forPython || !methods).map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}
