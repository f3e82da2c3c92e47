import type { Board } from '../engine/board.ts';
import { bytesNotShared } from '../engine/chunks.ts';
import type { Colouring } from '../engine/groups/stableColours.ts';
import type { Settings } from '../lessons/settings.ts';

/** Where a board came from. A board and its edits are one piece of work, and share one source. */
export interface Source {
  /** Counts the pieces of work since the page was loaded. */
  readonly serial: number;
  readonly title: string;
  /** `made` is any board that a click can make again: an example, a random or an empty one. */
  readonly kind: 'made' | 'imported' | 'link' | 'saved';
  /** For a saved board, its id. */
  readonly savedAs?: string;
  /** A slide's board counts as a link's: it is saved only once it is edited. */
  readonly isSlide?: boolean;
  /** For a pasted link, what the address should now end in. */
  readonly fragment?: string;
}

export type NewSource = Omit<Source, 'serial'>;

export interface Entry {
  readonly board: Board;
  /** Null on a board too large for stable colours. */
  readonly colouring: Colouring | null;
  readonly source: Source;
  readonly edited: boolean;
  /** For the first board of a piece of work: the settings just before it was opened, and just after. */
  readonly opening?: { readonly from: Settings; readonly to: Settings };
}

export interface History {
  /** Oldest first, each with the bytes that it alone keeps alive. */
  readonly past: readonly { readonly entry: Entry; readonly bytes: number }[];
  readonly present: Entry;
  /** Nearest last. */
  readonly future: readonly Entry[];
}

/** Four whole boards of the largest size, or 250 edits to one. */
const MAX_UNDO_BYTES = 65 * 2 ** 20;
const ENTRY_OVERHEAD = 2048;

function bytesBeyond({ board, colouring }: Entry, next: Entry): number {
  const colours = colouring ? colouring.numbers.byteLength + colouring.colours.byteLength : 0;
  return bytesNotShared(board, next.board) + colours + ENTRY_OVERHEAD;
}

export const showsSlide = ({ present }: History): boolean =>
  Boolean(present.source.isSlide) && !present.edited;

export const startHistory = (present: Entry): History => ({ past: [], present, future: [] });

export function pushEntry(history: History, next: Entry, maxBytes = MAX_UNDO_BYTES): History {
  const past = [...history.past, { entry: history.present, bytes: bytesBeyond(history.present, next) }];
  let oldest = past.length - 1;
  let bytes = past[oldest].bytes;
  while (oldest > 0 && bytes + past[oldest - 1].bytes <= maxBytes) bytes += past[--oldest].bytes;
  return { past: past.slice(oldest), present: next, future: [] };
}

export function stepBack(history: History): History {
  const last = history.past.at(-1);
  if (!last) return history;
  return {
    past: history.past.slice(0, -1),
    present: last.entry,
    future: [...history.future, history.present],
  };
}

/** Steps back for as long as the present entry passes a test, and there is one before it. */
export function backWhile(history: History, passes: (entry: Entry) => boolean | undefined): History {
  let earlier = history;
  while (passes(earlier.present) && earlier.past.length > 0) earlier = stepBack(earlier);
  return earlier;
}

export const beforeSlides = (history: History): History => backWhile(history, ({ source }) => source.isSlide);

export function stepForward(history: History): History {
  const next = history.future.at(-1);
  return next ? { ...pushEntry(history, next), future: history.future.slice(0, -1) } : history;
}
