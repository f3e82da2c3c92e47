import { looksLikeResult } from '../../check/code/resultFile.ts';
import { looksLikeLecture } from '../../formats/lecture.ts';
import type { Context } from '../context.ts';
import { openResult, showRunSteps } from './code.ts';
import { importBoard } from './importing.ts';
import { inform } from './messages.ts';
import { loadOutputFiles, setProgramOutput } from './outputs.ts';

type FileKind = 'lecture' | 'result' | 'code' | 'other';

/** A student's file starts its class well within this many bytes. */
const BYTES_LOOKED_AT = 20_000;

async function kindOf(file: File, inCheck: boolean): Promise<FileKind> {
  const head = await file
    .slice(0, BYTES_LOOKED_AT)
    .text()
    .catch(() => '');
  if (looksLikeLecture(head)) return 'lecture';
  if (looksLikeResult(head) || /^gridwalk-result/i.test(file.name) || (inCheck && /\.json$/i.test(file.name)))
    return 'result';
  // A Java file that is only an array is a board.
  const isClass = /\.java$/i.test(file.name) && (inCheck || /\bclass\s/.test(head));
  return isClass || /\.zip$/i.test(file.name) ? 'code' : 'other';
}

/** Sends files that were dropped or chosen to where they belong: the runner's results and code to Check, wherever the user is. */
export async function takeFiles(store: Context, files: readonly File[]): Promise<void> {
  const inCheck = store.getState().panel === 'check';
  const kinds = await Promise.all(files.map((file) => kindOf(file, inCheck)));
  if (kinds.includes('lecture')) return importBoard(store, files[kinds.indexOf('lecture')]);
  if (kinds.includes('result')) return openResult(store, files[kinds.indexOf('result')]);
  if (kinds.includes('other')) return inCheck ? loadOutputFiles(store, files) : importBoard(store, files[0]);
  showRunSteps(store, true);
  const { name } = files[0];
  const asBoard = /\.java$/i.test(name) && !inCheck ? ' To take a board from it, use Open.' : '';
  inform(
    store,
    `${name} was not read: this page cannot run code, but your computer can. Follow the steps in Check.${asBoard}`,
  );
}

/** Text that is pasted while Check is open. */
export function pasteIntoCheck(store: Context, text: string): void {
  if (looksLikeResult(text)) openResult(store, new File([text], 'Pasted result'));
  else setProgramOutput(store, text);
}
