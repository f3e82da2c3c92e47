import type { Position } from '../engine/geometry.ts';
import type { EventOf, RunEvent } from './events.ts';

const NO_CELL = -(2 ** 31);

/**
 * A run's events, in order. A fill of a large board has over a million, most of which differ only in their cell.
 * Keeping each as an object would stall the page, so those share one, called their shape.
 */
export class EventList {
  length = 0;
  readonly #shapes: RunEvent[] = [];
  /** Each shape's kind again, since reading a field of objects of many forms is slow. */
  readonly #kinds: RunEvent['kind'][] = [];
  /** Two numbers for each event: its shape, and its column and row in 16 bits each. */
  #packed = new Int32Array(512);

  static from(events: readonly RunEvent[]): EventList {
    const list = new EventList();
    for (const event of events) list.push(event);
    return list;
  }

  push(event: RunEvent): void {
    this.pushShape(this.addShape(event));
  }

  addShape(event: RunEvent): number {
    this.#kinds.push(event.kind);
    return this.#shapes.push(event) - 1;
  }

  pushShape(shape: number, cell?: Position): void {
    if (2 * this.length === this.#packed.length) {
      const full = this.#packed;
      this.#packed = new Int32Array(4 * full.length);
      this.#packed.set(full);
    }
    this.#packed[2 * this.length] = shape;
    this.#packed[2 * this.length++ + 1] = cell ? (cell.col << 16) | (cell.row & 0xffff) : NO_CELL;
  }

  /** Quicker than `at`, but the cell may be missing. Undefined outside the list. */
  shapeAt(index: number): RunEvent | undefined {
    return index >= 0 && index < this.length ? this.#shapes[this.#packed[2 * index]] : undefined;
  }

  kindAt(index: number): RunEvent['kind'] {
    return this.#kinds[this.#packed[2 * index]];
  }

  at(index: number): RunEvent {
    const [shape, cell] = [this.#shapes[this.#packed[2 * index]], this.#packed[2 * index + 1]];
    return cell === NO_CELL
      ? shape
      : ({ ...shape, cell: { col: cell >> 16, row: (cell << 16) >> 16 } } as RunEvent);
  }

  slice(start = 0, end = this.length): RunEvent[] {
    return Array.from({ length: end - start }, (_, offset) => this.at(start + offset));
  }

  /** Where the events are that have a kind, and for steps perhaps a note. */
  indicesOf(kind: RunEvent['kind'], note?: string): number[] {
    const indices = [];
    const [kinds, packed] = [this.#kinds, this.#packed];
    const wanted = new Uint8Array(kinds.length);
    for (let shape = 0; shape < kinds.length; shape++)
      if (kinds[shape] === kind && (!note || (this.#shapes[shape] as EventOf<'step'>).note === note))
        wanted[shape] = 1;
    if (wanted.includes(1))
      for (let index = 0; index < this.length; index++) if (wanted[packed[2 * index]]) indices.push(index);
    return indices;
  }
}
