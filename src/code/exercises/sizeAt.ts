import { findGroups } from '../../engine/groups/label.ts';
import { groupSizeAt } from '../../engine/groups/query.ts';
import { counted } from '../../formats/words.ts';
import { SIZE_AT_EXAMPLE } from '../python/examples.ts';
import { functionExercise } from './gridFunction.ts';
import { AT_A_CELL } from './suites.ts';

export const SIZE_AT = functionExercise<number>({
  id: 'size-at',
  title: "The size of a cell's group",
  statement: "Return the number of cells in the given cell's group, or 0 if that cell is empty.",
  signature: 'int sizeAt(int[][] grid, int row, int col)',
  example: SIZE_AT_EXAMPLE,
  suite: AT_A_CELL,
  gives: 'number',
  answer: ({ board, neighbours, cell }) => groupSizeAt(findGroups(board, neighbours), cell),
  truth: (size) => (size ? `that cell's group has ${counted(size, 'cell')}` : 'that cell is empty'),
  fill: { addsUp: true },
});
