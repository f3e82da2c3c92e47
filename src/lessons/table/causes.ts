import type { Cause } from '../../check/causes.ts';

export const FIRST_FOR_LAST: Cause = {
  id: 'first-for-last',
  title: 'searchLast finds the first',
  hint: 'Where does your searchLast start looking, and when does it stop?',
};

export const BREAK_INNER_LOOP: Cause = {
  id: 'break-inner-loop',
  title: 'only the inner loop is left',
  hint: 'After a hit, which of your two loops is still running?',
};

export const BORDER_INCOMPLETE: Cause = {
  id: 'border-incomplete',
  title: 'the border is incomplete',
  hint: 'Go round the ring: which statement writes each side, and how far does its loop go?',
};

export const ONE_SPACE_FOR_EMPTY: Cause = {
  id: 'one-space-for-empty',
  title: 'an empty cell is one space wide',
  hint: 'Count the characters that you print for a 0 and for a 1. The assignment’s hint misleads here.',
};

export const CONTENTS_LOST: Cause = {
  id: 'contents-lost',
  title: 'the contents are lost',
  hint: 'At the moment you copy, which array is the old one and which the new?',
};

export const COLUMNS_FORWARDS: Cause = {
  id: 'columns-forwards',
  title: 'searchLast reads each row forwards',
  hint: 'Take a row that holds the target twice. Which of the two does your searchLast meet first?',
};

export const ARRAY_NOT_KEPT: Cause = {
  id: 'array-not-kept',
  title: 'the new array is not kept',
  hint: 'When your method ends, which array does the field refer to?',
};

export const ROWS_FOR_COLUMNS: Cause = {
  id: 'rows-for-columns',
  title: 'the number of rows is used for the columns',
  hint: 'Look at each length that you use along a row. Try a table that is not square.',
};
