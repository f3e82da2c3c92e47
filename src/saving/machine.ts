import type { Source } from '../store/history.ts';

// Decides what to save, and when. It touches neither storage nor the address: it only says what to do.

/** What the tab is showing, as far as storage is concerned. */
export type Phase =
  // Nothing saved yet, like the sample on a first visit.
  | { readonly name: 'unsaved' }
  // A saved board that this tab may not write to. Its first edit makes a copy.
  | { readonly name: 'borrowed'; readonly id: string }
  // An unedited board that is easy to get again, such as an example. Unless it is named, it is deleted when the
  // tab shows another.
  | { readonly name: 'spare'; readonly id: string }
  // An edited or imported board of this tab's. It stays saved.
  | { readonly name: 'kept'; readonly id: string };

export interface SavingState {
  readonly phase: Phase;
  /** The saved boards that this tab may write to. No two tabs own the same one, so none overwrites another. */
  readonly owned: readonly string[];
  /** The id that this tab saved each piece of work under, by `Source.serial`. */
  readonly ids: Readonly<Partial<Record<number, string>>>;
  /** The serial of the newest piece of work shown so far. */
  readonly newest: number;
  /** The board that has made the address's link out of date. The link stays until this board is written. */
  readonly replacesLink?: string;
}

interface Change {
  readonly type: 'changed';
  /** `view` is anything that a saved board does not keep, such as the step. */
  readonly what: 'board' | 'options' | 'view';
  readonly source: Source;
  readonly edited: boolean;
  /** The visit began with this board, and there is nothing to undo. */
  readonly first: boolean;
  /** An unused id, in case a new saved board is needed. It is passed in to keep the machine pure. */
  readonly freshId: string;
}

export type SavingEvent =
  | Change
  | { readonly type: 'lock-granted' | 'lock-lost' | 'written' | 'deleted-by-user'; readonly id: string }
  | { readonly type: 'unreadable' };

export type Effect =
  | { readonly type: 'write' | 'lock' | 'delete'; readonly id: string }
  // `flush` sends a waiting write at once, and `drop-link` takes the link out of the address.
  | { readonly type: 'flush' | 'drop-link' };

type Transition = [SavingState, Effect[]];

export const shownId = (phase: Phase): string | undefined =>
  phase.name === 'unsaved' ? undefined : phase.id;

function phaseFor(before: Phase, id: string | undefined, { source, edited }: Change): Phase {
  if (id === undefined)
    return source.savedAs === undefined ? { name: 'unsaved' } : { name: 'borrowed', id: source.savedAs };
  const easilyMadeAgain =
    source.kind === 'saved' ? before.name === 'spare' && before.id === id : source.kind !== 'imported';
  return { name: easilyMadeAgain && !edited ? 'spare' : 'kept', id };
}

function changed(before: SavingState, change: Change): Transition {
  const { what, source, edited, first, freshId } = change;
  let state = { ...before, newest: Math.max(before.newest, source.serial) };
  // A link that has just been opened needs no saving: its board is in the address.
  if (source.kind === 'link' && !edited && source.serial > before.newest)
    return [{ ...state, replacesLink: undefined }, []];
  let id = state.owned.find((owned) => owned === (state.ids[source.serial] ?? source.savedAs));
  if (what === 'view' || (what === 'options' && !id)) return [state, []];

  const effects: Effect[] = [];
  if (!id && (edited || source.kind !== 'saved')) {
    id = freshId;
    state = { ...state, owned: [...state.owned, id], ids: { ...state.ids, [source.serial]: id } };
    effects.push({ type: 'lock', id });
  }
  const phase = phaseFor(before.phase, id, change);
  if (shownId(phase) !== shownId(before.phase)) {
    effects.push({ type: 'flush' });
    if (before.phase.name === 'spare' && state.owned.includes(before.phase.id))
      effects.push({ type: 'delete', id: before.phase.id });
  }
  if (id) effects.push({ type: 'write', id });
  // A link in the address is now out of date, and a reload would open it instead of this board. The exception is a
  // saved board restored at the start of a visit, since a link with only settings still applies to that.
  if (source.kind === 'saved' && !edited && first) return [{ ...state, phase }, effects];
  // With nothing to write, the board on show is in storage already.
  if (!id) effects.push({ type: 'drop-link' });
  return [{ ...state, phase, replacesLink: id }, effects];
}

export function transition(state: SavingState, event: SavingEvent): Transition {
  switch (event.type) {
    case 'changed':
      return changed(state, event);
    case 'lock-granted':
      return [{ ...state, owned: [...new Set([...state.owned, event.id])] }, []];
    case 'written':
      return event.id === state.replacesLink
        ? [{ ...state, replacesLink: undefined }, [{ type: 'drop-link' }]]
        : [state, []];
    case 'lock-lost':
    case 'deleted-by-user':
      // If it is on show, only another edit saves it again, as a new board.
      return [{ ...state, owned: state.owned.filter((id) => id !== event.id) }, []];
    case 'unreadable':
      // A record that cannot be read is never deleted.
      return [
        state.phase.name === 'spare' ? { ...state, phase: { ...state.phase, name: 'borrowed' } } : state,
        [],
      ];
  }
}
