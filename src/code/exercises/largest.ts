import { findGroups } from '../../engine/groups/label.ts';
import { firstCells, groupSizeAt } from '../../engine/groups/query.ts';
import { counted } from '../../formats/words.ts';
import { LARGEST_EXAMPLE } from '../python/examples.ts';
import { functionExercise } from './gridFunction.ts';
import { ON_A_GRID } from './suites.ts';

export const LARGEST = functionExercise<number>({
  id: 'largest',
  title: 'The largest group',
  statement: 'Return the number of cells in the largest group, or 0 if there is none.',
  usualName: 'maxAreaOfIsland',
  signature: 'int maxAreaOfIsland(int[][] grid)',
  example: LARGEST_EXAMPLE,
  suite: ON_A_GRID,
  gives: 'number',
  answer({ board, neighbours }) {
    const groups = findGroups(board, neighbours);
    return Math.max(0, ...Array.from(firstCells(groups), (cell) => groupSizeAt(groups, cell)));
  },
  truth: (size) => (size ? `the largest group has ${counted(size, 'cell')}` : 'this board has no group'),
  fill: { addsUp: true },
});
