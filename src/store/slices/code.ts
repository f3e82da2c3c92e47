import type { Asked } from '../../code/plan.ts';
import { LAST_STEP } from '../../lessons/settings.ts';
import type { Handed } from '../../worker/results.ts';
import { CUSTOM, firstCaseOf, openedOf, type Work } from '../code.ts';
import type { Context } from '../context.ts';
import { changeSettings } from './settings.ts';

// My code: a result that is opened, what is asked of code, and which of its runs is watched.

const OPEN_JOB = 'opened';

/** Without a step, a run opens where it first goes wrong, or else at its end. */
interface Place {
  readonly title?: string;
  readonly step?: number;
}

/** Shows a submission in My code. `row` is its place in the class's table. */
export function openSubmission(
  store: Context,
  handed: Handed,
  row?: number,
  { title, step }: Place = {},
): void {
  store.jobs.inWorker(
    async (tasks): Promise<Work> => {
      const verdict = await tasks.markOne({ submission: handed.submission, asked: handed.asked });
      const { basis, cases } = verdict.marking;
      const shown = cases.find((each) => each.title === title) ?? firstCaseOf(verdict.marking);
      const run = basis && shown ? await tasks.runOf({ ...handed, basis }, shown.index) : null;
      return { ...verdict, row, run, watching: shown?.title ?? null };
    },
    {
      label: 'Reading the verdict',
      key: OPEN_JOB,
      done(opened) {
        const wrongStep = opened.run?.firstWrongStep;
        store.setState({ opened, notice: null, dialog: null, playing: false, camera: null });
        changeSettings(store, {
          panel: 'code',
          language: opened.language,
          step: step ?? (wrongStep === undefined ? LAST_STEP : wrongStep + 1),
        });
      },
    },
  );
}

export function closeOpened(store: Context): void {
  store.jobs.cancel(OPEN_JOB);
  store.setState({ opened: null, step: LAST_STEP, playing: false, camera: null });
}

/** `title` names a case, or is null for the board on the page. */
export function watchBoard(store: Context, title: string | null, step?: number): void {
  const { live } = store.getState();
  const opened = openedOf(store.getState());
  if (opened) return openSubmission(store, opened, opened.row, { title: title ?? undefined, step });
  if (live)
    store.setState({
      live: { ...live, watching: title },
      step: step ?? LAST_STEP,
      playing: false,
      camera: null,
    });
}

/** Answers My code's questions: which exercise, which function, and how many neighbours. */
export function ask(store: Context, changes: Pick<Asked, 'exercise' | 'method' | 'neighbours'>): void {
  const state = store.getState();
  const opened = openedOf(state);
  const { exercise, method, neighbours } = changes;
  if (opened) {
    const custom = exercise === CUSTOM ? (opened.asked.custom ?? state.custom?.packed) : undefined;
    const asked = {
      ...opened.asked,
      ...changes,
      ...('exercise' in changes && { custom, ...(custom && { exercise: undefined }) }),
    };
    return openSubmission(store, { ...opened, asked }, opened.row);
  }
  if (neighbours) return changeSettings(store, { neighbours });
  store.setState({ method: method ?? null, ...('exercise' in changes && { live: null }) });
  if ('exercise' in changes) changeSettings(store, { exercise: exercise ?? null, step: LAST_STEP });
}

/** Opens an instructor's exercise from its text. */
export function openExercise(store: Context, text: string, opened?: () => void): void {
  store.jobs.inWorker(async (tasks) => tasks.openExercise(text), {
    label: 'Reading the exercise',
    done(custom) {
      store.setState({ custom, opened: null, live: null, method: null, dialog: null, notice: null });
      changeSettings(store, { panel: 'code', exercise: CUSTOM });
      opened?.();
    },
  });
}
