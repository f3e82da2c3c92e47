import { DEFAULT_SETTINGS, readSettings, type Settings } from '../lessons/settings.ts';
import { backWhile, type Entry, type History } from '../store/history.ts';
import { isLectureLink } from '../store/lecture.ts';
import type { Store } from '../store/store.ts';
import { markCheck, watchAddress } from './address.ts';
import { keepClass } from './classRecord.ts';
import { keepCode, takeRunnerSecret } from './code.ts';
import { listBoards, loadBoard, UnreadableError, type Database, type SavedBoard } from './database.ts';
import { keepLectures, recallLecture } from './lectures.ts';
import type { Saving } from './saving.ts';
import { recallOutputs, type TabMemory } from './tabMemory.ts';
import { whyNotSaving } from './writer.ts';

/** The settings that this tab had before a reload. */
function settingsIn({ settings }: TabMemory): Settings | undefined {
  try {
    return settings === undefined ? undefined : readSettings(settings);
  } catch {
    return undefined;
  }
}

async function newestBoard(database: Database): Promise<SavedBoard | null> {
  const { labels, unreadable } = await listBoards(database);
  if (labels.length > 0) return loadBoard(database, labels[0].id);
  if (unreadable > 0) throw new UnreadableError('it is damaged, or a newer Gridwalk saved it');
  return null;
}

async function restore({ getState, actions }: Store, saving: Saving, settings?: Settings): Promise<void> {
  const untouched = getState().history;
  const { showing } = saving.memory;
  try {
    // A reloaded tab that has shown no saved board stays on the sample, whatever other tabs saved since.
    const own = showing ? await loadBoard(saving.database, showing) : null;
    const saved = own ?? (settings && !showing ? null : await newestBoard(saving.database));
    if (saved) await saving.claim(saved.label.id);
    // Slow storage must not replace what the user has begun meanwhile.
    if (getState().history !== untouched) return;
    if (saved) return await saving.open({ ...saved, settings: (own && settings) ?? saved.settings }, true);
  } catch (error) {
    if (error instanceof UnreadableError) {
      actions.showError(
        `Your last board cannot be read: ${error.message}. Gridwalk is not saving over it; new edits go to a new board.`,
      );
      saving.send({ type: 'unreadable' });
    } else actions.reportSaving(whyNotSaving(error));
  }
  if (settings) actions.changeSettings(settings);
}

const isUneditedLink = ({ source, edited }: Entry): boolean => source.kind === 'link' && !edited;

const beforeLinks = (history: History): History => backWhile(history, isUneditedLink);

/** When the address loses its link, as after Back, shows the user's own work again. */
async function leaveLinks(store: Store, saving: Saving): Promise<void> {
  if (!isUneditedLink(beforeLinks(store.getState().history).present))
    return store.actions.moveInHistory(beforeLinks);
  store.actions.changeSettings(DEFAULT_SETTINGS);
  await restore(store, saving);
}

/** Opens the link in the address, or else the latest work, and follows the address from then on. */
export async function start(store: Store, saving: Saving): Promise<void> {
  const { memory } = saving;
  const { openLink, restoreOutputs } = store.actions;
  const secret = takeRunnerSecret();
  if (secret) void store.actions.connectRunner(secret);
  restoreOutputs(recallOutputs() ?? {});
  keepCode(store);
  keepClass(store, saving.database);
  if (memory.javaLeftOut) store.actions.changeSettings({ showJava: false });
  const lecture = recallLecture(store);
  saving.start();
  keepLectures(store, saving);
  await saving.dropReplacedLink();
  watchAddress(
    () => {
      const fragment = location.hash.slice(1);
      if (!isLectureLink(fragment)) store.actions.setLecture(null);
      void (fragment === '' ? leaveLinks(store, saving) : openLink(fragment));
    },
    (serial) => {
      store.actions.moveInHistory((history) => backWhile(history, ({ source }) => source.serial > serial));
      store.actions.changeSettings({ panel: 'check' });
    },
  );
  store.subscribe(({ panel, view, lecture }, before) => {
    // Back from a verdict's "Step through it" leads to the verdict. In an embed, Back belongs to the page around it.
    if (before.panel === 'check' && panel === 'step' && view !== 'embed' && !lecture && before.checked)
      markCheck(before.history.present.source.serial);
  });
  // The lecture that the tab remembers has got further than its link.
  await openLink(lecture && isLectureLink(location.hash) ? '' : location.hash.slice(1), {
    first: true,
    resumed: memory.fragment === location.hash ? settingsIn(memory) : undefined,
    // The settings from before a reload in a lecture are the slide's, and not those of the user's own board.
    otherwise: () => restore(store, saving, lecture?.showsSlide ? undefined : settingsIn(memory)),
  });
  await lecture?.open();
}
