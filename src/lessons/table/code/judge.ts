import { callText, type Step } from '../../../check/code/cases.ts';
import type { Attempt, Evidence, Failure, Outcome } from '../../../check/code/codeLesson.ts';
import type { Fault } from '../../../check/report.ts';
import { toArrays, type Board } from '../../../engine/board.ts';
import { makeBorder, resize } from '../../../engine/table.ts';
import { linesOfPrintout } from '../../../formats/printout.ts';
import { describeSize, rowAndColumn } from '../../../formats/words.ts';
import { printPretty } from '../print.ts';
import { isSearch, searchJudge } from './search.ts';

export const CLASS_NAME = 'Table';

type Rows = readonly (readonly number[])[];

export const methodOf = ({ name }: Step): string | undefined =>
  name === 'set' ? undefined : name === 'from-size' ? CLASS_NAME : name;

export const isResize = ({ name }: Step): boolean => name === 'expand' || name === 'shrink';

/** What the table should be after a step. */
export function boardAfter(board: Board, step: Step): Board {
  if (isResize(step)) return resize(board, { rows: step.args[0], cols: step.args[1] });
  return step.name === 'makeBorder' ? makeBorder(board) : board;
}

const nameOf = (step: Step, { rows }: Board): string =>
  step.name === 'from-size' ? `new Table(${rows})` : callText(step);

function sizeFault(call: string, table: Rows, right: Board): Fault | undefined {
  const odd = table.find(({ length }) => length !== right.cols);
  if (table.length === right.rows && !odd) return;
  return {
    headline: `${call} leaves the wrong size`,
    sentence: `After ${call} the array has ${describeSize({ rows: table.length, cols: odd?.length ?? right.cols })}, not ${describeSize(right)}.`,
  };
}

function cellFault(call: string, table: Rows, right: Board): Fault | undefined {
  const due = toArrays(right);
  const cells = due.flatMap((values, row) =>
    values.flatMap((value, col) => (table[row]?.[col] === value ? [] : [{ col, row }])),
  );
  if (cells.length === 0) return;
  const [{ col, row }] = cells;
  return {
    headline: `${call} leaves a wrong cell`,
    sentence: `After ${call}, ${rowAndColumn(cells[0])} holds ${table[row]?.[col]}, not ${due[row][col]}.`,
    cells,
  };
}

/** The lab leaves the form of rawOutput open, so only its digits count. A heading or row numbers may be there. */
function showsRaw(printed: string, table: Rows): boolean {
  const lines = printed
    .split('\n')
    .filter((line) => /\d/.test(line) && !/[a-z]{2}/i.test(line.replace(/^\s*row/i, '')))
    .map((line) => line.replace(/^[^:|]*\d\s*[:|]/, '').replace(/\D/g, ''));
  const rows = table.map((row) => row.join('')).join('/');
  const hasHeader =
    lines.length === table.length + 1 && /^0?1?2?3?/.exec(lines[0])?.[0] === lines[0].slice(0, 4);
  return lines.slice(hasHeader ? 1 : 0).join('/') === rows;
}

/** As in Check, cells of another width and a margin are right, if the frame lines up. */
function showsPretty(printed: string, board: Board): boolean {
  const lines = printed
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /^[-+|]/.test(line) && !/[a-z]{2}/i.test(line));
  const [top, bottom, rows] = [lines[0] ?? '', lines.at(-1), lines.slice(1, -1)];
  if (!/^\+[- ]+\+$/.test(top) || bottom !== top || rows.length !== board.rows) return false;
  if (rows.some((row) => row.length !== top.length || !/^\|.*\|$/.test(row))) return false;
  const fits = (gap: string, margin: string): boolean =>
    toArrays(board).every(
      (values, row) =>
        rows[row].slice(1, -1).trimEnd() ===
        (margin + values.map((value) => ' *.'[value]).join(gap)).trimEnd(),
    );
  return top.length - 2 >= board.cols && ['', ' ', '  '].some((gap) => fits(gap, '') || fits(gap, ' '));
}

function prettyFault(printed: string, board: Board): Fault {
  const lines = printed.split('\n').filter((line) => line.trim() !== '' && !/[a-z]{2}/i.test(line));
  const due = linesOfPrintout(printPretty(board));
  const index = due.findIndex((line, place) => line !== lines[place]?.trimEnd());
  const told = lines[index] === undefined ? 'nothing' : `"${lines[index].slice(0, 60)}"`;
  return {
    headline: 'prettyOutput prints the table wrongly',
    sentence:
      index < 0
        ? 'prettyOutput() prints more lines than the table has.'
        : `prettyOutput() prints ${told} where "${due[index].slice(0, 60)}" is due.`,
  };
}

export function judgeTableCode(evidence: Evidence): (attempt: Attempt) => Outcome {
  const judgeSearch = searchJudge(evidence);
  const rawWorks = evidence.cases.every(({ board, trials }) =>
    trials.every(
      ([start, step]) =>
        start.name !== 'set' || step?.name !== 'rawOutput' || showsRaw(step.printed, toArrays(board)),
    ),
  );

  function judgeChange({ tried: { board }, trial, step }: Attempt): Outcome {
    const [call, table, right] = [nameOf(step, board), step.table ?? [], boardAfter(board, step)];
    const shown = trial.at(trial.indexOf(step) + 1);
    const raw = rawWorks && shown?.name === 'rawOutput' && shown.ending !== 'missing' ? shown : undefined;
    const unchanged = !sizeFault(call, table, board) && !cellFault(call, table, board);
    // The assignment does not say that a side may stay as it is, so a method may refuse that.
    if (isResize(step) && unchanged && (right.rows === board.rows || right.cols === board.cols))
      return 'ignored';
    // A class may keep a larger array, and its size apart.
    if (isResize(step) && raw && !raw.ending && showsRaw(raw.printed, toArrays(right))) return 'right';
    // The lab's init may fill a new table at random.
    const fault =
      sizeFault(call, table, right) ??
      (step.name === 'from-size' ? undefined : cellFault(call, table, right));
    if (fault || !raw || (!raw.ending && showsRaw(raw.printed, table))) return fault ?? 'right';
    return {
      headline: `${call} leaves the table out of step with its array`,
      sentence: `After ${call} the array is right, but rawOutput(), which is right otherwise, ${raw.exception ? `throws ${raw.exception}` : 'shows another table'}.`,
    };
  }

  return (attempt) => {
    const { tried, trial, step } = attempt;
    // What follows a change is evidence about the change.
    if (step !== trial[0] && (trial[0].name !== 'set' || step !== trial[1])) return 'ignored';
    if (isSearch(step)) return judgeSearch(attempt);
    if (!step.name.endsWith('Output')) return judgeChange(attempt);
    const changed = cellFault(callText(step), step.table ?? [], tried.board);
    if (changed) return { ...changed, headline: `${step.name} changes the table` };
    if (step.name === 'prettyOutput')
      return showsPretty(step.printed, tried.board) ? 'right' : prettyFault(step.printed, tried.board);
    if (showsRaw(step.printed, toArrays(tried.board))) return 'right';
    if (!/\d/.test(step.printed)) return { unjudged: 'rawOutput prints no digits.' };
    return {
      headline: 'rawOutput prints the table wrongly',
      sentence: "rawOutput() does not print the table's rows, one on each line.",
    };
  };
}

/** A method that crashes only after a change of size shows a fault of that change. */
export function blameTable(failures: readonly Failure[]): Failure[] {
  const changeOf = ({ trial }: Failure): Step => trial[trial[0].name === 'set' ? 1 : 0];
  const direct = failures.filter((failure) => failure.step === changeOf(failure));
  const later = failures.filter(
    (failure) => !direct.some(({ trial, method }) => trial === failure.trial || method === failure.method),
  );
  return [
    ...direct,
    ...later.map((failure) => {
      const call = nameOf(changeOf(failure), failure.tried.board);
      const { headline, sentence } = failure.fault;
      return {
        ...failure,
        method: methodOf(changeOf(failure)) ?? failure.method,
        fault: { headline: `after ${call}, ${headline}`, sentence: `After ${call}, ${sentence}` },
      };
    }),
  ];
}
