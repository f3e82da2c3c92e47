import type { Board } from '../engine/board.ts';
import { storeBoard } from './shelf.ts';
import type { Store } from './store.ts';

export const whyNotSaving = (error: unknown): string =>
  (error as Error | null)?.name === 'QuotaExceededError'
    ? "This browser's storage is full."
    : "This browser's storage is blocked or damaged.";

interface Write {
  readonly id: string;
  readonly title: string;
  readonly settings: string;
  readonly board: Board;
}

/** When storage falls further behind than this, only the newest edit waits; a queue would hold every band. */
const MOST_IN_FLIGHT = 2;

export function createWriter(store: Store): { save(write: Write): void; flush(): void } {
  let latest = { id: '', slots: [] as { band: Uint8Array; stored: boolean }[] };
  let waiting: Write | null = null;
  let inFlight = 0;

  /** Writes every band that storage is not known to hold, so it is whole even if the write before it fails. */
  async function run(write: Write): Promise<void> {
    const { board, ...label } = write;
    const known = label.id === latest.id ? latest.slots : [];
    const slots = board.bands.map((band, index) =>
      known[index]?.band === band ? known[index] : { band, stored: false },
    );
    const changed = new Map([...board.bands.entries()].filter(([index]) => !slots[index].stored));
    latest = { id: label.id, slots };
    const existed = await storeBoard(
      { ...label, savedAt: Date.now(), rows: board.rows, cols: board.cols },
      changed,
    );
    // If the board was deleted from the list meanwhile, so were the bands that this write skipped.
    slots.forEach((slot, index) => (slot.stored = changed.has(index) || (existed && slot.stored)));
    const superseded = latest.id === label.id && latest.slots !== slots;
    if (!superseded && slots.some(({ stored }) => !stored)) await run(write);
  }

  function flush(): void {
    if (!waiting) return;
    inFlight++;
    void run(waiting)
      .then(() => null, whyNotSaving)
      .then((notSaving) => {
        if (notSaving !== store.getState().notSaving) store.setState({ notSaving });
        inFlight--;
        flush();
      });
    waiting = null;
  }

  function save(write: Write): void {
    if (waiting?.id !== write.id) flush();
    waiting = write;
    if (inFlight < MOST_IN_FLIGHT) flush();
  }

  return { save, flush };
}
