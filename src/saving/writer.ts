import type { Board } from '../engine/board.ts';
import { chunksOf } from '../engine/chunks.ts';
import { storeBoard, type Database } from './database.ts';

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

/** With this many writes under way, only the newest edit waits its turn. A queue would keep every edit in memory. */
const MOST_IN_FLIGHT = 2;

export function createWriter(
  database: Database,
  /** Hears how each write ended. `whyNot` is null if it succeeded. */
  report: (id: string, whyNot: string | null) => void,
): { save(write: Write): void; flush(): void } {
  let latest = { id: '', slots: [] as { chunk: Uint8Array; stored: boolean }[] };
  let waiting: Write | null = null;
  let inFlight = 0;

  /** Skips only chunks that storage has confirmed, so the saved board is complete even if an earlier write fails. */
  async function run(write: Write): Promise<void> {
    const { board, ...label } = write;
    const known = label.id === latest.id ? latest.slots : [];
    const slots = chunksOf(board).map((chunk, index) =>
      known[index]?.chunk === chunk ? known[index] : { chunk, stored: false },
    );
    const changed = new Map([...chunksOf(board).entries()].filter(([index]) => !slots[index].stored));
    latest = { id: label.id, slots };
    const existed = await storeBoard(
      database,
      { ...label, savedAt: Date.now(), rows: board.rows, cols: board.cols },
      changed,
      slots.length,
    );
    // If the user deleted the board meanwhile, the chunks that this write skipped are gone and must be written again.
    slots.forEach((slot, index) => (slot.stored = changed.has(index) || (existed && slot.stored)));
    const superseded = latest.id === label.id && latest.slots !== slots;
    if (!superseded && slots.some(({ stored }) => !stored)) await run(write);
  }

  function flush(): void {
    if (!waiting) return;
    const { id } = waiting;
    inFlight++;
    void run(waiting)
      .then(() => null, whyNotSaving)
      .then((notSaving) => {
        report(id, notSaving);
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
