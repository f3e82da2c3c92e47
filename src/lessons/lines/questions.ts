import { ORIGIN, type Position } from '../../engine/geometry.ts';
import { rowAndColumn } from '../../formats/words.ts';
import { notedSoFar, type Moment } from '../../run/moment.ts';
import { howMany, whichCell, yesOrNo, type Question } from '../question.ts';
import { lineAt } from './narration.ts';
import { lineName } from './print.ts';

const nameCell = ({ col, row }: Position): string => rowAndColumn({ col: col + 1, row: row + 1 });

export function askLines(moment: Moment): Question {
  const { step, cell = ORIGIN } = moment;
  const line = lineName(lineAt(moment));
  switch (step.note) {
    case 'line-starts':
      return whichCell(`Which cell does the test of ${line} read first?`, cell, nameCell);
    case 'uniform':
    case 'passed-over':
      return yesOrNo(`The loop over ${line} has ended. Is the line printed?`, step.note === 'uniform', cell);
    case 'returns':
    case 'returns-too-soon':
      return yesOrNo(`Does the method go on after ${line}?`, false);
    case 'ends':
      return howMany('How many lines have been printed in all?', notedSoFar(moment, 'uniform').length);
    default:
      return yesOrNo(
        `The test of ${line} reads ${nameCell(cell)}. Is that the same as its first cell?`,
        step.note === 'same',
        cell,
      );
  }
}
