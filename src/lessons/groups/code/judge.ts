import { callText, type Step } from '../../../check/code/cases.ts';
import type { Attempt, Evidence, Failure, Outcome } from '../../../check/code/codeLesson.ts';
import { slashedDigits } from '../../../check/code/plan.ts';
import { cellAt, sameBoard, type Board } from '../../../engine/board.ts';
import { positionAt, sameSize } from '../../../engine/geometry.ts';
import { findGroups, type Groups } from '../../../engine/groups/label.ts';
import { groupSizeAt } from '../../../engine/groups/query.ts';
import { memoByIdentity } from '../../../engine/memo.ts';
import { coordinate, counted, describeSize } from '../../../formats/words.ts';
import { CONSTRUCTORS } from './plan.ts';

export const CLASS_NAME = 'FindGroup';

export const methodOf = ({ name }: Step): string =>
  name in CONSTRUCTORS || name === 'another' ? CLASS_NAME : name;

function judgeNumber(step: Step, right: number, truth: string): Outcome {
  const call = callText(step);
  if (step.value === right) return 'right';
  if (typeof step.value !== 'number') return { unjudged: `${step.name} does not return a whole number.` };
  return {
    headline: `${call} gives ${step.value}, not ${right}`,
    sentence: `${call} returns ${step.value}, but ${truth}.`,
    cells: step.args.length === 2 ? [{ col: step.args[0], row: step.args[1] }] : [],
  };
}

const silent = (method: string): Outcome => ({
  headline: `${method} prints nothing`,
  sentence: `${method}() prints nothing.`,
});

/** Debug prints are the lines with words in them that do not start like a group's. */
const withoutTalk = (text: string): string =>
  text
    .split('\n')
    .filter((line) => /^\s*group\W*\d/i.test(line) || !/[a-z]{2}/i.test(line.replace(/x/gi, '')))
    .join('\n');

function judgeListing(printed: string, groups: Groups, evidence: Evidence): Outcome {
  const listing = withoutTalk(printed).replace(/^.*[X_].*$/gm, (line) => (/group/i.test(line) ? line : ''));
  const [judgement] = evidence.checkText(listing, groups.board).judgements;
  const { fault } = judgement ?? {};
  if (fault) return { ...fault, headline: `printGroups: ${fault.headline}` };
  if (judgement || groups.count === 0) return 'right';
  // It may name no group because it finds none, or because its lines are of an unknown form.
  return /\d\D{1,9}\d/.test(printed)
    ? { unjudged: 'printGroups prints no lines like "Group 1: {(0,0), (1,0)}".' }
    : {
        headline: 'printGroups lists no group',
        sentence: `printGroups() lists no group, but the board has ${groups.count}.`,
      };
}

function otherBoard(shown: Board, board: Board): Outcome {
  const headline = 'printBoard shows another board';
  if (!sameSize(shown, board)) return { headline, sentence: `printBoard() shows ${describeSize(shown)}.` };
  const cells = Array.from({ length: board.rows * board.cols }, (_, index) =>
    positionAt(board, index),
  ).filter((at) => cellAt(shown, at) !== cellAt(board, at));
  const state = cellAt(shown, cells[0]) ? 'occupied, but it is empty' : 'empty, but it is occupied';
  return { headline, sentence: `printBoard() shows ${coordinate(cells[0])} as ${state}.`, cells };
}

function judgeBoard(printed: string, { board, count }: Groups, evidence: Evidence): Outcome {
  if (printed.trim() === '') return silent('printBoard');
  // Check judges a board only along with an answer about it.
  const text = `${withoutTalk(printed)}\nNumber of groups is: ${count}\n`;
  const judgement = evidence.checkText(text, board).judgements.at(0);
  const shown = judgement?.boardFromText ? judgement.board : undefined;
  if (shown && !sameBoard(shown, board)) return otherBoard(shown, board);
  if (judgement?.fault) return { ...judgement.fault, headline: `printBoard: ${judgement.fault.headline}` };
  if (!shown) return { unjudged: 'printBoard prints no numbered rows of X and _.' };
  const absent = judgement?.absent.find((part) => part.includes('header'));
  return absent
    ? { headline: 'printBoard leaves out the header', sentence: `printBoard() leaves out ${absent}.` }
    : 'right';
}

export function judgeGroupsCode(evidence: Evidence): (attempt: Attempt) => Outcome {
  const groupsOf = memoByIdentity((board: Board) => findGroups(board, evidence.neighbours));
  return ({ tried, step }) => {
    const groups = groupsOf(tried.board);
    if (step.name === 'printGroups') return judgeListing(step.printed, groups, evidence);
    if (step.name === 'printBoard') return judgeBoard(step.printed, groups, evidence);
    if (step.name === 'numGroups')
      return judgeNumber(step, groups.count, `the board has ${counted(groups.count, 'group')}`);
    if (step.name !== 'sizeGroup') return 'right';
    const size = groupSizeAt(groups, { col: step.args[0], row: step.args[1] });
    return judgeNumber(step, size, size ? `that group has ${counted(size, 'cell')}` : 'that cell is empty');
  };
}

const isAlone = ({ trial }: Attempt): boolean => trial.length <= 2;

/** The constructor after which methods fail that are right, on the same board, after the other one. */
function faultyConstructor(failures: readonly Failure[], { cases }: Evidence): string | undefined {
  const keyOf = ({ tried, trial }: Omit<Attempt, 'step'>, start = trial[0].name): string =>
    `${slashedDigits(tried.board)} ${start} ${trial[1]?.step}`;
  const failing = new Set(failures.filter(isAlone).map((failure) => keyOf(failure)));
  const passing = new Set(
    cases
      .flatMap((tried) =>
        tried.trials.filter(({ length }) => length === 2).map((trial) => keyOf({ tried, trial })),
      )
      .filter((key) => !failing.has(key)),
  );
  const starts = Object.keys(CONSTRUCTORS);
  const suspects = starts.filter((start, index) =>
    failures.some(
      (failure) =>
        isAlone(failure) && failure.trial[0].name === start && passing.has(keyOf(failure, starts[1 - index])),
    ),
  );
  return suspects.length === 1 ? suspects[0] : undefined;
}

export function blameGroups(failures: readonly Failure[], evidence: Evidence): Failure[] {
  const start = faultyConstructor(failures, evidence);
  const direct = failures.map((failure) =>
    failure.trial[0].name === start ? { ...failure, method: CLASS_NAME } : failure,
  );
  const failsAlone = (name: string): boolean => direct.some((each) => isAlone(each) && each.method === name);
  const failsTwice = (name: string): boolean =>
    direct.some(({ trial, step }) => trial[1]?.name === name && trial[2] === step && step.name === name);
  return direct.map((failure) => {
    const { trial, step, method } = failure;
    if (trial.indexOf(step) !== 2 || method === CLASS_NAME || failsAlone(method)) return failure;
    // A method that spoils the board spoils it for itself too, and one that does not start afresh fails after itself.
    const before = trial[1].name;
    const spoils = failsTwice(before) || failsAlone(before) || method === 'printBoard';
    return before !== 'another' && spoils && !failsTwice(method) ? { ...failure, method: before } : failure;
  });
}
