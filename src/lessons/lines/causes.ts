import type { Cause } from '../../check/causes.ts';

export const SWAPPED_DIAGONALS: Cause = {
  id: 'swapped-diagonals',
  title: 'the diagonals’ names are swapped',
  hint: 'Look at the second sample. Which way does the diagonal that it calls Backward run?',
};

export const SAME_DIAGONAL_TWICE: Cause = {
  id: 'same-diagonal-twice',
  title: 'one diagonal is checked twice',
  hint: 'Write down the cells that each of your two diagonal loops reads.',
};

export const ZERO_BASED: Cause = {
  id: 'zero-based',
  title: 'counting from 0',
  hint: 'What does the sample call its top row, and what do you print for it?',
};

export const ONES_ONLY: Cause = {
  id: 'ones-only',
  title: 'only lines of 1s count',
  hint: 'What do you compare each cell with? Try your test on 000.',
};

export const SKIPS_LAST_CELL: Cause = {
  id: 'skips-last-cell',
  title: 'the last cell is not compared',
  hint: 'How many cells of a line does your loop read?',
};

export const ELSE_IF_DIAGONALS: Cause = {
  id: 'else-if-diagonals',
  title: 'only one diagonal can be printed',
  hint: 'Try a grid in which both diagonals are uniform. Which of your tests are reached?',
};

export const STOPS_AT_FIRST: Cause = {
  id: 'stops-at-first',
  title: 'the search stops at the first line',
  hint: 'After your program has printed one uniform row, what does it look at next?',
};
