import { writeSettings, type Settings } from '../text/settings.ts';
import type { Source } from './history.ts';
import { deleteBoard } from './shelf.ts';
import type { State, Store } from './store.ts';
import { claim, rememberTab, tab } from './tabMemory.ts';
import { createWriter } from './writer.ts';

const LONGEST_REMEMBERED = 200_000;

/** A saved board keeps its lesson and options, but not how it was being shown. */
const lessonSettings = (settings: Settings): string =>
  writeSettings({ ...settings, panel: 'output', step: 1, view: 'page', showAnswers: true, showJava: true });

const freshId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('-');

/** Saves after every gesture from now on. */
export function keepSaving(store: Store): void {
  const writer = createWriter(store);
  const ownIds = new WeakMap<Source, string>();
  const seenLinks = new WeakSet<Source>();
  let last = { entry: store.getState().history.present, settings: store.getState().settings };

  function show(id: string | undefined, spare: boolean): void {
    if (id !== tab.showing) writer.flush();
    // If this fails, the list merely keeps one more board.
    if (tab.spare && tab.spare !== id && tab.owned.includes(tab.spare))
      deleteBoard(tab.spare).catch(() => {});
    tab.spare = spare ? id : undefined;
    tab.showing = id;
  }

  function save({ history: { present: entry }, settings, notSaving }: State): void {
    const { source, edited } = entry;
    const newBoard = entry.board !== last.entry.board;
    const known = ownIds.get(source) ?? source.savedAs;
    let id = tab.owned.find((owned) => owned === known);
    if (source.kind === 'link' && !seenLinks.has(source)) {
      // The address holds this board until it is edited.
      seenLinks.add(source);
      if (!edited) return;
    }
    if (!newBoard && (!id || lessonSettings(settings) === lessonSettings(last.settings))) return;
    if (!id && (edited || source.kind !== 'saved')) {
      id = freshId();
      ownIds.set(source, id);
      tab.owned.push(id);
      void claim(id);
    }
    const easilyMadeAgain = source.kind === 'saved' ? id === tab.spare : source.kind !== 'imported';
    show(id ?? source.savedAs, id !== undefined && !edited && easilyMadeAgain);
    const title = source.title + (edited && source.kind === 'made' ? ', edited' : '');
    if (id) writer.save({ id, title, board: entry.board, settings: lessonSettings(settings) });
    // The link no longer says what is on the board, and a reload must not bring it back.
    const restored = source.kind === 'saved' && !edited && store.getState().history.past.length === 0;
    if (location.hash && !notSaving && !restored) history.replaceState(null, '', location.href.split('#')[0]);
  }

  rememberTab();
  addEventListener('beforeunload', writer.flush);
  addEventListener('pagehide', () => {
    writer.flush();
    const { programOutput } = store.getState();
    tab.programOutput = programOutput.length <= LONGEST_REMEMBERED ? programOutput : '';
    rememberTab();
  });
  store.subscribe((state) => {
    const { present } = state.history;
    if (state.stroke || (present === last.entry && state.settings === last.settings)) return;
    if (state.settings.view !== 'embed') {
      save(state);
      tab.settings = writeSettings(state.settings);
      tab.fragment = location.hash;
      rememberTab();
    }
    last = { entry: present, settings: state.settings };
  });
}
