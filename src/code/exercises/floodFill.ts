import { boardWith, cellAt, toArrays, type Board } from '../../engine/board.ts';
import { findGroups } from '../../engine/groups/label.ts';
import { groupAt } from '../../engine/groups/query.ts';
import { FLOOD_FILL_EXAMPLE } from '../python/examples.ts';
import { functionExercise, type Question } from './gridFunction.ts';
import { FILLING } from './suites.ts';

const members = ({ board, cell }: Question): Board =>
  boardWith(board, (at) => Number(cellAt(board, at) === cellAt(board, cell)));

export const FLOOD_FILL = functionExercise<number[][]>({
  id: 'flood-fill',
  title: 'Flood fill',
  statement:
    'Put the new value in the given cell, and in all that are joined to it through cells of its value.',
  usualName: 'floodFill',
  signature: 'int[][] floodFill(int[][] grid, int row, int col, int value)',
  example: FLOOD_FILL_EXAMPLE,
  suite: FILLING,
  gives: 'grid',
  answer(question) {
    const { board, neighbours, cell, value } = question;
    const groups = findGroups(members(question), neighbours);
    const filled = groupAt(groups, cell);
    return toArrays(boardWith(board, (at) => (groupAt(groups, at) === filled ? value : cellAt(board, at))));
  },
  fill: { members, inside: 'equal', outside: 'unequal' },
});
