import { checking } from '../check/check.ts';
import type { Judged, Model, Report } from '../check/report.ts';
import { findingSmallest, usualQuestion } from '../check/testBoards.ts';
import { during, type Work } from '../engine/work.ts';
import { messageOf } from '../text/words.ts';
import { openBoard } from './changes.ts';
import { runJob } from './jobs.ts';
import { preparing } from './preparing.ts';
import { boardOf, showError, type State, type Store } from './store.ts';

function* checkingToShow(state: State): Work<Report> {
  const { neighbours } = state.settings;
  const report = yield* during(0, 0.9, checking(state.programOutput, { board: boardOf(state), neighbours }));
  const { worst } = report;
  if (worst?.board) yield* during(0.9, 1, preparing(worst.board, { lesson: worst.lesson, neighbours }));
  return report;
}

/** Judges the Check panel's text. Returns a function that cancels it. */
export function checkProgramOutput(store: Store): () => void {
  const state = store.getState();
  const show = (report: Report): void => store.setState({ checked: { report, shown: report.worst } });
  if (state.programOutput.trim() === '') {
    store.setState({ checked: null });
    return () => {};
  }
  const cancel = runJob(store, {
    label: 'Checking your output',
    work: checkingToShow(state),
    done: show,
    failed: (error) => show({ verdict: 'unreadable', runs: [], notJudged: [], problem: messageOf(error) }),
  });
  // While a long text is being judged, the last verdict is about another.
  if (store.getState().checked === state.checked) store.setState({ checked: null });
  return cancel;
}

export function adoptBoard(store: Store, { board, lesson, asked, target }: Judged): void {
  if (!board) return;
  const settings = { lesson, ...(asked && { asked }), ...(target !== undefined && { target }) };
  openBoard(store, board, { source: { title: 'From a program’s output', kind: 'imported' }, settings });
}

export function openSmallestBoard(store: Store, { lesson }: Judged, model: Model): void {
  const question = usualQuestion(store.getState().settings.neighbours);
  const text =
    'This is the smallest board that shows the mistake. Run your program on it (Export gives it as Java), or step through it. Undo brings your board back.';
  runJob(store, {
    label: 'Looking for the smallest board',
    work: findingSmallest(model, lesson, question),
    done(board) {
      if (!board) return showError(store, 'No small board shows this mistake.');
      openBoard(store, board, {
        source: { title: 'Smallest board for a mistake', kind: 'made' },
        settings: { lesson, panel: 'output', asked: question.asked, target: question.target },
        opened: () => store.setState({ notice: { tone: 'info', text } }),
      });
    },
  });
}
