import { promisifyRequest } from 'idb-keyval';
import type { Asked } from '../code/plan.ts';
import type { ClassEntry } from '../store/code.ts';
import type { Store } from '../store/store.ts';
import type { Database } from './database.ts';
import { whyNotSaving } from './writer.ts';

// The class's table, kept until it is closed. docs/formats.md describes the records.

const FORMAT = 1;

interface SavedRow {
  readonly format: number;
  readonly asked: Asked;
  /** One submission of a result of version 2, as JSON. It is judged afresh when it is read. */
  readonly submission: string;
}

const keyOf = (name: string): string => `class/${name}`;
const allRows = (): IDBKeyRange => IDBKeyRange.bound(keyOf(''), keyOf('\uffff'));

async function store(
  database: Database,
  entries: readonly ClassEntry[],
  gone: readonly ClassEntry[],
): Promise<void> {
  await database('readwrite', (records) => {
    for (const { summary } of gone) records.delete(keyOf(summary.name));
    return promisifyRequest(records.transaction);
  });
  for (const { asked, submission, summary } of entries) {
    const row: SavedRow = { format: FORMAT, asked, submission: await submission.text() };
    await database('readwrite', (records) => promisifyRequest(records.put(row, keyOf(summary.name))));
  }
}

/** Brings the table back when Check is first shown, since judging it takes a while, and saves every change to it. */
export function keepClass({ actions, getState, subscribe }: Store, database: Database): void {
  const restored = new WeakSet<object>();
  let writing: Promise<unknown> | undefined;
  async function restore(): Promise<void> {
    const rows = await database('readonly', (records) =>
      promisifyRequest<SavedRow[]>(records.getAll(allRows())),
    );
    const handed = rows
      .filter(({ format }) => format === FORMAT)
      .map(({ asked, submission }) => ({ asked, submission: new Blob([submission]) }));
    for (const { asked } of handed) restored.add(asked);
    if (handed.length > 0) actions.markClass(handed, 'restored');
  }
  function follow({ panel, view, marked } = getState(), before = getState()): void {
    if (view === 'embed') return;
    if (panel === 'check' || marked) writing ??= restore().catch(() => {});
    const [now, earlier] = [marked?.entries ?? [], before.marked?.entries ?? []];
    if (marked?.entries === before.marked?.entries) return;
    const added = now.filter((entry) => !earlier.includes(entry) && !restored.has(entry.asked));
    writing = writing
      ?.then(() => store(database, added, marked ? [] : earlier))
      .catch((error) =>
        actions.showError(`The class's table will not outlast a reload. ${whyNotSaving(error)}`),
      );
  }
  follow();
  subscribe(follow);
}
