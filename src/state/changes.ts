import { sameBoard, type Board } from '../engine/board.ts';
import { nearestCell, sameSize } from '../engine/geometry.ts';
import { calmColours, hasCalmColours, type Colouring } from '../engine/groups/calmColours.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { during, type Work } from '../engine/work.ts';
import type { Settings } from '../text/settings.ts';
import { pushed, redone, startHistory, undone, type Entry, type History, type Source } from './history.ts';
import { runJob } from './jobs.ts';
import { preparing } from './preparing.ts';
import { boardOf, type State, type Store } from './store.ts';

const colouringOf = (board: Board, neighbours: Neighbours, previous?: Colouring | null): Colouring | null =>
  hasCalmColours(board) ? calmColours(board, neighbours, previous) : null;

/** The entry that follows the present one when its board is edited into `board`. */
export function editedEntry({ history: { present }, settings }: State, board: Board): Entry {
  const colouring = colouringOf(board, settings.neighbours, present.colouring);
  return { board, colouring, source: present.source, edited: true };
}

function colouredFor(history: History, neighbours: Neighbours): History {
  const { board, colouring } = history.present;
  if (!colouring || colouring.neighbours === neighbours) return history;
  return {
    ...history,
    present: { ...history.present, colouring: calmColours(board, neighbours, colouring) },
  };
}

/** Cancels the change that is still being prepared. It was meant for the board as it was, so any other ends it. */
const pendingChanges = new WeakMap<Store, () => void>();

const SHAPE_A_RUN = ['lesson', 'neighbours', 'order', 'asked', 'target', 'algorithm', 'resizeTo'] as const;

/** Every change to the board or the settings ends here, so that what depends on them stays consistent. */
export function commit(store: Store, history: History, changes: Partial<Settings> = {}): void {
  const state = store.getState();
  const { board, source } = history.present;
  const newBoard = board !== boardOf(state);
  if (newBoard) pendingChanges.get(store)?.();
  const newRun =
    newBoard || SHAPE_A_RUN.some((name) => name in changes && changes[name] !== state.settings[name]);
  const settings = { ...state.settings, ...(newRun && { step: 1 }), ...changes };
  const newView = settings.lesson !== state.settings.lesson || settings.panel !== state.settings.panel;
  const resized = !sameSize(board, boardOf(state));
  store.setState({
    history: colouredFor(history, settings.neighbours),
    settings,
    ...((newRun || newView) && { playing: false, lit: null }),
    ...(newView && { tool: 'draw', sizePreview: null }),
    ...(resized && { cursor: nearestCell(board, state.cursor), pointed: null }),
    ...((resized || source !== state.history.present.source) && { camera: null }),
    // A notice's offer is about the board it came with.
    ...(newBoard && { notice: null }),
  });
}

/** Does the slow part of showing a board with progress, then applies the change. */
function whenReady(
  store: Store,
  making: Board | Work<Board>,
  changes: Partial<Settings>,
  apply: (board: Board) => void,
): () => void {
  const settings = { ...store.getState().settings, ...changes };
  function* work(): Work<Board> {
    const board = 'bands' in making ? making : yield* during(0, 0.4, making);
    yield* during(0.4, 1, preparing(board, settings));
    return board;
  }
  return runJob(store, {
    label: 'Preparing the board',
    work: work(),
    done(board) {
      if (store.getState().stroke) store.setState({ stroke: null });
      apply(board);
    },
  });
}

function changeBoard(...args: Parameters<typeof whenReady>): void {
  const [store] = args;
  pendingChanges.get(store)?.();
  pendingChanges.set(store, whenReady(...args));
}

export function changeSettings(store: Store, changes: Partial<Settings>): void {
  const apply = (): void => commit(store, store.getState().history, changes);
  if ('lesson' in changes || 'neighbours' in changes)
    whenReady(store, boardOf(store.getState()), changes, apply);
  else apply();
}

/** One undoable change to the current piece of work. */
export function editBoard(store: Store, board: Board): void {
  if (sameBoard(board, boardOf(store.getState()))) return;
  changeBoard(store, board, {}, () => {
    const state = store.getState();
    commit(store, pushed(state.history, editedEntry(state, board)));
  });
}

const leaving = ({ history, settings }: State): History => ({
  ...history,
  present: { ...history.present, leftWith: settings },
});

interface Opening {
  readonly source: Source;
  readonly settings?: Partial<Settings>;
  /** For the board a visit starts with, which has nothing before it to go back to. */
  readonly first?: boolean;
  opened?(): void;
}

/** Starts a new piece of work. The earlier one stays saved, and Undo goes back to it. */
export function openBoard(
  store: Store,
  making: Board | Work<Board>,
  { source, settings = {}, first, opened }: Opening,
): void {
  changeBoard(store, making, settings, (board) => {
    const state = store.getState();
    const colouring = colouringOf(board, settings.neighbours ?? state.settings.neighbours);
    const entry = { board, colouring, source, edited: false };
    commit(store, first ? startHistory(entry) : pushed(leaving(state), entry), settings);
    opened?.();
  });
}

/** Moves along the history. Another piece of work comes back with the settings it was left with, but for `kept`. */
export function travel(
  store: Store,
  move: (history: History) => History,
  kept: Partial<Settings> = {},
): void {
  const { present } = store.getState().history;
  const target = move(store.getState().history).present;
  if (target === present) return;
  const settings = target.source === present.source ? {} : { ...target.leftWith, ...kept };
  changeBoard(store, target.board, settings, () => commit(store, move(leaving(store.getState())), settings));
}

function howShown(store: Store): Partial<Settings> {
  const { view, showAnswers } = store.getState().settings;
  return { view, showAnswers };
}

export const undo = (store: Store): void => travel(store, undone, howShown(store));
export const redo = (store: Store): void => travel(store, redone, howShown(store));
