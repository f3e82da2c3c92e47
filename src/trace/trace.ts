import type { Board } from '../engine/board.ts';
import { onBoard, type Area, type Position, type Size } from '../engine/geometry.ts';
import type { Line } from '../engine/lines.ts';

export const MAX_TRACED_SIDE = 200;

/** One Java method, a line an entry. */
export type Listing = readonly string[];

/** A call of the recursive fill at one moment. Frames are shared between steps, so a deep stack costs nothing to keep. */
export interface Frame {
  readonly at: Position;
  readonly caller: Frame | null;
  readonly depth: number;
  readonly size: number;
  readonly waitingOn?: string;
  readonly returns?: number;
}

/** All there is to show at one step. */
export interface Step {
  readonly listing: Listing;
  readonly line: number;
  /** The line on which the caller waits. */
  readonly callerLine?: number;
  /** The sentence is `what` followed by `why`. */
  readonly what: string;
  readonly why: string;
  readonly summary: string;
  readonly variables?: Readonly<Record<string, string | number>>;
  readonly frame?: Frame;
  /** The step at which the running call returns. */
  readonly finishAt?: number;
  /** The queue is this stretch of the trace's visits. */
  readonly queue?: { readonly from: number; readonly to: number };
  /** The cell in hand. It may be off the board. */
  readonly current?: Position;
  readonly outcome?: 'refused' | 'found';
  /** The cell that `current` was reached from or is compared with. */
  readonly from?: Position;
  readonly area?: Area;
  readonly struck?: readonly Line[];
  /** The table as the algorithm has changed it so far. */
  readonly board?: Board;
  /** The new table of a resize. */
  readonly next?: Board;
}

export interface Trace {
  readonly length: number;
  readonly listings: readonly Listing[];
  /** The cells marked as seen, in order. */
  readonly visits: readonly Position[];
  /** The steps at which a group starts. */
  readonly groupStarts: readonly number[];
  readonly greatestDepth: number;
  /** What the method returns, or the table it leaves. */
  readonly result: number | boolean | Board | null;
  /** `seen` counts the visits so far, and `printed` is the output so far. */
  at(index: number): Step & { readonly seen: number; readonly printed: string };
  /** A cell's index in `visits`, or Infinity. */
  visitOf(at: Position): number;
  stepReaching(at: Position): number | null;
}

/** Finds a line by its text, so that editing a listing cannot leave the wrong line lit. */
export function lineOf(listing: Listing, text: string): number {
  const index = listing.findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`The listing has no line with ${text}.`);
  return index;
}

export const java = (source: string): Listing => source.trim().split('\n');

/** Steps in a row that mark and print nothing new, and so can share one function. */
interface Stretch {
  readonly first: number;
  readonly seen: number;
  readonly printed: number;
  describe(offset: number): Step;
}

/** Runs an algorithm once. A step is kept as a function, so its sentence is made only if it is looked at. */
export class Recorder {
  readonly visits: Position[] = [];
  readonly groupStarts: number[] = [];
  greatestDepth = 0;
  readonly #size: Size;
  /** For each step, the stretch that it is in. */
  readonly #steps: Stretch[] = [];
  readonly #visitOf: Int32Array;
  readonly #reachedAt: Int32Array;
  #output = '';

  constructor(size: Size) {
    this.#size = size;
    this.#visitOf = new Int32Array(size.rows * size.cols).fill(-1);
    this.#reachedAt = this.#visitOf.slice();
  }

  /** The index that the next step will have. */
  get length(): number {
    return this.#steps.length;
  }

  #indexOf(at: Position): number {
    return at.row * this.#size.cols + at.col;
  }

  step(describe: (offset: number) => Step, reaches?: Position): void {
    if (reaches) this.reach(reaches);
    this.#steps.push({
      first: this.length,
      seen: this.visits.length,
      printed: this.#output.length,
      describe,
    });
  }

  /** One more step, described by the last step's function with the next offset. */
  stepAgain(reaches: Position): void {
    this.reach(reaches);
    this.#steps.push(this.#steps[this.length - 1]);
  }

  /** Notes that the next step reaches a cell. */
  reach(at: Position): void {
    if (onBoard(this.#size, at) && this.#reachedAt[this.#indexOf(at)] < 0)
      this.#reachedAt[this.#indexOf(at)] = this.length;
  }

  visit(at: Position): void {
    this.#visitOf[this.#indexOf(at)] = this.visits.push(at) - 1;
    this.#reachedAt[this.#indexOf(at)] = this.length;
  }

  hasSeen(at: Position): boolean {
    return this.#visitOf[this.#indexOf(at)] >= 0;
  }

  print(text: string): void {
    this.#output += text;
  }

  finish(listings: readonly Listing[], result: Trace['result']): Trace {
    const lookUp = (table: Int32Array, at: Position): number | null =>
      onBoard(this.#size, at) && table[this.#indexOf(at)] >= 0 ? table[this.#indexOf(at)] : null;
    const { length, visits, groupStarts, greatestDepth } = this;
    return {
      length,
      listings,
      visits,
      groupStarts,
      greatestDepth,
      result,
      at: (index) => {
        const { first, seen, printed, describe } = this.#steps[index];
        return { ...describe(index - first), seen, printed: this.#output.slice(0, printed) };
      },
      visitOf: (at) => lookUp(this.#visitOf, at) ?? Infinity,
      stepReaching: (at) => lookUp(this.#reachedAt, at),
    };
  }
}
