import { boardWith, cellAt, type Board } from '../engine/board.ts';
import type { Position, Size } from '../engine/geometry.ts';

/** Numbers and booleans are Java's own; a string shows anything else. */
export type Value = number | boolean | string;

export type Variables = Readonly<Record<string, Value>>;

/** One thing that a program did. `line` is an index into the run's source. A cell may be off the board. */
export type RunEvent = { readonly line: number } & (
  | { readonly kind: 'call'; readonly method: string; readonly cell?: Position }
  | { readonly kind: 'return'; readonly value?: Value }
  | { readonly kind: 'throw'; readonly exception: string; readonly message?: string }
  // All the variables of the running method, from now on.
  | { readonly kind: 'variables'; readonly values: Variables }
  | { readonly kind: 'allocate'; readonly array: string; readonly size: Size }
  | { readonly kind: 'write'; readonly array: string; readonly cell: Position; readonly value: number }
  // The program counts the cell as dealt with. `group` says which fill took it.
  | { readonly kind: 'visit'; readonly cell: Position; readonly group?: number }
  | { readonly kind: 'enqueue' | 'dequeue'; readonly cell: Position }
  // `cell` is the one that the text names.
  | { readonly kind: 'print'; readonly text: string; readonly cell?: Position }
  // Step through stops here. `note` says what happened, and picks the sentence. `from` is the cell that `cell`
  // was reached from or is compared with. Without a `cell`, the step is about that of the running call.
  | { readonly kind: 'step'; readonly note: string; readonly cell?: Position; readonly from?: Position }
);

export type EventOf<Kind extends RunEvent['kind']> = RunEvent & { readonly kind: Kind };

/** What a program did on one board, as plain data. It starts inside the method that was run. */
export interface Run {
  readonly board: Board;
  /** Lines of Java, with a blank one between methods. */
  readonly source: readonly string[];
  readonly events: readonly RunEvent[];
  /** `stopped` means that it reached its step limit. */
  readonly ending: 'returned' | 'threw' | 'stopped';
  readonly result?: Value;
}

export const eventsOf = <Kind extends RunEvent['kind']>(
  { events }: Pick<Run, 'events'>,
  kind: Kind,
): EventOf<Kind>[] => events.filter((event): event is EventOf<Kind> => event.kind === kind);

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
