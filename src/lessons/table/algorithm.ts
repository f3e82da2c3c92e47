import type { Board } from '../../engine/board.ts';
import { describeSize } from '../../formats/words.ts';
import { afterWrites, eventsOf, type Run } from '../../run/run.ts';
import type { Algorithm } from '../assignment.ts';
import type { TableOptions } from './lesson.ts';

export type Side = 'top' | 'bottom' | 'left' | 'right';

export interface TableFlaw {
  /** A search prints the column as the row. */
  readonly printsSwapped?: boolean;
  /** The loops of searchLast that run forwards. */
  readonly forwards?: 'both' | 'columns';
  /** A hit ends only the inner loop. The search then prints every row's hit, or the one that it met last. */
  readonly innerBreak?: 'prints-each' | 'prints-latest';
  readonly neverCopies?: boolean;
  readonly neverKeeps?: boolean;
  /** A resize copies as many cells of each row as there are new rows. */
  readonly copiesNewRows?: boolean;
  /** The border's right column is taken to be `rows - 1`. */
  readonly rightIsRows?: boolean;
  readonly missingSides?: readonly Side[];
  /** How many rows the border's loop leaves out at the top and at the bottom; rightly one of each. */
  readonly margins?: readonly [number, number];
  readonly narrowZeros?: boolean;
}

export type TableAlgorithm = Algorithm<TableOptions, TableFlaw>;

/** The table that a run leaves: the new array if that was kept, and else the old one with what was written to it. */
export function tableAfter(
  run: Pick<Run, 'board' | 'events'>,
  kept = eventsOf(run, 'step').some(({ note }) => note === 'replaces'),
): Board {
  const writes = eventsOf(run, 'write').filter(({ array }) => array === (kept ? 'next' : 'table'));
  return kept
    ? afterWrites(eventsOf(run, 'allocate')[0].size, writes)
    : afterWrites(run.board, writes, run.board);
}

export const describeTableAfter = (run: Run): string => describeSize(tableAfter(run));
