import { cellAt } from '../../engine/board.ts';
import { ORIGIN } from '../../engine/geometry.ts';
import { rowAndColumn } from '../../formats/words.ts';
import { variablesOf, type Moment } from '../../run/moment.ts';
import { nextCell, oneOf, whichCell, yesOrNo, type Question } from '../question.ts';
import type { TableOptions } from './lesson.ts';

const SEARCHING = { differs: 'Goes on', breaks: 'Goes on', found: 'Returns' };
const PRINTED = { 0: 'Only space', 1: 'A star', 2: 'A dot' };
const RESIZING = {
  allocates: 'Makes a new array',
  copies: 'Copies a row',
  replaces: 'Replaces the table',
  discards: 'Just returns',
};
const BORDERING = {
  top: 'First row',
  bottom: 'Last row',
  left: 'A left end',
  right: 'A right end',
  ends: 'No more',
};

function askSearch(moment: Moment, target: number): Question {
  const { cell, step, replay } = moment;
  if (step.note === 'starts')
    return whichCell(`Where does the search for ${target} start?`, nextCell(moment) ?? ORIGIN, rowAndColumn);
  return cell
    ? oneOf(`What does the search for ${target} do at ${rowAndColumn(cell)}?`, SEARCHING, step.note, cell)
    : yesOrNo('The loops are over. Does the method return true?', replay.run.result === true);
}

export function askTable(moment: Moment, algorithm: string, { target }: TableOptions): Question {
  const { cell, index, step, replay } = moment;
  if (algorithm.startsWith('search')) return askSearch(moment, target);
  if (algorithm === 'pretty')
    return cell
      ? oneOf(
          `What is printed for ${rowAndColumn(cell)}?`,
          PRINTED,
          `${cellAt(replay.run.board, cell)}`,
          cell,
        )
      : oneOf('What is printed next?', { cell: 'A cell', edge: 'An edge' }, 'edge');
  if (algorithm !== 'border')
    return oneOf(`What does ${algorithm} do ${index === 0 ? 'first' : 'next'}?`, RESIZING, step.note);
  return index === 0
    ? yesOrNo('Does makeBorder change the size of the table?', false)
    : oneOf('Which cells does makeBorder set to 2 next?', BORDERING, step.note);
}

/** On paper, each step's question would answer the one before it. So this is about the whole run. */
export function askTableOnPaper(moment: Moment, algorithm: string, { target }: TableOptions): string {
  const { newRows, newCols } = variablesOf(moment);
  if (algorithm.startsWith('search'))
    return `Which place does search${algorithm.endsWith('last') ? 'Last' : 'First'}(${target}) print, if any?`;
  if (algorithm === 'pretty') return 'What does prettyOutput() print?';
  return `Write out the table after ${algorithm === 'border' ? 'makeBorder()' : `${algorithm}(${newRows}, ${newCols})`}.`;
}
