import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { checkSize, type Board } from '../engine/board.ts';
import { boardFromChunks } from '../engine/chunks.ts';
import type { Size } from '../engine/geometry.ts';
import { readSettings, type Settings } from '../lessons/settings.ts';

// The saved boards in IndexedDB. docs/formats.md describes the records.

const FORMAT = 1;

/** All that is saved about a board except its cells, so that boards can be listed without loading those. */
export interface SavedLabel extends Size {
  readonly format: number;
  readonly id: string;
  /** Once listed or loaded, the name that the user gave, if any. */
  readonly title: string;
  readonly savedAt: number;
  /** In a link's `key=value&…` form. */
  readonly settings: string;
}

export interface SavedBoard {
  readonly label: SavedLabel;
  readonly board: Board;
  readonly settings: Settings;
}

/** A record that is there but makes no sense, as opposed to storage that does not answer. */
export class UnreadableError extends Error {}

/** Runs one transaction on the saved boards. */
export type Database = UseStore;

/** Opens the database at its first use, so that a refusal reaches a caller that can report it. */
export function connect(): Database {
  let connection: UseStore | undefined;
  return async (mode, use) => (connection ??= createStore('gridwalk', 'boards'))(mode, use);
}

const labelKey = (id: string): string => `label/${id}`;
/** A record of its own, so that no write of the board, from any tab, can undo a renaming. */
const nameKey = (id: string): string => `name/${id}`;
const chunkKey = (id: string, chunk: number): string => `band/${id}/${String(chunk).padStart(2, '0')}`;
const keysFrom = (first: string, prefix: string): IDBKeyRange => IDBKeyRange.bound(first, `${prefix}\uffff`);
const chunksFrom = (id: string, chunk: number): IDBKeyRange => keysFrom(chunkKey(id, chunk), `band/${id}/`);

const named = (label: SavedLabel, name: unknown): SavedLabel =>
  typeof name === 'string' ? { ...label, title: name } : label;

async function recordsIn(
  boards: IDBObjectStore,
  keys: IDBKeyRange | string,
): Promise<[IDBValidKey, unknown][]> {
  const [found, values] = await Promise.all([
    promisifyRequest(boards.getAllKeys(keys)),
    promisifyRequest<unknown[]>(boards.getAll(keys)),
  ]);
  return found.map((key, index) => [key, values[index]]);
}

function checkLabel(value: unknown): SavedLabel {
  const label = value as SavedLabel | null | undefined;
  if (typeof label?.format === 'number' && label.format > FORMAT)
    throw new Error('a newer Gridwalk saved it');
  const texts = [label?.id, label?.title, label?.settings];
  if (
    label?.format !== FORMAT ||
    texts.some((text) => typeof text !== 'string') ||
    !Number.isFinite(label.savedAt)
  ) {
    throw new Error('its record is damaged');
  }
  checkSize(label);
  return label;
}

/** Newest first, with a count of the records that cannot be read. */
export async function listBoards(database: Database): Promise<{ labels: SavedLabel[]; unreadable: number }> {
  const [values, nameRecords] = await database('readonly', (boards) =>
    Promise.all([
      promisifyRequest<unknown[]>(boards.getAll(keysFrom('label/', 'label/'))),
      recordsIn(boards, keysFrom('name/', 'name/')),
    ]),
  );
  const names = new Map(nameRecords);
  const labels = values.flatMap((value) => {
    try {
      const label = checkLabel(value);
      return [named(label, names.get(nameKey(label.id)))];
    } catch {
      return [];
    }
  });
  return { labels: labels.sort((a, b) => b.savedAt - a.savedAt), unreadable: values.length - labels.length };
}

export const hasBoard = (database: Database, id: string): Promise<boolean> =>
  database('readonly', async (boards) => (await promisifyRequest(boards.count(labelKey(id)))) > 0);

/** Null if there is no such board. */
export async function loadBoard(database: Database, id: string): Promise<SavedBoard | null> {
  const [value, name, chunks] = await database('readonly', (boards) =>
    Promise.all([
      promisifyRequest<unknown>(boards.get(labelKey(id))),
      promisifyRequest<unknown>(boards.get(nameKey(id))),
      promisifyRequest<unknown[]>(boards.getAll(chunksFrom(id, 0))),
    ]),
  );
  if (value === undefined) return null;
  try {
    const label = named(checkLabel(value), name);
    return {
      label,
      board: boardFromChunks(label, chunks),
      settings: readSettings(label.settings),
    };
  } catch (cause) {
    throw new UnreadableError((cause as Error).message, { cause });
  }
}

/** Writes the label and the given chunks in one transaction. Resolves to whether the board was there before. */
export function storeBoard(
  database: Database,
  label: Omit<SavedLabel, 'format'>,
  chunks: ReadonlyMap<number, Uint8Array>,
  chunkCount: number,
): Promise<boolean> {
  return database('readwrite', async (boards) => {
    const earlier = boards.count(labelKey(label.id));
    try {
      boards.put({ format: FORMAT, ...label }, labelKey(label.id));
      for (const [index, chunk] of chunks) boards.put(chunk, chunkKey(label.id, index));
      boards.delete(chunksFrom(label.id, chunkCount));
    } catch (error) {
      boards.transaction.abort();
      throw error;
    }
    // Without this, a reload straight after an edit would abort the transaction.
    boards.transaction.commit();
    await promisifyRequest(boards.transaction);
    return earlier.result > 0;
  });
}

export const nameBoard = (database: Database, id: string, name: string): Promise<void> =>
  database('readwrite', (boards) => {
    boards.put(name, nameKey(id));
    boards.transaction.commit();
    return promisifyRequest(boards.transaction);
  });

/** All that storage held for one board, readable or not. */
type Records = readonly [IDBValidKey, unknown][];

const keysOf = (id: string) => [labelKey(id), nameKey(id), chunksFrom(id, 0)];

/** Resolves to what `restoreBoard` needs. */
export function deleteBoard(database: Database, id: string): Promise<Records> {
  return database('readwrite', async (boards) => {
    const reads = Promise.all(keysOf(id).map((keys) => recordsIn(boards, keys)));
    for (const keys of keysOf(id)) boards.delete(keys);
    const [records] = await Promise.all([reads, promisifyRequest(boards.transaction)]);
    return records.flat();
  });
}

export function restoreBoard(database: Database, id: string, records: Records): Promise<void> {
  return database('readwrite', async (boards) => {
    // If another tab has saved the board again meanwhile, its cells are newer, and only the name is missing.
    const savedAgain = (await promisifyRequest(boards.count(labelKey(id)))) > 0;
    try {
      for (const [key, value] of records) if (!savedAgain || key === nameKey(id)) boards.put(value, key);
    } catch (error) {
      boards.transaction.abort();
      throw error;
    }
    return promisifyRequest(boards.transaction);
  });
}

export function deleteUnlessNamed(database: Database, id: string): Promise<void> {
  return database('readwrite', async (boards) => {
    if ((await promisifyRequest(boards.count(nameKey(id)))) > 0) return;
    for (const keys of keysOf(id)) boards.delete(keys);
    return promisifyRequest(boards.transaction);
  });
}
