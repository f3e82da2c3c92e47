import type { BriefReport } from '../../check/brief.ts';
import { unreadable } from '../../check/report.ts';
import { sameBoard, type Board } from '../../engine/board.ts';
import { messageOf } from '../../formats/words.ts';
import { analyse } from '../../lessons/analysis.ts';
import { DEFAULT_OPTIONS, usualQuestionFor, type Settings } from '../../lessons/settings.ts';
import type { Context } from '../context.ts';
import { boardOf } from '../state.ts';
import { openBoard } from './board.ts';
import { inform, showError } from './messages.ts';
import { changeSettings } from './settings.ts';

const CHECK_JOB = 'check';
const SHOW_JOB = 'show-judgement';

/** Puts one of a report's boards on the stage, once it is ready to be drawn. */
export function showJudgement(store: Context, report: BriefReport, shown: number): void {
  const state = store.getState();
  const judgement = report.judgements.at(shown);
  const board = judgement?.boardFromText ? judgement.board : boardOf(state);
  if (!judgement || !board) return store.setState({ checked: { report, shown } });
  const wanted = { lesson: judgement.lesson, board, neighbours: state.options.neighbours };
  store.jobs.inSlices(analyse(wanted, state.analysis, state.checked?.analysis), {
    label: 'Preparing the board',
    key: SHOW_JOB,
    done: (analysis) => store.setState({ checked: { report, shown, analysis } }),
  });
}

export const stopChecking = (store: Context): void =>
  [CHECK_JOB, SHOW_JOB].forEach((key) => store.jobs.cancel(key));

/** Judges the Check panel's text. */
export function checkProgramOutput(store: Context): void {
  const state = store.getState();
  const forget = (): void => store.setState({ checked: null });
  // The first text then gets its verdict at once, even if the network has gone by then.
  void store.jobs.prepareWorker();
  if (state.programOutput.trim() === '') return forget();
  const given = { board: boardOf(state), neighbours: state.options.neighbours };
  store.jobs.inWorker((tasks) => tasks.checkOutput(state.programOutput, given), {
    label: 'Checking your output',
    key: CHECK_JOB,
    // Hide the old verdict: it is for the previous text.
    slow: forget,
    done: (report) => showJudgement(store, report, report.worst),
    failed: (error) => showJudgement(store, unreadable(messageOf(error)), 0),
  });
}

/** Goes on with a board from a program's output. */
export function adoptBoard(store: Context, board: Board, settings: Partial<Settings>): void {
  if (sameBoard(board, boardOf(store.getState()))) changeSettings(store, settings);
  else openBoard(store, board, { source: { title: 'From a program’s output', kind: 'imported' }, settings });
}

/** Opens the smallest board that shows one mistake, or a board that tells several apart. */
export function openBoardFor(store: Context, lesson: string, mistakes: readonly string[]): void {
  const question = usualQuestionFor(store.getState().options);
  const options = { ...DEFAULT_OPTIONS, ...question };
  const [title, purpose] =
    mistakes.length > 1
      ? [
          'Board that tells mistakes apart',
          'Of the boards tried, this one tells the mistakes apart best. Run your program on it (Export gives it as Java), and check that output.',
        ]
      : [
          'Smallest board for a mistake',
          'This is the smallest board that shows the mistake. Run your program on it (Export gives it as Java), or step through it.',
        ];
  store.jobs.inWorker(
    async (tasks) =>
      mistakes.length > 1
        ? tasks.tellingBoard(lesson, mistakes, options)
        : tasks.smallestBoard(lesson, mistakes[0], options),
    {
      label: 'Looking for a board',
      key: 'board-for-mistake',
      done(board) {
        if (!board) return showError(store, 'No small board shows this mistake.');
        openBoard(store, board, {
          source: { title, kind: 'made' },
          settings: { ...question, lesson, panel: 'output' },
          opened: () => inform(store, `${purpose} Undo brings your board back.`),
        });
      },
    },
  );
}
