import { boardWith, cellAt, type Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import type { EventList } from './eventList.ts';
import type { EventOf, RunEvent, Value } from './events.ts';

/** What a program did on one board. It starts inside the method that was run. */
export interface Run {
  readonly board: Board;
  /** Lines of Java, with a blank one between methods. */
  readonly source: readonly string[];
  /** Only for a student's own code, whose files are joined in `source`: the index at which each starts. */
  readonly files?: readonly { name: string; firstLine: number }[];
  readonly events: EventList;
  /** `stopped` means that it reached its step limit. */
  readonly ending: 'returned' | 'threw' | 'stopped';
  readonly result?: Value;
}

export const eventsOf = <Kind extends RunEvent['kind']>(
  { events }: Pick<Run, 'events'>,
  kind: Kind,
): EventOf<Kind>[] => events.indicesOf(kind).map((index) => events.at(index) as EventOf<Kind>);

export const textOf = (prints: readonly EventOf<'print'>[]): string =>
  prints.map(({ text }) => text).join('');

/** An array of `size` after some writes. Cells that none of them touches are as in `before`, or else 0. */
export function afterWrites(size: Size, writes: readonly EventOf<'write'>[], before?: Board): Board {
  const written = new Int8Array(size.rows * size.cols).fill(-1);
  for (const { cell, value } of writes) written[cell.row * size.cols + cell.col] = value;
  return boardWith(size, (at) => {
    const value = written[at.row * size.cols + at.col];
    return value >= 0 ? value : before ? cellAt(before, at) : 0;
  });
}

/** What Java writes to the terminal if a run throws, and otherwise nothing. */
export const exceptionText = (run: Run): string =>
  (run.ending === 'threw' ? eventsOf(run, 'throw') : [])
    .map(
      ({ exception, message }) =>
        `Exception in thread "main" java.lang.${exception}${message ? `: ${message}` : ''}\n`,
    )
    .join('');

export const terminalText = (run: Run): string => textOf(eventsOf(run, 'print')) + exceptionText(run);
