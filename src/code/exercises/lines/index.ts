import type { Exercise } from '../exercise.ts';
import { LINES_SUITE } from './cases.ts';
import { judgeLinesProgram, missingDenials, printedBoard } from './judge.ts';
import { observeLines } from './observe.ts';
import { placeLines } from './place.ts';

export const LINES: Exercise = {
  id: 'lines',
  title: 'Uniform lines',
  statement:
    'Read a size, print a square of random 0s and 1s, and then name each row, column and diagonal that is all the same.',
  suite: LINES_SUITE,
  lesson: 'lines',
  usesNeighbours: false,
  methods: ['main'],
  judge: judgeLinesProgram,
  // A program may end with System.exit, or ask whether to go again.
  allows: ({ step }) => step.ending === 'exit' || step.ending === 'input',
  boardOf: printedBoard,
  remarks: missingDenials,
  observe: observeLines,
  place: placeLines,
};
