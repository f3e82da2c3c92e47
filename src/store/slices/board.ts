import { emptyBoard, sameBoard, type Board } from '../../engine/board.ts';
import type { Size } from '../../engine/geometry.ts';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { randomBoard } from '../../engine/random.ts';
import type { Analysis } from '../../lessons/analysis.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../lessons/settings.ts';
import { BOARD_JOB, commit, editedEntry, whenPrepared } from '../commit.ts';
import type { Context } from '../context.ts';
import {
  pushEntry,
  startHistory,
  stepBack,
  stepForward,
  type History,
  type NewSource,
  type Source,
} from '../history.ts';
import { boardOf, settingsOf, type State } from '../state.ts';

/** One undoable change to the current piece of work. */
export function editBoard(store: Context, board: Board, edited?: () => void): void {
  if (sameBoard(board, boardOf(store.getState()))) return;
  const apply = (prepared: Analysis): void => {
    const state = store.getState();
    commit(store, pushEntry(state.history, editedEntry(state, board)), {}, prepared);
    edited?.();
  };
  whenPrepared(store, board, {}, apply, BOARD_JOB);
}

/** The history, with a note of the settings that the present piece of work is being left with. */
const withSettingsRemembered = (state: State): History => ({
  ...state.history,
  present: { ...state.history.present, leftWith: settingsOf(state) },
});

interface Opening {
  /** With a serial, the board goes on with that piece of work. */
  readonly source: NewSource | Source;
  readonly settings?: Partial<Settings>;
  /** For the board a visit starts with, which has nothing before it to go back to. */
  readonly first?: boolean;
  opened?(): void;
}

/** Starts a new piece of work. The earlier one stays saved, and Undo goes back to it. */
export function openBoard(
  store: Context,
  board: Board,
  { source, settings = {}, first, opened }: Opening,
): void {
  function apply(prepared: Analysis): void {
    const state = store.getState();
    const serial = state.lastSerial + 1;
    const entry = {
      board,
      colouring: colouringOf(board, prepared.neighbours),
      source: 'serial' in source ? source : { ...source, serial },
      edited: false,
    };
    store.setState({ lastSerial: serial });
    commit(
      store,
      first ? startHistory(entry) : pushEntry(withSettingsRemembered(state), entry),
      settings,
      prepared,
    );
    opened?.();
  }
  whenPrepared(store, board, settings, apply, BOARD_JOB);
}

export function openEmpty(store: Context, size: Size): void {
  const board = emptyBoard(size);
  if (sameBoard(board, boardOf(store.getState()))) return;
  openBoard(store, board, { source: { title: 'New board', kind: 'made' } });
}

export function openRandom(store: Context, size: Size, density: number, seed: number): void {
  openBoard(store, randomBoard(size, density, seed), {
    source: { title: `Random ${density}, seed ${seed}`, kind: 'made' },
  });
}

/** Moves along the history. Another piece of work comes back with the settings it was left with, except for `kept`. */
export function moveInHistory(
  store: Context,
  move: (history: History) => History,
  kept: Partial<Settings> = {},
): void {
  const { present } = store.getState().history;
  const target = move(store.getState().history).present;
  if (target === present) return;
  const settings = target.source === present.source ? {} : { ...target.leftWith, ...kept };
  const apply = (prepared: Analysis): void =>
    commit(store, move(withSettingsRemembered(store.getState())), settings, prepared);
  whenPrepared(store, target.board, settings, apply, BOARD_JOB);
}

function displaySettings(store: Context): Partial<Settings> {
  const { view, showAnswers } = store.getState();
  return { view, showAnswers };
}

export const undo = (store: Context): void => moveInHistory(store, stepBack, displaySettings(store));
export const redo = (store: Context): void => moveInHistory(store, stepForward, displaySettings(store));

/** After the page has crashed: keeps the board, or the one before it, and puts all else back to the start. */
export function recover(store: Context, takeBack: boolean): void {
  const { history } = store.getState();
  store.setState({
    dialog: null,
    camera: null,
    programOutput: '',
    outputFiles: [],
    checked: null,
    marked: null,
    watching: null,
  });
  commit(store, takeBack ? stepBack(history) : history, DEFAULT_SETTINGS);
}
