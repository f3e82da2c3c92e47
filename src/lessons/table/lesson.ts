import type { Size } from '../../engine/geometry.ts';
import { readSize, readTarget, writeSize } from '../../formats/numbers.ts';
import type { Lesson } from '../lesson.ts';

export interface TableOptions {
  readonly target: number;
  /** The size that a stepped expand or shrink goes to; null picks one. */
  readonly resizeTo: Size | null;
}

export const TABLE: Lesson<TableOptions> = {
  id: 'table',
  title: 'Table',
  coordinates: 'Cells are row, column, counted from 0.',
  options: {
    target: { key: 'target', initial: 1, inQuestion: true, read: readTarget, write: String },
    resizeTo: { key: 'to', initial: null, inQuestion: true, read: readSize, write: writeSize },
  },
  algorithms: ['search-first', 'search-last', 'expand', 'shrink', 'border', 'pretty'],
  samples: [
    { title: 'Table, sample', rows: '10010/00100/11000/01000/00011' },
    { title: 'Table, with border', rows: '22222/20102/21002/21002/22222' },
  ],
  ideas: [],
};
