import { shallow } from 'zustand/vanilla/shallow';
import type { Board } from '../engine/board.ts';
import { nearestCell, sameSize } from '../engine/geometry.ts';
import { colouringOf, stableColours } from '../engine/groups/stableColours.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import { finish } from '../engine/work.ts';
import { pickValues } from '../formats/fields.ts';
import { analyse, type Analysis } from '../lessons/analysis.ts';
import { firstStepOf, OPTION_FIELDS, type Settings } from '../lessons/settings.ts';
import type { Context } from './context.ts';
import type { Entry, History } from './history.ts';
import { boardOf, settingsOf, slicesOf, type State } from './state.ts';

/** The entry that follows the present one when its board is edited into `board`. */
export function editedEntry({ history: { present }, options }: State, board: Board): Entry {
  const colouring = colouringOf(board, options.neighbours, present.colouring);
  return { board, colouring, source: present.source, edited: true };
}

function colouredFor(history: History, neighbours: Neighbours): History {
  const { board, colouring } = history.present;
  if (!colouring || colouring.neighbours === neighbours) return history;
  return {
    ...history,
    present: { ...history.present, colouring: stableColours(board, neighbours, colouring) },
  };
}

/** The key of the job that prepares a new board. */
export const BOARD_JOB = 'board';

function startsRunOver(state: State, changes: Partial<Settings>): boolean {
  const now = settingsOf(state);
  const options = Object.keys(pickValues(OPTION_FIELDS, changes, (field) => !field.cosmetic));
  return (['lesson', 'algorithm', 'mistake', ...options] as (keyof Settings)[]).some(
    (name) => name in changes && changes[name] !== now[name],
  );
}

function firstStepAfter({ panel }: State, changes: Partial<Settings>, newRun: boolean): Partial<Settings> {
  const step = firstStepOf(changes.panel ?? panel);
  return newRun || step !== firstStepOf(panel) ? { step } : {};
}

/** The settings that some changes lead to, with those that follow from them. */
export const settingsAfter = (state: State, changes: Partial<Settings>, newRun: boolean): Settings => ({
  ...settingsOf(state),
  ...firstStepAfter(state, changes, newRun),
  ...((changes.lesson ?? state.lesson) !== state.lesson && { mistake: null }),
  ...changes,
  // Hidden means hidden: no link, saved board, Undo or change of view brings these back. See `toggleAnswers`.
  ...(!state.showAnswers && { showAnswers: false }),
  ...(!state.showJava && { showJava: false }),
});

/** Every change to the board or the settings ends here, so that the slices stay consistent with each other. */
export function commit(
  store: Context,
  history: History,
  changes: Partial<Settings> = {},
  prepared?: Analysis,
): void {
  const state = store.getState();
  const { board, source } = history.present;
  const newBoard = board !== boardOf(state);
  // Cancel any board that is still being prepared: it would overwrite this change.
  if (newBoard) store.jobs.cancel(BOARD_JOB);
  const newRun = newBoard || startsRunOver(state, changes);
  const newLesson = (changes.lesson ?? state.lesson) !== state.lesson;
  const next = slicesOf(settingsAfter(state, changes, newRun));
  const { lesson, panel, options } = next;
  const newView = newLesson || panel !== state.panel;
  const sameOptions = shallow(options, state.options);
  const resized = !sameSize(board, boardOf(state));
  store.setState({
    ...next,
    options: sameOptions ? state.options : options,
    ...((newRun || !sameOptions) && { longRun: null }),
    history: colouredFor(history, options.neighbours),
    analysis: finish(analyse({ lesson, board, neighbours: options.neighbours }, prepared, state.analysis)),
    ...((newRun || newView) && { playing: false, lit: null }),
    ...(newRun && { whatIf: null }),
    ...((newRun || next.step !== state.step) && { answered: false }),
    ...(newView && { tool: 'draw', sizePreview: null }),
    ...(resized && { cursor: nearestCell(board, state.cursor), pointed: null }),
    ...((resized || source !== state.history.present.source) && { camera: null, tool: 'draw' }),
    // A notice's offer is about the board it came with.
    ...(newBoard && { notice: null }),
  });
}

/** Analyses a board in slices, as it will be shown after `changes`, and then calls `apply`. */
export function whenPrepared(
  store: Context,
  board: Board,
  changes: Partial<Settings>,
  apply: (prepared: Analysis) => void,
  key?: string,
): void {
  const state = store.getState();
  const { lesson, neighbours } = { ...settingsOf(state), ...changes };
  store.jobs.inSlices(analyse({ lesson, board, neighbours }, state.analysis, state.checked?.analysis), {
    label: 'Preparing the board',
    key,
    done(prepared) {
      if (store.getState().stroke) store.setState({ stroke: null });
      apply(prepared);
    },
  });
}
