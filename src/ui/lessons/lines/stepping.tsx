import { ORIGIN, samePosition } from '../../../engine/geometry.ts';
import { notedSoFar } from '../../../run/moment.ts';
import { stepEvent } from '../../../run/replay.ts';
import { cellBox, type Mark, type Tone } from '../../../store/marks.ts';
import { digitScene } from '../../board/scene.ts';
import type { StepViews } from '../lessonViews.ts';

const TONES: Partial<Record<string, Tone>> = {
  differs: 'bad',
  'differs-elsewhere': 'bad',
  'passed-over': 'bad',
  uniform: 'good',
};

export default {
  scenes(moment) {
    const { replay, step, cell } = moment;
    const lines = notedSoFar(moment, 'uniform').map((index) => {
      const { from = ORIGIN, cell: to = from } = stepEvent(replay, index);
      return [from, to] as const;
    });
    const marks: Mark[] = [{ kind: 'strikes', tone: 'accent', lines }];
    if (step.from && !samePosition(step.from, cell ?? null))
      marks.push({ ...cellBox(step.from, 'ink'), dashed: true });
    if (cell) marks.push(cellBox(cell, TONES[step.note] ?? 'accent'));
    // A student's code is told by its own indices, which count from 0.
    const firstIndex = replay.run.files ? 0 : 1;
    return { scene: { ...digitScene(replay.run.board, firstIndex), marks } };
  },
} satisfies StepViews;
