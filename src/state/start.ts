import { DEFAULT_SETTINGS, wholeSettings, type Settings } from '../text/settings.ts';
import { changeSettings, openBoard, travel } from './changes.ts';
import { undone, type History } from './history.ts';
import { openLink } from './links.ts';
import { keepSaving } from './saving.ts';
import { listBoards, loadBoard, UnreadableError, type SavedBoard } from './shelf.ts';
import { showError, type Store } from './store.ts';
import { claim, tab } from './tabMemory.ts';
import { whyNotSaving } from './writer.ts';

export async function openSaved(
  store: Store,
  { board, label, settings }: SavedBoard,
  first = false,
): Promise<void> {
  const source = { title: label.title, kind: 'saved', savedAs: label.id } as const;
  await claim(label.id);
  return new Promise((opened) => openBoard(store, board, { source, settings, first, opened }));
}

function tabSettings(): Settings | undefined {
  const { settings } = tab;
  try {
    return settings === undefined ? undefined : wholeSettings(settings);
  } catch {
    return undefined;
  }
}

async function newestBoard(): Promise<SavedBoard | null> {
  const { labels, unreadable } = await listBoards();
  if (labels.length > 0) return loadBoard(labels[0].id);
  if (unreadable > 0) throw new UnreadableError('it is damaged, or a newer Gridwalk saved it');
  return null;
}

async function restore(store: Store): Promise<void> {
  const untouched = store.getState().history;
  const settings = tabSettings();
  try {
    // A reloaded tab that has shown no saved board stays on the sample, whatever other tabs saved since.
    const own = tab.showing ? await loadBoard(tab.showing) : null;
    const saved = own ?? (settings && !tab.showing ? null : await newestBoard());
    if (saved) await claim(saved.label.id);
    // Slow storage must not replace what the user has begun meanwhile.
    if (store.getState().history !== untouched) return;
    if (saved)
      return await openSaved(store, { ...saved, settings: (own && settings) ?? saved.settings }, true);
  } catch (error) {
    if (error instanceof UnreadableError) {
      showError(
        store,
        `Your last board cannot be read: ${error.message}. Gridwalk is not saving over it; new edits go to a new board.`,
      );
      tab.spare = undefined;
    } else {
      store.setState({ notSaving: whyNotSaving(error) });
    }
  }
  if (settings) changeSettings(store, settings);
}

const isBareLink = ({ present }: History): boolean => present.source.kind === 'link' && !present.edited;

function beforeLinks(history: History): History {
  let earlier = history;
  while (isBareLink(earlier) && earlier.past.length > 0) earlier = undone(earlier);
  return earlier;
}

/** Back at the plain address, the user's own work returns. */
async function leaveLinks(store: Store): Promise<void> {
  if (!isBareLink(beforeLinks(store.getState().history))) return travel(store, beforeLinks);
  changeSettings(store, DEFAULT_SETTINGS);
  tab.settings = undefined;
  await restore(store);
}

/** Opens the link in the address, or else the latest work, and follows the address from then on. */
export function start(store: Store): Promise<void> {
  const reloadedLink = tab.fragment === location.hash;
  store.setState({ programOutput: tab.programOutput ?? '' });
  keepSaving(store);
  addEventListener(
    'hashchange',
    () => void (location.hash === '' ? leaveLinks(store) : openLink(store, location.hash.slice(1))),
  );
  return openLink(store, location.hash.slice(1), {
    first: true,
    resumed: reloadedLink ? tabSettings() : undefined,
    otherwise: () => restore(store),
  });
}
