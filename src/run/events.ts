import type { Position, Size } from '../engine/geometry.ts';

/** Numbers and booleans are Java's own; a string shows anything else. */
export type Value = number | boolean | string;

export type Variables = Readonly<Record<string, Value>>;

/** One thing that a program did. `line` is an index into the run's source. A cell may be off the board. */
export type RunEvent = { readonly line: number } &
  // `args` are as a student's own code passes them, which need not be column and then row.
  (
    | { readonly kind: 'call'; readonly method: string; readonly cell?: Position; readonly args?: string }
    | { readonly kind: 'return'; readonly value?: Value }
    | { readonly kind: 'throw'; readonly exception: string; readonly message?: string }
    // All the variables of the running method, from now on.
    | { readonly kind: 'variables'; readonly values: Variables }
    | { readonly kind: 'allocate'; readonly array: string; readonly size: Size }
    // `asked` is the place that the code gave, where a negative index led to the other end.
    | { readonly kind: 'read'; readonly cell: Position; readonly value: Value; readonly asked?: Position }
    // A student's own array or set of marks gains or loses a cell. Without a cell, it starts empty.
    | { readonly kind: 'mark'; readonly holder: string; readonly cell?: Position; readonly isOn?: boolean }
    | { readonly kind: 'write'; readonly array: string; readonly cell: Position; readonly value: number }
    // The program counts the cell as dealt with. `group` says which fill took it, and `from` where that came from.
    | { readonly kind: 'visit'; readonly cell: Position; readonly group?: number; readonly from?: Position }
    | { readonly kind: 'enqueue' | 'dequeue'; readonly cell: Position }
    // `cell` is the one that the text names.
    | { readonly kind: 'print'; readonly text: string; readonly cell?: Position }
    // Step through stops here. `note` says what happened, and picks the sentence. `from` is the cell that `cell`
    // was reached from or is compared with. Without a `cell`, the step is about that of the running call.
    // `why` tells of a decision in a student's code that follows from the step.
    | {
        readonly kind: 'step';
        readonly note: string;
        readonly cell?: Position;
        readonly from?: Position;
        readonly why?: string;
      }
  );

export type EventOf<Kind extends RunEvent['kind']> = RunEvent & { readonly kind: Kind };
