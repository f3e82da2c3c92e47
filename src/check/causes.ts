/** A hint says where to look, and leaves the mending to the student. */
export const CAUSES = {
  'diagonal-neighbours': {
    title: 'diagonal neighbours',
    hint: 'Look at which cells your fill calls itself on. Which of them share an edge with the cell it is on?',
  },
  'missing-direction': {
    title: 'a direction is missing',
    hint: 'Take any cell, and write down the neighbours that your fill tries from it. Are they four different ones?',
  },
  'skips-first-edge': {
    title: 'row or column 0 is skipped',
    hint: 'Look at your test for being off the board. What does it say about index 0?',
  },
  'skips-last-edge': {
    title: 'the last row or column is skipped',
    hint: 'Look at your upper bounds. What is the largest index that they let through?',
  },
  'wraps-around': {
    title: 'the fill wraps around',
    hint: 'Follow a step off the edge of the board. Which cell does it land on?',
  },
  'assumes-square': {
    title: 'the board is taken to be square',
    hint: 'Look at each length that you use. Is it the number of rows or of columns?',
  },
  'swapped-coordinates': {
    title: 'row and column are swapped',
    hint: 'Compare the order in which the assignment names a cell with the order of your array’s indices.',
  },
  'one-based': {
    title: 'counting from 1',
    hint: 'What does the assignment call the top-left cell, and what do you print for it?',
  },
  'column-first-scan': {
    title: 'the scan goes column by column',
    hint: 'Look at your two nested loops. Which cell do they visit second?',
  },
  'repeats-groups': {
    title: 'a group is found once for each of its cells',
    hint: 'When your scan reaches the second cell of a group, what tells it that it has been there?',
  },
  'marks-not-cleared': {
    title: 'marks are left from an earlier call',
    hint: 'What do your marks, or your board, hold when the second method starts?',
  },
  'first-for-last': {
    title: 'searchLast finds the first',
    hint: 'Where does your searchLast start looking, and when does it stop?',
  },
  'break-inner-loop': {
    title: 'only the inner loop is left',
    hint: 'After a hit, which of your two loops is still running?',
  },
  'border-incomplete': {
    title: 'the border is incomplete',
    hint: 'Go round the ring: which statement writes each side, and how far does its loop go?',
  },
  'one-space-for-empty': {
    title: 'an empty cell is one space wide',
    hint: 'Count the characters that you print for a 0 and for a 1. The assignment’s hint misleads here.',
  },
  'contents-lost': {
    title: 'the contents are lost',
    hint: 'At the moment you copy, which array is the old one and which the new?',
  },
  'swapped-diagonals': {
    title: 'the diagonals’ names are swapped',
    hint: 'Look at the second sample. Which way does the diagonal that it calls Backward run?',
  },
  'same-diagonal-twice': {
    title: 'one diagonal is checked twice',
    hint: 'Write down the cells that each of your two diagonal loops reads.',
  },
  'zero-based': {
    title: 'counting from 0',
    hint: 'What does the sample call its top row, and what do you print for it?',
  },
  'ones-only': {
    title: 'only lines of 1s count',
    hint: 'What do you compare each cell with? Try your test on 000.',
  },
  'skips-last-cell': {
    title: 'the last cell is not compared',
    hint: 'How many cells of a line does your loop read?',
  },
  'stack-overflow': {
    title: 'recursion without end, or too deep',
    hint: 'Follow two neighbouring cells: what stops each from calling the other again, and does it happen in time? A group of thousands of cells can also overflow a right program.',
  },
  'index-out-of-bounds': {
    title: 'an index is off the array',
    hint: 'Go to the first line of your own code in the trace. Is the index tested before it is used, and against the right length?',
  },
} as const;

export type CauseId = keyof typeof CAUSES;
