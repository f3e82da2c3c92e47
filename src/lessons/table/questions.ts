import { rowAndColumn } from '../../formats/words.ts';
import type { Moment } from '../../run/moment.ts';
import type { Question } from '../assignment.ts';
import type { TableOptions } from './lesson.ts';

export function askTable({ cell, index }: Moment, algorithm: string, { target }: TableOptions): Question {
  if (algorithm === 'pretty')
    return { text: cell ? `What is printed for ${rowAndColumn(cell)}?` : 'What is printed next?', cell };
  if (algorithm.startsWith('search')) {
    if (cell) return { text: `What does the search do at ${rowAndColumn(cell)}?`, cell };
    return {
      text: index === 0 ? `Where does the search for ${target} start?` : 'The loops are over. What now?',
    };
  }
  const method = algorithm === 'border' ? 'makeBorder' : algorithm;
  return { text: `What does ${method} do ${index === 0 ? 'first' : 'next'}?` };
}
