import type { BoardChoice } from '../../code/exercises/solution.ts';
import { MOST_SOURCE_LENGTH, TOO_MUCH_SOURCE } from '../../code/submissions/sniffing.ts';
import { couldNotLoad } from '../../formats/words.ts';
import { draftKeyOf, visitorOf, type CodeSlice } from '../code.ts';
import type { Context } from '../context.ts';
import type { LiveCode } from '../live/liveCode.ts';
import { showError } from './messages.ts';
import { changeSettings } from './settings.ts';

// Code that runs as it changes: Python in the editor, and Java under a runner that is watching.

const running = new WeakMap<Context, Promise<LiveCode>>();

function liveCodeOf(store: Context): Promise<LiveCode> {
  const loading =
    running.get(store) ?? import('../live/liveCode.ts').then(({ LiveCode }) => new LiveCode(store));
  running.set(store, loading);
  return loading.catch(() => {
    running.delete(store);
    throw new Error(couldNotLoad('My code'));
  });
}

/** Brings the verdict and the run up to date. */
export const runCode = async (store: Context): Promise<void> => (await liveCodeOf(store)).catchUp();

export async function loadPython(store: Context): Promise<void> {
  store.setState({ python: {} });
  await (await liveCodeOf(store)).loadPython();
}

export async function connectRunner(store: Context, secret: string): Promise<void> {
  store.setState({ runner: { secret } });
  await (await liveCodeOf(store)).followRunner(secret);
}

/** Records several Python files, for the class's table. */
export const recordPython = async (
  store: Context,
  files: readonly File[],
): ReturnType<LiveCode['recordClass']> => (await liveCodeOf(store)).recordClass(files);

export const makeExercise = async (
  store: Context,
  words: { title: string; statement: string },
  boards: BoardChoice,
): ReturnType<LiveCode['makeExercise']> => (await liveCodeOf(store)).makeExercise(words, boards);

/** An edit to a visitor stays with the visitor, unless the user has no code of their own that it could replace. */
export function editPython(store: Context, text: string): void {
  const state = store.getState();
  const [key, visitor] = [draftKeyOf(state), visitorOf(state)];
  if (visitor && (state.drafts[key] || state.lecture))
    store.setState({ visitor: { ...visitor, text, isEdited: true }, playing: false });
  else
    store.setState({
      drafts: { ...state.drafts, [key]: text },
      playing: false,
      ...(visitor && { visitor: null }),
    });
}

/** `from` completes "This code is from …". */
export function showVisitor(store: Context, text: string, from: string): void {
  if (text.length > MOST_SOURCE_LENGTH) return showError(store, TOO_MUCH_SOURCE);
  changeSettings(store, { panel: 'code', language: 'python' });
  if (visitorOf(store.getState())?.isEdited && !store.getState().lecture)
    return showError(
      store,
      'The edits in the editor are not saved. Keep or discard them first, and then try again.',
    );
  const key = draftKeyOf(store.getState());
  store.setState({
    visitor: { key, text: text.replace(/\r\n?/g, '\n'), from },
    opened: null,
    live: null,
    method: null,
    dialog: null,
  });
}

export function keepVisitor(store: Context): void {
  const { visitor, drafts } = store.getState();
  if (visitor) store.setState({ drafts: { ...drafts, [visitor.key]: visitor.text }, visitor: null });
}

export const closeVisitor = (store: Context): void =>
  store.setState({ visitor: null, live: null, method: null });

export const restoreCode = (
  store: Context,
  kept: Partial<Pick<CodeSlice, 'drafts' | 'visitor' | 'custom'>>,
): void => store.setState(kept);
