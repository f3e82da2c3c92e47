import { promisifyRequest } from 'idb-keyval';
import type { Database } from './database.ts';

// The saved lectures in IndexedDB, beside the boards. docs/formats.md describes the records.

export interface SavedLecture {
  readonly id: string;
  readonly savedAt: number;
  /** Differs after every write, so that a tab can tell whether another has changed the lecture. */
  readonly stamp: string;
  /** The text of the lecture's file, which carries the version. */
  readonly text: string;
}

const keyOf = (id: string): string => `lecture/${id}`;

/** Newest first. */
export async function listLectures(database: Database): Promise<SavedLecture[]> {
  const all = await database('readonly', (records) =>
    promisifyRequest<SavedLecture[]>(records.getAll(IDBKeyRange.bound(keyOf(''), keyOf('\uffff')))),
  );
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** Writes nothing, and gives false, unless the record that is there passes `mayReplace`. */
export function storeLecture(
  database: Database,
  lecture: SavedLecture,
  mayReplace: (stamp: string) => boolean,
): Promise<boolean> {
  return database('readwrite', async (records) => {
    const earlier = await promisifyRequest<SavedLecture | undefined>(records.get(keyOf(lecture.id)));
    if (earlier && !mayReplace(earlier.stamp)) return false;
    records.put(lecture, keyOf(lecture.id));
    records.transaction.commit();
    await promisifyRequest(records.transaction);
    return true;
  });
}

/** Gives the record as it was, so that it can be put back. */
export const deleteLecture = (database: Database, id: string): Promise<SavedLecture | undefined> =>
  database('readwrite', async (records) => {
    const earlier = records.get(keyOf(id));
    records.delete(keyOf(id));
    await promisifyRequest(records.transaction);
    return earlier.result;
  });
