import { findUniformLines, type UniformLine } from '../../engine/lines.ts';
import type { Lesson } from '../lesson.ts';

export const LINES: Lesson<object, UniformLine[]> = {
  id: 'lines',
  title: 'Lines',
  firstIndex: 1,
  coordinates: 'Rows and columns are counted from 1.',
  options: {},
  algorithms: ['lines'],
  samples: [
    { title: 'Lines, sample 1', rows: '111/100/111' },
    { title: 'Lines, sample 2', rows: '011/011/101' },
    { title: 'Lines, sample 3', rows: '001/111/100' },
  ],
  ideas: [{ title: 'Zeros are uniform too', rows: '0110/0000/0101/0010' }],
  analyse: findUniformLines,
};
