import { sameBoard, type Board } from '../../engine/board.ts';
import { messageOf } from '../../formats/words.ts';
import type { Program } from '../../lessons/whatIf.ts';
import type { Context } from '../context.ts';
import { boardOf } from '../state.ts';
import { editBoard } from './board.ts';
import { inform, showError } from './messages.ts';
import { changeSettings } from './settings.ts';

/** `index` counts from 0. Taking a step by hand stops the playing. */
export const goToStep = (store: Context, index: number, playing = false): void =>
  store.setState({ step: index + 1, playing, answered: false });

export const setAnswered = (store: Context, answered: boolean, guess: string | null = null): void =>
  store.setState({ answered, guess, playing: false });

export const pause = (store: Context): void => store.setState({ playing: false });

export const setSpeed = (store: Context, speed: number): void => store.setState({ speed });

/** Sets a mistaken program's run beside the right one. Gives a way to cancel that. */
export function compareWithRight(store: Context, program: Program): () => void {
  const state = store.getState();
  return store.jobs.inWorker((tasks) => tasks.whatIf(program, boardOf(state), state.options), {
    label: 'Comparing with the right code',
    done: (whatIf) => store.setState({ whatIf }),
  });
}

/** Gives a way to cancel it. */
export function recordLongRun(store: Context, program: Program): () => void {
  const { options } = store.getState();
  const board = boardOf(store.getState());
  // Step through is of little use without its run, and asks for it again when it is next chosen.
  const leave = (): void => changeSettings(store, { panel: 'output' });
  return store.jobs.inWorker((tasks) => tasks.recordRun(program, board, options), {
    label: 'Recording the run',
    done: (longRun) => store.setState({ longRun }),
    cancelled: leave,
    failed(error) {
      leave();
      showError(store, messageOf(error));
    },
  });
}

/** Takes over the table that a run left, and shows it. */
export function applyResult(store: Context, board: Board, method: string): void {
  changeSettings(store, { panel: 'output' });
  if (sameBoard(board, boardOf(store.getState())))
    return inform(store, `${method} leaves your board as it is.`);
  editBoard(store, board, () => inform(store, `${method} was applied to your board. Undo takes it back.`));
}
