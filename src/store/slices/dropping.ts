import { looksLikeResult } from '../../code/recording/resultFile.ts';
import {
  languageOf,
  looksLikeExercise,
  MOST_SOURCE_LENGTH,
  TOO_MUCH_SOURCE,
} from '../../code/submissions/sniffing.ts';
import { looksLikeLecture } from '../../formats/lecture.ts';
import { messageOf } from '../../formats/words.ts';
import type { Context } from '../context.ts';
import { textOfFile } from '../files.ts';
import { markClass, openResult } from './classes.ts';
import { openExercise } from './code.ts';
import { importBoard } from './importing.ts';
import { inform, showError } from './messages.ts';
import { loadOutputFiles, setProgramOutput } from './outputs.ts';
import { recordPython, showVisitor } from './running.ts';
import { changeSettings } from './settings.ts';

// Sends what is dropped, chosen or pasted to where it belongs, wherever the user is.

type Kind = 'lecture' | 'result' | 'exercise' | 'java' | 'python' | 'other';

/** A student's file starts its class well within this many bytes. */
const BYTES_LOOKED_AT = 20_000;

function kindOfText(text: string): Kind {
  if (looksLikeLecture(text)) return 'lecture';
  return looksLikeResult(text)
    ? 'result'
    : looksLikeExercise(text)
      ? 'exercise'
      : (languageOf(text) ?? 'other');
}

async function kindOf(file: File, expectsCode: boolean): Promise<Kind> {
  const kind = kindOfText(await textOfFile(file.slice(0, BYTES_LOOKED_AT)).catch(() => ''));
  if (kind !== 'other') return kind;
  if (/^gridwalk-result/i.test(file.name) || (expectsCode && /\.json$/i.test(file.name))) return 'result';
  if (expectsCode && /\.py$/i.test(file.name)) return 'python';
  return /\.zip$/i.test(file.name) ? 'java' : 'other';
}

function leadToRunner(store: Context, what: string): void {
  store.setState({ opened: null });
  changeSettings(store, { panel: 'code', language: 'java' });
  const how = store.getState().runner
    ? 'Save it in the folder that the runner is watching.'
    : 'Follow the steps in My code.';
  const ifPython = /\.zip$/i.test(what) ? ' If it holds Python, unpack it and drop the .py files.' : '';
  inform(store, `${what} was not run: a page cannot run Java, but your computer can. ${how}${ifPython}`);
}

async function takePython(store: Context, files: readonly File[]): Promise<void> {
  const { marked, panel } = store.getState();
  if (files.length > 1 || (marked?.onShow && panel === 'check'))
    return markClass(store, await recordPython(store, files));
  if (files[0].size > MOST_SOURCE_LENGTH) throw new Error(TOO_MUCH_SOURCE);
  showVisitor(store, await textOfFile(files[0]), files[0].name);
}

export async function takeFiles(store: Context, files: readonly File[]): Promise<void> {
  const { panel } = store.getState();
  const kinds = await Promise.all(files.map((file) => kindOf(file, panel === 'check' || panel === 'code')));
  const those = (kind: Kind): File[] => files.filter((_, index) => kinds[index] === kind);
  try {
    if (kinds.includes('lecture')) importBoard(store, those('lecture')[0]);
    else if (kinds.includes('result')) for (const file of those('result')) openResult(store, file);
    else if (kinds.includes('exercise')) openExercise(store, await textOfFile(those('exercise')[0]));
    else if (kinds.includes('python'))
      await takePython(
        store,
        files.filter(({ name }, index) => kinds[index] === 'python' || /\.py$/i.test(name)),
      );
    else if (!kinds.includes('other')) leadToRunner(store, files[0].name);
    else if (panel === 'check' && !/\.java$/i.test(files[0].name)) await loadOutputFiles(store, files);
    else importBoard(store, files[0]);
  } catch (error) {
    showError(store, messageOf(error));
  }
}

/** Text that is pasted outside a text field, or that is too much for Check's own. */
export function takeText(store: Context, text: string): void {
  const kind = kindOfText(text);
  if (kind === 'result') openResult(store, new Blob([text]));
  else if (kind === 'exercise') openExercise(store, text);
  else if (kind === 'python') showVisitor(store, text, 'the clipboard');
  else if (kind === 'java') leadToRunner(store, 'The pasted Java');
  else if (store.getState().panel === 'check') setProgramOutput(store, text);
  else importBoard(store, text);
}
