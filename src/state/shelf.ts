import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { BAND_ROWS, checkSize, type Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { wholeSettings, type Settings } from '../text/settings.ts';

// The saved boards in IndexedDB. docs/formats.md describes the records.

const FORMAT = 1;

export interface Label extends Size {
  readonly format: number;
  readonly id: string;
  readonly title: string;
  readonly savedAt: number;
  /** As in a link. */
  readonly settings: string;
}

export interface SavedBoard {
  readonly label: Label;
  readonly board: Board;
  readonly settings: Settings;
}

/** A record that is there but makes no sense, as opposed to storage that does not answer. */
export class UnreadableError extends Error {}

let connection: UseStore | undefined;
const inShelf: UseStore = async (mode, use) => (connection ??= createStore('gridwalk', 'boards'))(mode, use);

const labelKey = (id: string): string => `label/${id}`;
const bandKey = (id: string, band: number): string => `band/${id}/${String(band).padStart(2, '0')}`;
const keysFrom = (first: string, prefix: string): IDBKeyRange => IDBKeyRange.bound(first, `${prefix}\uffff`);
const bandsFrom = (id: string, band: number): IDBKeyRange => keysFrom(bandKey(id, band), `band/${id}/`);

function checkLabel(value: unknown): Label {
  const label = value as Label | null | undefined;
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

function checkBands({ rows, cols }: Size, bands: unknown[]): Uint8Array[] {
  const sound = (band: unknown, index: number): band is Uint8Array => {
    if (!(band instanceof Uint8Array) || band.length !== Math.min(BAND_ROWS, rows - index * BAND_ROWS) * cols)
      return false;
    for (let cell = 0; cell < band.length; cell++) if (band[cell] > 2) return false;
    return true;
  };
  if (bands.length !== Math.ceil(rows / BAND_ROWS) || !bands.every(sound))
    throw new Error('its cells are damaged');
  return bands;
}

/** Newest first, with a count of the records that cannot be read. */
export async function listBoards(): Promise<{ labels: Label[]; unreadable: number }> {
  const values = await inShelf('readonly', (shelf) =>
    promisifyRequest<unknown[]>(shelf.getAll(keysFrom('label/', 'label/'))),
  );
  const labels = values.flatMap((value) => {
    try {
      return [checkLabel(value)];
    } catch {
      return [];
    }
  });
  return { labels: labels.sort((a, b) => b.savedAt - a.savedAt), unreadable: values.length - labels.length };
}

/** Null if there is no such board. */
export async function loadBoard(id: string): Promise<SavedBoard | null> {
  const [value, bands] = await inShelf('readonly', (shelf) =>
    Promise.all([
      promisifyRequest<unknown>(shelf.get(labelKey(id))),
      promisifyRequest<unknown[]>(shelf.getAll(bandsFrom(id, 0))),
    ]),
  );
  if (value === undefined) return null;
  try {
    const label = checkLabel(value);
    return {
      label,
      board: { rows: label.rows, cols: label.cols, bands: checkBands(label, bands) },
      settings: wholeSettings(label.settings),
    };
  } catch (cause) {
    throw new UnreadableError((cause as Error).message, { cause });
  }
}

/** Writes the label and the given bands in one transaction. Resolves to whether the board was there before. */
export function storeBoard(
  label: Omit<Label, 'format'>,
  bands: ReadonlyMap<number, Uint8Array>,
): Promise<boolean> {
  return inShelf('readwrite', async (shelf) => {
    const earlier = shelf.count(labelKey(label.id));
    try {
      shelf.put({ format: FORMAT, ...label }, labelKey(label.id));
      for (const [index, band] of bands) shelf.put(band, bandKey(label.id, index));
      shelf.delete(bandsFrom(label.id, Math.ceil(label.rows / BAND_ROWS)));
    } catch (error) {
      shelf.transaction.abort();
      throw error;
    }
    // Without this, a reload straight after an edit would abort the transaction.
    shelf.transaction.commit();
    await promisifyRequest(shelf.transaction);
    return earlier.result > 0;
  });
}

export function deleteBoard(id: string): Promise<void> {
  return inShelf('readwrite', (shelf) => {
    shelf.delete(labelKey(id));
    shelf.delete(bandsFrom(id, 0));
    return promisifyRequest(shelf.transaction);
  });
}
