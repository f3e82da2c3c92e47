import { callText, type Performed, type Trial } from '../../recording/cases.ts';
import type { Attempt, Evidence, Failure, Referee, Ruling } from '../exercise.ts';
import { slashedDigits } from '../../plan.ts';
import type { Board } from '../../../engine/board.ts';
import { findGroups } from '../../../engine/groups/label.ts';
import { groupSizeAt } from '../../../engine/groups/query.ts';
import { memoByIdentity } from '../../../engine/memo.ts';
import { DEFAULT_ORDER } from '../../../engine/neighbours.ts';
import { wholeText } from '../../../formats/printout.ts';
import { printBoard, printGroups } from '../../../lessons/groups/print.ts';
import { counted } from '../../../formats/words.ts';
import { CLASS_NAME } from './cases.ts';
import { judgeBoard, judgeListing } from './printed.ts';

function judgeNumber(step: Performed, right: number, truth: string): Ruling {
  const call = callText(step);
  if (step.value === right) return 'passed';
  if (typeof step.value !== 'number')
    return {
      headline: `${step.name} returns no number`,
      sentence: `${call} does not return a whole number.`,
    };
  return {
    headline: `${call} gives ${step.value}, not ${right}`,
    sentence: `${call} returns ${step.value}, but ${truth}.`,
    cells: step.cell ? [step.cell] : [],
  };
}

export function judgeFindGroup({ neighbours }: Evidence): Referee {
  const groupsOf = memoByIdentity((board: Board) => findGroups(board, neighbours));
  return {
    rule({ tried, step }) {
      const groups = groupsOf(tried.board);
      if (step.name === 'printGroups') return judgeListing(step, groups);
      if (step.name === 'printBoard') return judgeBoard(step, tried.board);
      if (step.name === 'numGroups')
        return judgeNumber(step, groups.count, `the board has ${counted(groups.count, 'group')}`);
      if (!step.cell) return 'passed';
      const size = groupSizeAt(groups, step.cell);
      return judgeNumber(step, size, size ? `that group has ${counted(size, 'cell')}` : 'that cell is empty');
    },
    tell({ tried: { board }, step }) {
      const printout =
        step.name === 'printBoard'
          ? printBoard(board)
          : printGroups(groupsOf(board), DEFAULT_ORDER, 'braces');
      return { rightText: step.name.startsWith('print') ? wholeText(printout) : undefined };
    },
  };
}

export const isFromFlags = ([start]: Trial): boolean => start.do === 'new' && start.flags === true;

const isAlone = ({ trial }: Attempt): boolean => trial.length <= 2;

/** Whether it is the constructor from flags after which methods fail that are right after the other; undefined if neither. */
function faultyConstructor(failures: readonly Failure[], { cases }: Evidence): boolean | undefined {
  const keyOf = ({ tried, trial }: Omit<Attempt, 'step'>, fromFlags = isFromFlags(trial)): string =>
    `${slashedDigits(tried.board)} ${fromFlags} ${trial[1] && callText(trial[1])}`;
  const failing = new Set(failures.filter(isAlone).map((failure) => keyOf(failure)));
  const passing = new Set(
    cases
      .flatMap((tried) =>
        tried.trials.filter(({ length }) => length === 2).map((trial) => keyOf({ tried, trial })),
      )
      .filter((key) => !failing.has(key)),
  );
  const suspects = [false, true].filter((fromFlags) =>
    failures.some(
      (failure) =>
        isAlone(failure) &&
        isFromFlags(failure.trial) === fromFlags &&
        passing.has(keyOf(failure, !fromFlags)),
    ),
  );
  return suspects.length === 1 ? suspects[0] : undefined;
}

export function blameGroups(failures: readonly Failure[], evidence: Evidence): Failure[] {
  const start = faultyConstructor(failures, evidence);
  const direct = failures.map((failure) =>
    isFromFlags(failure.trial) === start ? { ...failure, method: CLASS_NAME } : failure,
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
    return before !== CLASS_NAME && spoils && !failsTwice(method) ? { ...failure, method: before } : failure;
  });
}
