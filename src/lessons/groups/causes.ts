import type { Cause } from '../../check/causes.ts';

export const DIAGONAL_NEIGHBOURS: Cause = {
  id: 'diagonal-neighbours',
  title: 'diagonal neighbours',
  hint: 'Look at which cells your fill calls itself on. Which of them share an edge with the cell it is on?',
};

export const MISSING_DIRECTION: Cause = {
  id: 'missing-direction',
  title: 'a direction is missing',
  hint: 'Take any cell, and write down the neighbours that your fill tries from it. Are they four different ones?',
};

export const SKIPS_FIRST_EDGE: Cause = {
  id: 'skips-first-edge',
  title: 'row or column 0 is skipped',
  hint: 'Look at your test for being off the board. What does it say about index 0?',
};

export const SKIPS_LAST_EDGE: Cause = {
  id: 'skips-last-edge',
  title: 'the last row or column is skipped',
  hint: 'Look at your upper bounds. What is the largest index that they let through?',
};

export const WRAPS_AROUND: Cause = {
  id: 'wraps-around',
  title: 'the fill wraps around',
  hint: 'Follow a step off the edge of the board. Which cell does it land on?',
};

export const ASSUMES_SQUARE: Cause = {
  id: 'assumes-square',
  title: 'the board is taken to be square',
  hint: 'Look at each length that you use. Is it the number of rows or of columns?',
};

export const ONE_BASED: Cause = {
  id: 'one-based',
  title: 'counting from 1',
  hint: 'What does the assignment call the top-left cell, and what do you print for it?',
};

export const COLUMN_FIRST_SCAN: Cause = {
  id: 'column-first-scan',
  title: 'the scan goes column by column',
  hint: 'Look at your two nested loops. Which cell do they visit second?',
};

export const REPEATS_GROUPS: Cause = {
  id: 'repeats-groups',
  title: 'a group is found once for each of its cells',
  hint: 'When your scan reaches the second cell of a group, what tells it that it has been there?',
};

export const MARKS_NOT_CLEARED: Cause = {
  id: 'marks-not-cleared',
  title: 'marks are left from an earlier call',
  hint: 'What do your marks, or your board, hold when the second method starts?',
};

export const UNMARKS_ON_RETURN: Cause = {
  id: 'unmarks-on-return',
  title: 'a mark is taken away again',
  hint: 'When a call returns, is its cell still marked? Follow a second path that leads to the same cell.',
};

export const DROPS_A_RESULT: Cause = {
  id: 'drops-a-result',
  title: 'one call’s result is not added',
  hint: 'Look at each recursive call in turn. Where does the number that it returns go?',
};

export const FORGETS_ITSELF: Cause = {
  id: 'forgets-itself',
  title: 'a cell does not count itself',
  hint: 'What does your fill return for a cell that has no occupied neighbour?',
};
