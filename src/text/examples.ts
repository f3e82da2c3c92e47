import { FIRST_SAMPLE } from './firstSample.ts';
import type { LessonId } from './settings.ts';

export interface Example {
  readonly title: string;
  readonly lesson: LessonId;
  /** In the form of a link's board. */
  readonly rows: string;
}

export const SAMPLES: readonly Example[] = [
  FIRST_SAMPLE,
  {
    title: 'Groups, sample 2',
    lesson: 'groups',
    rows: '___XXXX__X_/______X__X_/_XXXXXX__X_/________XXX/______XXX__',
  },
  { title: 'Table, sample', lesson: 'table', rows: '10010/00100/11000/01000/00011' },
  { title: 'Table, with border', lesson: 'table', rows: '22222/20102/21002/21002/22222' },
  { title: 'Lines, sample 1', lesson: 'lines', rows: '111/100/111' },
  { title: 'Lines, sample 2', lesson: 'lines', rows: '011/011/101' },
  { title: 'Lines, sample 3', lesson: 'lines', rows: '001/111/100' },
];

export const ONE_IDEA_EACH: readonly Example[] = [
  { title: 'Corners do not join', lesson: 'groups', rows: 'XX___/XX___/__X__/___XX/___XX' },
  { title: 'A hook that needs "up"', lesson: 'groups', rows: 'X____/X__X_/X__X_/XXXX_/_____' },
  { title: 'A ring needs "seen"', lesson: 'groups', rows: 'XXXXX/X___X/X_X_X/X___X/XXXXX' },
  {
    title: 'A spiral goes deep',
    lesson: 'groups',
    rows: 'XXXXXXXXX/________X/XXXXXXX_X/X_____X_X/X_XXX_X_X/X_X___X_X/X_XXXXX_X/X_______X/XXXXXXXXX',
  },
  { title: 'Wider than tall', lesson: 'groups', rows: 'XX__X__XX/_X__XX__X/______X_X' },
  { title: 'Zeros are uniform too', lesson: 'lines', rows: '0110/0000/0101/0010' },
];
