import type { ResultEntry } from '../../worker/results.ts';
import type { TaskWorker } from '../../worker/start.ts';
import { commit, whenPrepared } from '../commit.ts';
import type { Context } from '../context.ts';
import { boardOf, type ClassView, type Marked } from '../state.ts';
import { changeSettings } from './settings.ts';

// The result of Gridwalk.java, and watching the runs in it.

const RESULT_JOB = 'result';
const RECORDING_JOB = 'recording';

const ALL_ROWS: ClassView = { sortBy: 'name', descending: false, finding: null };

/** Shows or hides the steps for running one's own code. */
export function showRunSteps(store: Context, runSteps: boolean): void {
  store.setState({ runSteps, ...(runSteps && { marked: null }) });
  changeSettings(store, { panel: 'check' });
}

/** Shows one submission's verdict. */
export function chooseSubmission(store: Context, index: number): void {
  const { marked } = store.getState();
  if (!marked) return;
  store.jobs.inWorker((tasks) => tasks.markOne(marked.entries[index].submission, marked.neighbours), {
    label: 'Reading the verdict',
    key: RESULT_JOB,
    done: (verdict) => changeMarked(store, { chosen: { index, ...verdict }, lastChosen: index }),
  });
}

/** Judges a result file. One that is refused leaves the page as it was. */
export function openResult(store: Context, file: File): void {
  async function mark(tasks: TaskWorker['tasks'], progress: (fraction: number) => void): Promise<Marked> {
    const { submissions, ...result } = await tasks.splitResult(file);
    const entries: ResultEntry[] = [];
    let chosen = null;
    for (const submission of submissions) {
      const verdict = await tasks.markOne(submission, result.neighbours);
      if (!result.isClass) chosen ??= { index: 0, ...verdict };
      entries.push({ submission, summary: { ...verdict.marking, cases: [], excerpts: [] } });
      progress(entries.length / submissions.length);
    }
    return { ...result, entries, view: ALL_ROWS, chosen, lastChosen: null };
  }
  store.jobs.inWorker(mark, {
    label: 'Judging the result',
    key: RESULT_JOB,
    done(marked) {
      store.setState({ marked, runSteps: false, watching: null, notice: null, dialog: null });
      changeSettings(store, { panel: 'check' });
    },
  });
}

function changeMarked(store: Context, changes: Partial<Marked>): void {
  const { marked } = store.getState();
  if (marked) store.setState({ marked: { ...marked, ...changes } });
}

export const backToClass = (store: Context): void => changeMarked(store, { chosen: null });

export const viewClass = (store: Context, view: ClassView): void => changeMarked(store, { view });

export function chooseCase(store: Context, caseIndex: number): void {
  const chosen = store.getState().marked?.chosen;
  if (chosen) changeMarked(store, { chosen: { ...chosen, caseIndex } });
}

export function closeResult(store: Context): void {
  store.jobs.cancel(RESULT_JOB);
  store.jobs.cancel(RECORDING_JOB);
  store.setState({ marked: null });
}

/** Opens the chosen submission's run on the chosen case in Step through. The user's own board stays as it is. */
export function watchCode(store: Context): void {
  const { marked } = store.getState();
  if (!marked?.chosen) return;
  const { neighbours, entries, chosen } = marked;
  const { submission } = entries[chosen.index];
  store.jobs.inWorker((tasks) => tasks.recordOne(submission, neighbours, chosen.caseIndex), {
    label: 'Reading the run',
    key: RECORDING_JOB,
    done(recording) {
      const changes = { lesson: recording.lesson, panel: 'step', step: 1 } as const;
      whenPrepared(store, boardOf(store.getState()), changes, (prepared) => {
        commit(store, store.getState().history, changes, prepared);
        store.setState({ watching: { recording, neighbours }, playing: false, camera: null });
      });
    },
  });
}

export const stopWatching = (store: Context): void =>
  store.setState({ watching: null, step: 1, playing: false, camera: null });
