import type { Position } from '../../engine/geometry.ts';
import { prepareGroups, type Groups } from '../../engine/groups/label.ts';
import { checkOrder, DEFAULT_ORDER } from '../../engine/neighbours.ts';
import { choice } from '../../formats/fields.ts';
import { readPosition } from '../../formats/numbers.ts';
import type { Lesson, SharedOptions } from '../lesson.ts';
import type { GroupStyle } from './print.ts';

export interface OwnOptions {
  /** The order in which a fill tries four neighbours. */
  readonly order: string;
  readonly style: GroupStyle;
  /** The cell for `sizeGroup`. On a board too small for it, the nearest cell stands in. */
  readonly asked: Position;
}

export type GroupsOptions = OwnOptions & SharedOptions;

function readOrder(text: string): string {
  checkOrder(text.toUpperCase());
  return text.toUpperCase();
}

export const GROUPS: Lesson<OwnOptions, Groups> = {
  id: 'groups',
  title: 'Groups',
  coordinates: 'Cells are (column, row), counted from 0.',
  options: {
    order: { key: 'order', initial: DEFAULT_ORDER, read: readOrder, write: String },
    style: { ...choice('style', ['sample', 'braces']), cosmetic: true },
    asked: {
      key: 'at',
      initial: { col: 3, row: 0 },
      inQuestion: true,
      read: readPosition,
      write: ({ col, row }) => `${col},${row}`,
    },
  },
  algorithms: ['find-groups', 'size-group', 'queue', 'side-by-side'],
  samples: [
    {
      title: 'Groups, sample 1',
      rows: 'XX_X______/_X_X______/_XXX______/__________/__________/_____XX___/______X___/______XX_X/________XX/________XX',
    },
    { title: 'Groups, sample 2', rows: '___XXXX__X_/______X__X_/_XXXXXX__X_/________XXX/______XXX__' },
  ],
  ideas: [
    { title: 'Corners do not join', rows: 'XX___/XX___/__X__/___XX/___XX' },
    { title: 'A hook that needs "up"', rows: 'X____/X__X_/X__X_/XXXX_/_____' },
    { title: 'A ring needs "seen"', rows: 'XXXXX/X___X/X_X_X/X___X/XXXXX' },
    {
      title: 'A spiral goes deep',
      rows: 'XXXXXXXXX/________X/XXXXXXX_X/X_____X_X/X_XXX_X_X/X_X___X_X/X_XXXXX_X/X_______X/XXXXXXXXX',
    },
    { title: 'Wider than tall', rows: 'XX__X__XX/_X__XX__X/______X_X' },
  ],
  analyse: (board, { neighbours }, previous) => prepareGroups(board, neighbours, previous),
};
