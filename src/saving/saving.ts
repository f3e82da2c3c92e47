import { writeSettings } from '../lessons/settings.ts';
import { freshId } from '../store/freshId.ts';
import { isLectureLink } from '../store/lecture.ts';
import { boardOf, sameBoardAndSettings, settingsOf, type State } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { dropLink, leaveLink } from './address.ts';
import {
  connect,
  deleteBoard,
  deleteUnlessNamed,
  hasBoard,
  nameBoard,
  restoreBoard,
  type SavedBoard,
} from './database.ts';
import { holdLock } from './locks.ts';
import {
  shownId,
  transition,
  type Effect,
  type Phase,
  type SavingEvent,
  type SavingState,
} from './machine.ts';
import { recallTab, rememberOutputs, rememberTab, type TabMemory } from './tabMemory.ts';
import { createWriter } from './writer.ts';

/** A saved board keeps its lesson and options, but not how it was being shown. */
const savedSettings = (state: State): string =>
  writeSettings({
    ...settingsOf(state),
    panel: 'output',
    language: 'python',
    exercise: null,
    mistake: null,
    callsAs: 'stack',
    step: 1,
    view: 'page',
    showAnswers: true,
    showJava: true,
  });

/** Tells the saving machine what happens in one tab, and does what it says. */
export class Saving {
  readonly database = connect();
  readonly #store: Store;
  readonly #writer: ReturnType<typeof createWriter>;
  /** Each lock is asked for only once. After a refusal, the other tab may have changed the board since we read it. */
  readonly #locksAsked = new Set<string>();
  /** Names given since the page was loaded, for when an edit to such a board goes to a copy. */
  readonly #names = new Map<string, string>();
  readonly #deleted = new Set<string>();
  #latestCopy?: string;
  /** What the page before a reload left behind. */
  readonly #recalled = recallTab();
  #memory = this.#recalled;
  #state: SavingState;

  constructor(store: Store) {
    const { showing: id, spare, owned } = this.#memory;
    const phase: Phase = id === undefined ? { name: 'unsaved' } : { name: spare ? 'spare' : 'borrowed', id };
    // Where there are locks, they have to be asked for again.
    this.#state = { phase, owned: navigator.locks ? [] : owned, ids: {}, newest: 0 };
    this.#store = store;
    this.#writer = createWriter(this.database, (written, whyNot) => {
      store.actions.reportSaving(whyNot);
      if (whyNot) return;
      this.send({ type: 'written', id: written });
      const { edited, source } = store.getState().history.present;
      if (edited || source.kind === 'imported') this.askToPersist();
    });
  }

  /** What a reload of this tab would find. */
  get memory(): TabMemory {
    const { phase, owned, replacesLink } = this.#state;
    return {
      ...this.#memory,
      owned,
      replacesLink,
      showing: shownId(phase),
      spare: phase.name === 'spare' ? phase.id : undefined,
    };
  }

  send(event: SavingEvent): void {
    const [state, effects] = transition(this.#state, event);
    this.#state = state;
    for (const effect of effects) this.#perform(effect);
  }

  #perform(effect: Effect): void {
    const state = this.#store.getState();
    const { board, source, edited } = state.history.present;
    switch (effect.type) {
      case 'write': {
        const isCopy =
          source.savedAs !== undefined && source.savedAs !== effect.id && !this.#deleted.has(source.savedAs);
        const title =
          (this.#names.get(source.savedAs ?? '') ?? source.title) +
          (isCopy ? ' (copy)' : edited && source.kind === 'made' ? ', edited' : '');
        if (isCopy && this.#latestCopy !== effect.id) {
          this.#latestCopy = effect.id;
          this.#store.actions.inform(
            `Another tab may have this board open, so your edits are saved as "${title}".`,
          );
        }
        return this.#writer.save({ id: effect.id, title, board, settings: savedSettings(state) });
      }
      case 'flush':
        return this.#writer.flush();
      case 'lock':
        return void this.claim(effect.id);
      case 'delete':
        // If this fails, the list merely keeps one more board.
        return void deleteUnlessNamed(this.database, effect.id).catch(() => {});
      case 'drop-link':
        // Any other link was entered while the board was being written.
        // A lecture's link is still needed: only one of its boards has been saved.
        if (location.hash === this.#memory.fragment && !isLectureLink(location.hash)) leaveLink();
        this.#remember({ fragment: location.hash });
    }
  }

  /** Asks the browser not to clear the boards. Firefox asks the user, so do it once a tab, and never before a class. */
  askToPersist(): void {
    if (this.#memory.askedToPersist || this.#store.getState().view !== 'page') return;
    this.#remember({ askedToPersist: true });
    // Plain http has no `storage`. A refusal changes nothing: the list of boards warns in any case.
    navigator.storage?.persist().catch(() => {});
  }

  /** A reload can come between a write and the news of its success, and find a link that should have gone. */
  async dropReplacedLink(): Promise<void> {
    const { replacesLink: id, fragment } = this.#recalled;
    if (!id || !fragment || fragment !== location.hash) return;
    const written = await hasBoard(this.database, id).catch(() => false);
    if (written && fragment === location.hash && !isLectureLink(fragment)) dropLink();
  }

  /**
   * Takes a saved board's Web Lock, and so the right to write to it, unless another tab has it. Plain http has no
   * locks, so there a tab writes only to boards that it made.
   */
  async claim(id: string): Promise<void> {
    if (!navigator.locks || this.#locksAsked.has(id)) return;
    this.#locksAsked.add(id);
    const { showing, owned } = this.#recalled;
    await holdLock(id, {
      // The page from before a reload may be slow to let go, and has no more edits to save.
      steal: id === showing && owned.includes(id),
      granted: () => this.send({ type: 'lock-granted', id }),
      lost: () => this.send({ type: 'lock-lost', id }),
    });
  }

  async open({ board, label, settings }: SavedBoard, first = false): Promise<void> {
    const source = { title: label.title, kind: 'saved', savedAs: label.id } as const;
    await this.claim(label.id);
    return new Promise((opened) => this.#store.actions.openBoard(board, { source, settings, first, opened }));
  }

  async rename(id: string, name: string): Promise<void> {
    await nameBoard(this.database, id, name);
    this.#names.set(id, name);
    this.askToPersist();
  }

  async delete(id: string): Promise<{ undo(): Promise<void> }> {
    const owned = this.#state.owned.includes(id);
    // A write that is still waiting would bring the board back.
    this.#writer.flush();
    this.#deleted.add(id);
    this.send({ type: 'deleted-by-user', id });
    const records = await deleteBoard(this.database, id);
    return {
      undo: async () => {
        await restoreBoard(this.database, id, records);
        this.#deleted.delete(id);
        // The tab never gave up the lock.
        if (owned) this.send({ type: 'lock-granted', id });
      },
    };
  }

  #remember(changes: Partial<TabMemory> = {}): void {
    this.#memory = { ...this.#memory, ...changes };
    rememberTab(this.memory);
  }

  #follow(before: State, state: State): void {
    const { source, edited } = state.history.present;
    // A pasted link is put in the address bar, so that a reload and Back treat it like any other.
    if (source.fragment && source.serial > this.#state.newest && location.hash !== `#${source.fragment}`)
      history.pushState(null, '', `#${source.fragment}`);
    const change = {
      type: 'changed',
      source,
      edited,
      first: state.history.past.length === 0,
      freshId: freshId(),
    } as const;
    if (state.view === 'embed') return this.send({ ...change, what: 'view' });
    this.#memory = { ...this.#memory, fragment: location.hash };
    const sameOptions = savedSettings(state) === savedSettings(before);
    this.send({
      ...change,
      what: boardOf(state) !== boardOf(before) ? 'board' : sameOptions ? 'view' : 'options',
    });
    this.#remember({ settings: writeSettings(settingsOf(state)), javaLeftOut: !state.showJava });
  }

  /** Saves after every gesture from now on. */
  start(): void {
    let last = this.#store.getState();
    this.#remember();
    // Opening takes a while in a newly started browser, and a quick reload would lose an edit that waited for it.
    this.database('readonly', () => {}).catch(() => {});
    addEventListener('beforeunload', this.#writer.flush);
    addEventListener('pagehide', () => {
      this.#writer.flush();
      this.#remember();
      rememberOutputs(this.#store.getState());
    });
    this.#store.subscribe((state) => {
      if (state.stroke || sameBoardAndSettings(state, last)) return;
      const before = last;
      last = state;
      this.#follow(before, state);
    });
  }
}
