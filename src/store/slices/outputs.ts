import { MAX_OUTPUT } from '../../check/limits.ts';
import { looksBinary } from '../../formats/read/binary.ts';
import { messageOf } from '../../formats/words.ts';
import type { Context } from '../context.ts';
import { textOfFile } from '../files.ts';
import { boardOf, type CheckSlice, type OutputFile } from '../state.ts';
import { putClassAside } from './classes.ts';
import { showError } from './messages.ts';

// The texts that Check is given.

/** Editing a dropped file's text makes it a text of the user's own. */
export function setProgramOutput(store: Context, programOutput: string): void {
  store.setState({ programOutput, notice: null, outputFiles: [], chosenFile: null });
  putClassAside(store);
}

export function chooseOutputFile(store: Context, chosenFile: number): void {
  store.setState({ chosenFile, programOutput: store.getState().outputFiles[chosenFile].text ?? '' });
}

/** Judges each file, so that their list can show the verdicts. */
export function judgeOutputFiles(store: Context): () => void {
  const state = store.getState();
  const files = state.outputFiles;
  const given = { board: boardOf(state), neighbours: state.options.neighbours };
  return store.jobs.inWorker(
    (tasks) =>
      tasks.headlines(
        files.map(({ text }) => text),
        given,
      ),
    {
      label: 'Checking the files',
      done: (headlines) =>
        store.setState({
          outputFiles: files.map((file, index) => ({ ...file, headline: headlines[index] ?? file.headline })),
        }),
    },
  );
}

export const restoreOutputs = (store: Context, outputs: Partial<CheckSlice>): void => store.setState(outputs);

async function readOutputFile(file: File): Promise<OutputFile> {
  const { name } = file;
  if (file.size > 2 * MAX_OUTPUT)
    return { name, headline: 'Not read: it is larger than the limit of 16 MB.' };
  try {
    const text = await textOfFile(file);
    return looksBinary(text)
      ? { name, headline: 'Not read: it is a zip or another file that is not text.' }
      : { name, text };
  } catch (error) {
    return { name, headline: `Not read: ${messageOf(error)}` };
  }
}

export async function loadOutputFiles(store: Context, dropped: readonly File[]): Promise<void> {
  const files = await Promise.all(dropped.map(readOutputFile));
  const first = files.findIndex(({ text }) => text !== undefined);
  if (first >= 0) {
    putClassAside(store);
    return store.setState({
      outputFiles: files,
      chosenFile: first,
      programOutput: files[first].text,
      notice: null,
    });
  }
  showError(
    store,
    `${files[0].name}: ${files[0].headline?.replace('Not read: ', '')} Check reads the text that your program printed.`,
  );
}
