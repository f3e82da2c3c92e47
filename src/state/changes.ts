import { sameBoard, type Board } from '../engine/board.ts';
import { nearestCell, sameSize } from '../engine/geometry.ts';
import { calmColours, hasCalmColours, type Colouring } from '../engine/groups/calmColours.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { during, type Work } from '../engine/work.ts';
import type { Settings } from '../text/settings.ts';
import { preparingGroups } from './groups.ts';
import { pushed, redone, startHistory, undone, type Entry, type History, type Source } from './history.ts';
import { runJob } from './jobs.ts';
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

const SHAPE_A_RUN = ['lesson', 'neighbours', 'order', 'asked', 'target', 'algorithm', 'resizeTo'] as const;

/** Every change to the board or the settings ends here, so that what depends on them stays consistent. */
export function commit(store: Store, history: History, changes: Partial<Settings> = {}): void {
  const state = store.getState();
  const { board, source } = history.present;
  const newBoard = board !== boardOf(state);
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
): void {
  const { lesson, neighbours } = { ...store.getState().settings, ...changes };
  function* work(): Work<Board> {
    const board = 'bands' in making ? making : yield* during(0, 0.4, making);
    if (lesson === 'groups' && !hasCalmColours(board))
      yield* during(0.4, 1, preparingGroups(board, neighbours));
    return board;
  }
  runJob(store, {
    label: 'Preparing the board',
    work: work(),
    done(board) {
      if (store.getState().stroke) store.setState({ stroke: null });
      apply(board);
    },
  });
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
  whenReady(store, board, {}, () => {
    const state = store.getState();
    commit(store, pushed(state.history, editedEntry(state, board)));
  });
}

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
  whenReady(store, making, settings, (board) => {
    const state = store.getState();
    const colouring = colouringOf(board, settings.neighbours ?? state.settings.neighbours);
    const entry = { board, colouring, source, edited: false };
    commit(store, first ? startHistory(entry) : pushed(state.history, entry), settings);
    opened?.();
  });
}

function travel(store: Store, move: (history: History) => History): void {
  const { history } = store.getState();
  if (move(history) === history) return;
  whenReady(store, move(history).present.board, {}, () => commit(store, move(store.getState().history)));
}

export const undo = (store: Store): void => travel(store, undone);
export const redo = (store: Store): void => travel(store, redone);
