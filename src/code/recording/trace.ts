import { unpack } from './packing.ts';

/** A value as the runner saw it. An object with two whole numbers, which may be a cell, is its type and those. */
export type Seen = number | boolean | string | null | readonly [type: string, first: number, second: number];

/** The fields of each kind of event, in the order in which the file has them after its kind and line. */
const FIELDS = {
  call: ['method', 'heading', 'args', 'parameters'],
  return: ['value'],
  unwind: [],
  grid: ['grid', 'outer', 'inner', 'type', 'isNew', 'name'],
  read: ['grid', 'outer', 'inner', 'value'],
  write: ['grid', 'outer', 'inner', 'value'],
  add: ['value', 'into'],
  remove: ['value', 'into'],
  take: ['value'],
  if: ['value', 'part', 'operands'],
  set: ['name', 'value'],
  mismatch: ['value', 'other'],
  break: [],
  print: ['text'],
} as const;

interface Common {
  readonly index: number;
  readonly line: number;
  /** Which step of the trial it belongs to. */
  readonly step: number;
  /** The call that it happens in. For a call, that is its caller. */
  readonly within?: Call;
}

/** `line` is where it was called, and `heading` where the method is declared. */
export interface Call extends Common {
  readonly kind: 'call';
  readonly method: string;
  readonly heading: number;
  readonly args: readonly Seen[];
  readonly parameters?: readonly string[];
  /** What happens directly in it, in order. */
  readonly inside: TraceEvent[];
  end?: Common & { readonly kind: 'return'; readonly value: Seen };
}

/** A 2-D array is first seen. Number 0 is the one that the runner filled. `outer` and `inner` are its lengths. */
export interface Grid extends Common {
  readonly kind: 'grid';
  readonly grid: number;
  readonly outer: number;
  readonly inner: number;
  readonly type: string;
  readonly isNew: boolean;
  /** What the code calls it. */
  readonly name?: string;
}

/** Of `grid[outer][inner]`. Off the array, the value is null, unless the language counts from the end. */
export interface Access extends Common {
  readonly kind: 'read' | 'write';
  readonly grid: number;
  readonly outer: number;
  readonly inner: number;
  readonly value: Seen;
}

/** A variable of the running call gets a value. These are kept apart, so that they never stand between other events. */
export interface Change extends Common {
  readonly kind: 'set';
  readonly name: string;
  readonly value: Seen;
}

/** `part` is the part of the condition that decided it, and `operands` are what that part compared. */
export interface Decision extends Common {
  readonly kind: 'if';
  readonly value: Seen;
  readonly part?: string;
  readonly operands?: readonly (readonly [text: string, value: Seen])[];
}

/**
 * `add`, `remove` and `take` are of a collection, which `into` names if it holds marks. `unwind` is a call's end by an
 * exception, and `mismatch` a comparison of a string with a number.
 */
export type TraceEvent =
  | Call
  | Grid
  | Access
  | Decision
  | (Common &
      (
        | { readonly kind: 'return' | 'take'; readonly value: Seen }
        | { readonly kind: 'add' | 'remove'; readonly value: Seen; readonly into?: string }
        | { readonly kind: 'mismatch'; readonly value: Seen; readonly other: Seen }
        | { readonly kind: 'unwind' | 'break' }
        | { readonly kind: 'print'; readonly text: string }
      ));

export interface Trace {
  readonly events: readonly TraceEvent[];
  /** Each has the index of the event that it comes before. */
  readonly changes: readonly Change[];
  /** It reached the limit of what is recorded. */
  readonly cut: boolean;
}

interface StoredTrace {
  readonly steps: [kind: keyof typeof FIELDS, line: number, ...fields: unknown[]][][];
  readonly cut: boolean;
}

function traceOf({ steps, cut }: StoredTrace): Trace {
  const events: TraceEvent[] = [];
  const changes: Change[] = [];
  steps.forEach((stored, step) => {
    let within: Call | undefined;
    for (const [kind, line, ...values] of stored) {
      const fields: Record<string, unknown> = { kind, line, step, within, index: events.length };
      FIELDS[kind].forEach((name, place) => (fields[name] = values[place]));
      if (kind === 'call') fields.inside = [];
      const event = fields as unknown as TraceEvent | Change;
      if (event.kind === 'set') {
        changes.push(event);
        continue;
      }
      events.push(event);
      within?.inside.push(event);
      if (event.kind === 'return' && within) within.end = event as Call['end'];
      if (event.kind === 'call') within = event;
      else if (kind === 'return' || kind === 'unwind') within = within?.within;
    }
  });
  return { events, changes, cut };
}

/** The traces of one case's trials, by their place. A trial that was not traced has one without events. */
export function readTraces(packed: string): (trial: number) => Trace {
  const stored = packed === '' ? [] : (unpack(packed) as (StoredTrace | null)[]);
  const read: Trace[] = [];
  return (trial) => (read[trial] ??= traceOf(stored[trial] ?? { steps: [], cut: false }));
}

export const isCall = (event: TraceEvent): event is Call => event.kind === 'call';

export const isAccess = (event: TraceEvent): event is Access =>
  event.kind === 'read' || event.kind === 'write';

/** The calls that wait while an event happens, innermost first. */
export function callersOf(event: TraceEvent): Call[] {
  const callers = [];
  for (let call = event.within; call; call = call.within) callers.push(call);
  return callers;
}

/** The call that works out a call's answer: itself, or the helper whose result it only hands on. */
export function answeringCall(call: Call): Call {
  const last = call.inside.at(-2);
  const handsOn =
    last && isCall(last) && last.heading !== call.heading && last.end && last.end.value === call.end?.value;
  return handsOn ? answeringCall(last) : call;
}

export const seenText = (value: Seen): string =>
  value === null || typeof value !== 'object'
    ? String(value)
    : value[0] === 'int[]'
      ? `{${value[1]}, ${value[2]}}`
      : `${value[0]}(${value[1]}, ${value[2]})`;

/** An array or a list is recorded only by its type, which would read like a mistake among values. */
export const isTypeName = (value: Seen): boolean => typeof value === 'string' && !/^['"{]|^None$/.test(value);

export const argsText = ({ args }: Call): string =>
  args.map((arg) => (isTypeName(arg) ? '…' : seenText(arg))).join(', ');

/** `fill(2, 1)`, with the arguments as the student's code passes them. */
export const nameOf = (call: Call): string => `${call.method}(${argsText(call)})`;
