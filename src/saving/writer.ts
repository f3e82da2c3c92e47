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

/** When storage falls further behind than this, only the newest edit waits; a queue would hold every chunk. */
const MOST_IN_FLIGHT = 2;

export function createWriter(
  database: Database,
  report: (whyNot: string | null) => void,
): { save(write: Write): void; flush(): void } {
  let latest = { id: '', slots: [] as { chunk: Uint8Array; stored: boolean }[] };
  let waiting: Write | null = null;
  let inFlight = 0;

  /** Writes every chunk that storage is not known to hold, so it is whole even if the write before it fails. */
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
    // If the board was deleted from the list meanwhile, so were the chunks that this write skipped.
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
        report(notSaving);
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
