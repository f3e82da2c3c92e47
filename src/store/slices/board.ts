import { emptyBoard, sameBoard, type Board } from '../../engine/board.ts';
import type { Size } from '../../engine/geometry.ts';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { fillAtRandom } from '../../engine/random.ts';
import type { Analysis } from '../../lessons/analysis.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../lessons/settings.ts';
import { BOARD_JOB, commit, editedEntry, settingsAfter, whenPrepared } from '../commit.ts';
import type { Context } from '../context.ts';
import {
  pushEntry,
  showsSlide,
  startHistory,
  stepBack,
  stepForward,
  type History,
  type NewSource,
  type Source,
} from '../history.ts';
import { boardOf, canUndo, settingsOf } from '../state.ts';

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
    // One slide takes the place of another, so that going through a lecture does not fill the history.
    const replaces = source.isSlide && showsSlide(state.history);
    const from = (replaces && state.history.present.opening?.from) || settingsOf(state);
    const entry = {
      board,
      colouring: colouringOf(board, prepared.neighbours),
      source: 'serial' in source ? source : { ...source, serial },
      edited: false,
      opening: { from, to: settingsAfter(state, settings, true) },
    };
    store.setState({ lastSerial: serial });
    const history = replaces
      ? { ...state.history, present: entry, future: [] }
      : pushEntry(state.history, entry);
    commit(store, first ? startHistory(entry) : history, settings, prepared);
    opened?.();
  }
  whenPrepared(store, board, settings, apply, BOARD_JOB);
}

export function openEmpty(store: Context, size: Size): void {
  const board = emptyBoard(size);
  if (sameBoard(board, boardOf(store.getState()))) return store.setState({ tool: 'draw' });
  openBoard(store, board, { source: { title: 'New board', kind: 'made' } });
}

export function openRandom(store: Context, size: Size, density: number, seed: number): void {
  store.jobs.inSlices(fillAtRandom(size, density, seed), {
    label: 'Filling the board',
    key: BOARD_JOB,
    done: (board) =>
      openBoard(store, board, { source: { title: `Random ${density}, seed ${seed}`, kind: 'made' } }),
  });
}

function moveTo(store: Context, move: (history: History) => History, settings: Partial<Settings>): void {
  const { history } = store.getState();
  const { present } = move(history);
  if (present === history.present) return;
  const apply = (prepared: Analysis): void =>
    commit(store, move(store.getState().history), settings, prepared);
  whenPrepared(store, present.board, settings, apply, BOARD_JOB);
}

/** Goes back to an earlier piece of work, with all the settings that it was left with, except for `kept`. */
export function moveInHistory(
  store: Context,
  move: (history: History) => History,
  kept: Partial<Settings> = {},
): void {
  moveTo(store, move, { ...move(store.getState().history).future.at(-1)?.opening?.from, ...kept });
}

/** The change from one set of settings to another, without those that the user has set since, or the view. */
function changeBetween(store: Context, from: Settings, to: Settings): Partial<Settings> {
  const now = settingsOf(store.getState());
  const names = (Object.keys(to) as (keyof Settings)[]).filter(
    (name) => name !== 'view' && from[name] !== to[name] && now[name] === from[name],
  );
  return Object.fromEntries(names.map((name) => [name, to[name]]));
}

export function undo(store: Context): void {
  if (!canUndo(store.getState())) return;
  const { opening } = store.getState().history.present;
  moveTo(store, stepBack, opening ? changeBetween(store, opening.to, opening.from) : {});
}

export function redo(store: Context): void {
  const opening = store.getState().history.future.at(-1)?.opening;
  moveTo(store, stepForward, opening ? changeBetween(store, opening.from, opening.to) : {});
}

/** After the page has crashed: keeps the board, or the one before it, and puts all else back to the start. */
export function recover(store: Context, takeBack: boolean): void {
  const { history } = store.getState();
  store.setState({
    dialog: null,
    camera: null,
    programOutput: '',
    outputFiles: [],
    checked: null,
    opened: null,
    live: null,
    paper: null,
  });
  commit(store, takeBack ? stepBack(history) : history, DEFAULT_SETTINGS);
}
