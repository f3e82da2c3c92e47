import type { Position } from '../engine/geometry.ts';
import type { EventOf, RunEvent, Variables } from './events.ts';
import { packValues, unpackValues, type PackedValues } from './packedValues.ts';

type Kind = RunEvent['kind'];

/** What many events have in common. `name` is their note, method or array. */
interface Shape {
  readonly id: number;
  readonly kind: Kind;
  /** Undefined for events that are kept whole. */
  readonly line: number | undefined;
  readonly name: string;
}

/** An event list as plain data, which a worker can hand over. */
export interface PackedEvents {
  readonly shapes: Shape[];
  readonly shapeIds: Uint16Array;
  readonly numbers: Int32Array;
  readonly details: PackedValues;
}

const NO_CELL = -(2 ** 31);

/** The column and the row, in 16 bits each. */
export const packCell = (cell?: Position): number =>
  cell ? (cell.col << 16) | (cell.row & 0xffff) : NO_CELL;

const unpackCell = (packed: number): Position | undefined =>
  packed === NO_CELL ? undefined : { col: packed >> 16, row: (packed << 16) >> 16 };

/**
 * A run's events, in order. A fill of a large board has over a million, and an object for each would stall the page.
 * So an event is kept as its shape and one number, and is built when it is read.
 */
export class EventList {
  length = 0;
  #shapes: Shape[] = [];
  readonly #shapesOnLine: Shape[][] = [];
  #shapeIds: Uint16Array;
  #numbers: Int32Array;
  readonly #details: unknown[] = [];
  #readDetail = (place: number): unknown => this.#details[place];

  /** `room` is a guess at the number of events, which saves copying the list as it grows. */
  constructor(room = 0) {
    this.#shapeIds = new Uint16Array(room);
    this.#numbers = new Int32Array(room);
  }

  static from(events: readonly RunEvent[]): EventList {
    const list = new EventList();
    for (const event of events) list.push(event);
    return list;
  }

  pack(): PackedEvents {
    const [shapeIds, numbers] = [this.#shapeIds.slice(0, this.length), this.#numbers.slice(0, this.length)];
    return { shapes: this.#shapes, shapeIds, numbers, details: packValues(this.#details) };
  }

  /** The list that was packed, for reading. */
  static unpack({ shapes, shapeIds, numbers, details }: PackedEvents): EventList {
    const list = new EventList();
    [list.#shapes, list.#shapeIds, list.#numbers, list.#readDetail] = [
      shapes,
      shapeIds,
      numbers,
      unpackValues(details),
    ];
    list.length = numbers.length;
    return list;
  }

  /** Keeps an event whole. */
  push(event: RunEvent): void {
    this.pushPacked(event.kind, undefined, event.kind === 'step' ? event.note : '', this.keep(event));
  }

  /** For an event that has more to it than one number. Gives the number by which `at` finds the details again. */
  keep(...details: unknown[]): number {
    return this.#details.push(...details) - details.length;
  }

  /** What `number` must be for each kind can be seen in `at`. */
  pushPacked(kind: Kind, line: number | undefined, name: string, number: number): void {
    if (this.length === this.#numbers.length) this.#grow();
    this.#shapeIds[this.length] = this.#shapeFor(kind, line, name).id;
    this.#numbers[this.length++] = number;
  }

  #grow(): void {
    const [shapeIds, numbers] = [this.#shapeIds, this.#numbers];
    (this.#shapeIds = new Uint16Array(2 * this.length + 64)).set(shapeIds);
    (this.#numbers = new Int32Array(2 * this.length + 64)).set(numbers);
  }

  #shapeFor(kind: Kind, line: number | undefined, name: string): Shape {
    const known = (this.#shapesOnLine[line ?? 0] ??= []);
    for (const shape of known)
      if (shape.kind === kind && shape.name === name && shape.line === line) return shape;
    const shape = { id: this.#shapes.length, kind, line, name };
    this.#shapes.push(shape);
    known.push(shape);
    return shape;
  }

  /** Quicker than `at`. Undefined outside the list. */
  kindAt(index: number): Kind | undefined {
    return index >= 0 && index < this.length ? this.#shapes[this.#shapeIds[index]].kind : undefined;
  }

  #detail<Type = number>(place: number): Type {
    return this.#readDetail(place) as Type;
  }

  #cell(place: number): Position | undefined {
    return unpackCell(this.#detail(place));
  }

  at(index: number): RunEvent {
    const { kind, line, name } = this.#shapes[this.#shapeIds[index]];
    const number = this.#numbers[index];
    if (line === undefined) return this.#detail<RunEvent>(number);
    switch (kind) {
      case 'call':
        return { kind, line, method: name, cell: unpackCell(number) };
      case 'step':
        return { kind, line, note: name, cell: unpackCell(number) };
      case 'return':
        return { kind, line, value: number };
      case 'variables':
        return { kind, line, values: this.#detail<Variables>(number) };
      case 'write':
        return {
          kind,
          line,
          array: name,
          cell: this.#cell(number) as Position,
          value: this.#detail(number + 1),
        };
      case 'visit':
        return {
          kind,
          line,
          cell: this.#cell(number) as Position,
          from: this.#cell(number + 1),
          group: this.#detail(number + 2),
        };
      case 'print':
        return { kind, line, cell: this.#cell(number), text: this.#detail<string>(number + 1) };
      default:
        return { kind, line, cell: unpackCell(number) } as RunEvent;
    }
  }

  /** The event, if there is one there and it has this kind. */
  ofKindAt<Wanted extends Kind>(kind: Wanted, index: number): EventOf<Wanted> | undefined {
    return this.kindAt(index) === kind ? (this.at(index) as EventOf<Wanted>) : undefined;
  }

  slice(start = 0, end = this.length): RunEvent[] {
    return Array.from({ length: end - start }, (_, offset) => this.at(start + offset));
  }

  /** Where the events are that have a kind, and for steps perhaps a note. */
  indicesOf(kind: Kind, note?: string): number[] {
    const indices = [];
    const wanted = Uint8Array.from(this.#shapes, (shape) =>
      Number(shape.kind === kind && (!note || shape.name === note)),
    );
    const shapeIds = this.#shapeIds;
    if (wanted.includes(1))
      for (let index = 0; index < this.length; index++) if (wanted[shapeIds[index]]) indices.push(index);
    return indices;
  }
}
