import { readLecture, writeLecture } from '../formats/lecture.ts';
import { readSettings, writeSettings } from '../lessons/settings.ts';
import { freshId } from '../store/freshId.ts';
import { beforeSlides, showsSlide } from '../store/history.ts';
import { isLectureLink, readSlides, type LectureRecord, type OpenLecture } from '../store/lecture.ts';
import { settingsOf, type State } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { dropLink } from './address.ts';
import { storeLecture } from './lectureRecords.ts';
import type { Saving } from './saving.ts';
import { cameBack } from './tabMemory.ts';
import { whyNotSaving } from './writer.ts';

// Saves the open lecture after every change, and brings it back after a reload.

const KEY = 'gridwalk-lecture';

interface Remembered extends Pick<OpenLecture, 'index' | 'builtIn' | 'record' | 'changes'> {
  readonly text: string;
  /** Present if the slide's own board was on show, in a link's `key=value&…` form. */
  readonly settings?: string;
  /** The answers were hidden on the user's own board, before the slides. */
  readonly wasHidden?: boolean;
}

const stampOf = ({ writer }: LectureRecord, changes: number): string => `${writer}/${changes}`;

/** A lecture whose changes are all saved comes back as if it had just been read. Any other is written again. */
function stillToSave({ record, changes, saved }: OpenLecture): Pick<OpenLecture, 'record' | 'changes'> {
  if (!record || !saved || !('changes' in saved) || saved.changes !== changes) return { record, changes };
  return { record: { ...record, stampRead: stampOf(record, changes) }, changes: 0 };
}

function remember(state: State): void {
  try {
    sessionStorage.removeItem(KEY);
    if (!state.lecture || state.view === 'embed') return;
    const { index, builtIn } = state.lecture;
    const settings = showsSlide(state.history) ? writeSettings(settingsOf(state)) : undefined;
    const memory: Remembered = {
      index,
      builtIn,
      ...stillToSave(state.lecture),
      settings,
      wasHidden: beforeSlides(state.history).future.at(-1)?.opening?.from.showAnswers === false,
      text: writeLecture(state.lecture),
    };
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // A reload then closes the lecture. One of the user's own is still under Open.
  }
}

/** The lecture from before a reload, or before the page was left, if there was one. */
export function recallLecture({
  actions,
}: Store): { showsSlide: boolean; open(): Promise<void> } | undefined {
  try {
    const memory = cameBack() && (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Remembered | null);
    if (!memory) return;
    const { text, settings, wasHidden, ...place } = memory;
    if (wasHidden) actions.changeSettings({ showAnswers: false });
    // A duplicated tab gets a copy of this memory, and must not pass for the same writer.
    if (place.record && place.changes === 0) place.record = { ...place.record, writer: freshId() };
    const stored = readLecture(text);
    const open = async (): Promise<void> =>
      settings === undefined
        ? actions.setLecture({ ...place, title: stored.title, slides: await readSlides(stored) })
        : actions.openLecture(stored, { ...place, settings: readSettings(settings), isResumed: true });
    return { showsSlide: settings !== undefined, open };
  } catch {
    return undefined;
  }
}

function dropLectureLink(): void {
  if (isLectureLink(location.hash)) dropLink();
}

async function save(
  { actions, getState }: Store,
  saving: Saving,
  lecture: OpenLecture,
  record: LectureRecord,
): Promise<void> {
  const { id, stampRead, writer } = record;
  const link = location.hash;
  const saved = {
    id,
    savedAt: Date.now(),
    stamp: stampOf(record, lecture.changes),
    text: writeLecture(lecture),
  };
  const written = await storeLecture(
    saving.database,
    saved,
    (stamp) => stamp === stampRead || stamp.startsWith(`${writer}/`),
  );
  if (!written) return void (getState().lecture?.record === record && actions.saveLectureAsCopy());
  actions.reportLectureSaved(record, { changes: lecture.changes });
  saving.askToPersist();
  if (location.hash === link) dropLectureLink();
}

export function keepLectures(store: Store, saving: Saving): void {
  addEventListener('pagehide', () => remember(store.getState()));
  store.subscribe(({ lecture, view }, { lecture: before }) => {
    if (before && !lecture) dropLectureLink();
    const changed = lecture?.changes !== before?.changes || lecture?.record !== before?.record;
    const record = lecture?.record;
    if (record && lecture.changes > 0 && changed && view !== 'embed')
      save(store, saving, lecture, record).catch((error) =>
        store.actions.reportLectureSaved(record, { whyNot: whyNotSaving(error) }),
      );
  });
}
