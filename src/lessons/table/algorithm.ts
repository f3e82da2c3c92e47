import type { Board } from '../../engine/board.ts';
import { afterWrites, eventsOf, type Run } from '../../run/events.ts';
import type { Algorithm } from '../assignment.ts';
import type { TableOptions } from './lesson.ts';

export type Side = 'top' | 'bottom' | 'left' | 'right';

export interface TableFlaw {
  /** A search prints the column as the row. */
  readonly printsSwapped?: boolean;
  /** searchLast reads forwards. */
  readonly forwards?: boolean;
  /** A hit ends only the inner loop. The search then prints every row's hit, or the one that it met last. */
  readonly innerBreak?: 'prints-each' | 'prints-latest';
  readonly neverCopies?: boolean;
  readonly missingSides?: readonly Side[];
  /** How many rows the border's loop leaves out at the top and at the bottom; rightly one of each. */
  readonly margins?: readonly [number, number];
  readonly narrowZeros?: boolean;
}

export type TableAlgorithm = Algorithm<TableOptions, TableFlaw>;

/** The table that a run leaves: the new array if there is one, and else the old one with what was written to it. */
export function tableAfter(run: Run): Board {
  const size = eventsOf(run, 'allocate').at(0)?.size;
  return afterWrites(size ?? run.board, eventsOf(run, 'write'), size ? undefined : run.board);
}
