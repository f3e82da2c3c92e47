import type { Board } from '../engine/board.ts';
import type { Position, Size } from '../engine/geometry.ts';
import { EventList, packCell } from './eventList.ts';
import type { Value, Variables } from './events.ts';
import type { Listing } from './listing.ts';
import type { Run } from './run.ts';

/** Stepping works on boards up to this many rows and columns. */
export const MAX_STEPPED_SIDE = 200;

/** A right run on the largest such board stays below this, so only a mistake can reach it. */
export const STEP_LIMIT = 500_000;

/** About the most that a right run has, which is for a fill with 8 neighbours. */
const EVENTS_PER_CELL = 34;

/** Thrown to leave an algorithm at once, however deep it is. */
class RunEnded extends Error {}

/** An algorithm reports what it does to a recorder, naming each line of its Java by its label. */
export class Recorder {
  readonly events: EventList;
  readonly #lineOf: Map<string, number | undefined>;
  #stepsLeft: number;

  constructor({ rows, cols }: Size, { lineOf }: Listing, stepLimit: number) {
    this.events = new EventList(Math.min(rows * cols, MAX_STEPPED_SIDE ** 2) * EVENTS_PER_CELL);
    this.#lineOf = new Map(Object.entries(lineOf));
    this.#stepsLeft = stepLimit;
  }

  #line(label: string): number {
    const line = this.#lineOf.get(label);
    if (line === undefined) throw new Error(`The Java has no line labelled @${label}.`);
    return line;
  }

  call(label: string, method: string, cell: Position): void {
    this.events.pushPacked('call', this.#line(label), method, packCell(cell));
  }

  /** `value` is a Java `int`. */
  return(label: string, value: number): void {
    this.events.pushPacked('return', this.#line(label), '', value);
  }

  variables(label: string, values: Variables): void {
    this.events.pushPacked('variables', this.#line(label), '', this.events.keep(values));
  }

  allocate(label: string, array: string, size: Size): void {
    this.events.push({ kind: 'allocate', line: this.#line(label), array, size });
  }

  write(label: string, array: string, cell: Position, value: number): void {
    this.events.pushPacked('write', this.#line(label), array, this.events.keep(packCell(cell), value));
  }

  visit(label: string, cell: Position, group?: number, from?: Position): void {
    const kept = this.events.keep(packCell(cell), packCell(from), group);
    this.events.pushPacked('visit', this.#line(label), '', kept);
  }

  queue(label: string, kind: 'enqueue' | 'dequeue', cell: Position): void {
    this.events.pushPacked(kind, this.#line(label), '', packCell(cell));
  }

  print(label: string, text: string, cell?: Position): void {
    this.events.pushPacked('print', this.#line(label), '', this.events.keep(packCell(cell), text));
  }

  step(label: string, note: string, cell?: Position, from?: Position): void {
    const line = this.#line(label);
    if (from) this.events.push({ kind: 'step', line, note, cell, from });
    else this.events.pushPacked('step', line, note, packCell(cell));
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
  const recorder = new Recorder(board, listing, stepLimit);
  const run = { board, source: listing.source, events: recorder.events };
  try {
    return { ...run, ending: 'returned', result: program(recorder) };
  } catch (error) {
    if (error instanceof RunEnded) return { ...run, ending: error.message as Run['ending'] };
    throw error;
  }
}
