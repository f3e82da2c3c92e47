import { printDigits, wholeText } from '../../formats/printout.ts';
import type { Assignment } from '../assignment.ts';
import { CHECK_LINES } from './algorithm.ts';
import type { LinesFlaw } from './flaw.ts';
import { judgeLines } from './judge/judge.ts';
import { speaksOfLines } from './judge/parse.ts';
import { LINES } from './lesson.ts';
import { LINES_MISTAKES, linesText } from './mistakes.ts';
import { printSizePrompt } from './print.ts';
import { askLines } from './questions.ts';

export const LINES_ASSIGNMENT: Assignment<object, LinesFlaw> = {
  algorithms: { lines: CHECK_LINES },
  ask: askLines,
  mistakes: LINES_MISTAKES,
  output: (board, _, mistake) =>
    wholeText(printSizePrompt(board), printDigits(board)) + linesText(board, mistake),
  testBoards: ['110/010/111', '0001/0010/0100/1111', '000/101/110', '111/111/101'],
  square: true,
  judge: {
    lesson: LINES.id,
    expects: '"Enter grid size: 3" with its grid',
    recognises: speaksOfLines,
    judge: judgeLines,
  },
};
