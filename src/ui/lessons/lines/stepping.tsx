import { ORIGIN, samePosition } from '../../../engine/geometry.ts';
import { notedSoFar } from '../../../run/moment.ts';
import { stepEvent } from '../../../run/replay.ts';
import { cellBox, type Tone } from '../../../store/marks.ts';
import type { StepViews } from '../lessonViews.ts';
import { linesScene } from './views.ts';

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
    const scene = linesScene(replay.run.board, lines);
    const marks = [...scene.marks];
    if (step.from && !samePosition(step.from, cell ?? null))
      marks.push({ ...cellBox(step.from, 'ink'), dashed: true });
    if (cell) marks.push(cellBox(cell, TONES[step.note] ?? 'accent'));
    return { scene: { ...scene, marks } };
  },
} satisfies StepViews;
