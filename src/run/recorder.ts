import type { Board } from '../engine/board.ts';
import type { Position, Size } from '../engine/geometry.ts';
import { EventList } from './eventList.ts';
import type { RunEvent, Value, Variables } from './events.ts';
import type { Listing } from './listing.ts';
import type { Run } from './run.ts';

/** Stepping works on boards up to this many rows and columns. */
export const MAX_STEPPED_SIDE = 200;

/** A right run on the largest such board stays below this, so only a mistake can reach it. */
export const STEP_LIMIT = 500_000;

/** Thrown to leave an algorithm at once, however deep it is. */
class RunEnded extends Error {}

/** An algorithm reports what it does to a recorder, naming each line of its Java by its label. */
export class Recorder {
  readonly events = new EventList();
  readonly #lineOf: Listing['lineOf'];
  #stepsLeft: number;
  // The shapes of the most frequent events, by their label.
  readonly #calls = new Map<string, number>();
  readonly #zeroReturns = new Map<string, number>();
  readonly #steps = new Map<string, { note: string; shape: number }>();

  constructor({ lineOf }: Listing, stepLimit: number) {
    this.#lineOf = lineOf;
    this.#stepsLeft = stepLimit;
  }

  #line(label: string): number {
    const line = this.#lineOf[label];
    if (line === undefined) throw new Error(`The Java has no line labelled @${label}.`);
    return line;
  }

  #remember(shapes: Map<string, number>, label: string, event: RunEvent): number {
    const shape = this.events.addShape(event);
    shapes.set(label, shape);
    return shape;
  }

  /** A line always calls the same method. */
  call(label: string, method: string, cell: Position): void {
    const shape =
      this.#calls.get(label) ??
      this.#remember(this.#calls, label, { kind: 'call', line: this.#line(label), method });
    this.events.pushShape(shape, cell);
  }

  return(label: string, value: Value): void {
    if (value !== 0) return this.events.push({ kind: 'return', line: this.#line(label), value });
    this.events.pushShape(
      this.#zeroReturns.get(label) ??
        this.#remember(this.#zeroReturns, label, { kind: 'return', line: this.#line(label), value }),
    );
  }

  variables(label: string, values: Variables): void {
    this.events.push({ kind: 'variables', line: this.#line(label), values });
  }

  allocate(label: string, array: string, size: Size): void {
    this.events.push({ kind: 'allocate', line: this.#line(label), array, size });
  }

  write(label: string, array: string, cell: Position, value: number): void {
    this.events.push({ kind: 'write', line: this.#line(label), array, cell, value });
  }

  visit(label: string, cell: Position, group?: number, from?: Position): void {
    this.events.push({ kind: 'visit', line: this.#line(label), cell, group, from });
  }

  queue(label: string, kind: 'enqueue' | 'dequeue', cell: Position): void {
    this.events.push({ kind, line: this.#line(label), cell });
  }

  print(label: string, text: string, cell?: Position): void {
    this.events.push({ kind: 'print', line: this.#line(label), text, cell });
  }

  step(label: string, note: string, cell?: Position, from?: Position): void {
    let known = this.#steps.get(label);
    if (from || known?.note !== note) {
      known = { note, shape: this.events.addShape({ kind: 'step', line: this.#line(label), note, from }) };
      if (!from) this.#steps.set(label, known);
    }
    this.events.pushShape(known.shape, cell);
    if (--this.#stepsLeft === 0) throw new RunEnded('stopped');
  }

  /** Ends the run as Java would. */
  throw(label: string, exception: string, message?: string, cell?: Position): never {
    const line = this.#line(label);
    this.events.push({ kind: 'throw', line, exception, message });
    this.events.push({ kind: 'step', line, note: 'throws', cell });
    throw new RunEnded('threw');
  }
}

export function record(
  board: Board,
  listing: Listing,
  program: (recorder: Recorder) => Value | undefined,
  stepLimit = STEP_LIMIT,
): Run {
  const recorder = new Recorder(listing, stepLimit);
  const run = { board, source: listing.source, events: recorder.events };
  try {
    return { ...run, ending: 'returned', result: program(recorder) };
  } catch (error) {
    if (error instanceof RunEnded) return { ...run, ending: error.message as Run['ending'] };
    throw error;
  }
}
