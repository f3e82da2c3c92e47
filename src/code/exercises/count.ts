import { findGroups } from '../../engine/groups/label.ts';
import { counted } from '../../formats/words.ts';
import { COUNT_EXAMPLE } from '../python/examples.ts';
import { functionExercise } from './gridFunction.ts';
import { ON_A_GRID } from './suites.ts';

export const COUNT = functionExercise<number>({
  id: 'count',
  title: 'Count the groups',
  statement: 'Return the number of groups. A group is occupied cells that are joined.',
  usualName: 'numIslands',
  signature: 'int numIslands(int[][] grid)',
  example: COUNT_EXAMPLE,
  suite: ON_A_GRID,
  gives: 'number',
  answer: ({ board, neighbours }) => findGroups(board, neighbours).count,
  truth: (count) => `this board has ${counted(count, 'group')}`,
  fill: {},
});
