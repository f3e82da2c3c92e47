/** A kind of mistake, as Check names it. The hint says where to look, and leaves the mending to the student. */
export interface Cause {
  readonly id: string;
  readonly title: string;
  readonly hint: string;
}

// These belong to no one lesson.

export const SWAPPED_COORDINATES: Cause = {
  id: 'swapped-coordinates',
  title: 'row and column are swapped',
  hint: 'Compare the order in which the assignment names a cell with the order of your array’s indices.',
};

export const STACK_OVERFLOW: Cause = {
  id: 'stack-overflow',
  title: 'recursion without end, or too deep',
  hint: 'Follow two neighbouring cells: what stops each from calling the other again, and does it happen in time? A group of thousands of cells can also overflow a right program.',
};

export const INDEX_OUT_OF_BOUNDS: Cause = {
  id: 'index-out-of-bounds',
  title: 'an index is off the array',
  hint: 'Go to the first line of your own code in the trace. Is the index tested before it is used, and against the right length?',
};
