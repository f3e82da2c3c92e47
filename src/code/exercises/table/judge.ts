import { callText, isList, type Performed } from '../../recording/cases.ts';
import type { Attempt, Evidence, Failure, Referee, Ruling } from '../exercise.ts';
import type { Fault } from '../../../check/report.ts';
import { readTranscript } from '../../../check/transcript.ts';
import { sameBoard, toArrays, type Board } from '../../../engine/board.ts';
import { makeBorder, resize } from '../../../engine/table.ts';
import { linesOfPrintout } from '../../../formats/printout.ts';
import { describeSize, rowAndColumn } from '../../../formats/words.ts';
import { parseTables, type Block } from '../../../lessons/table/judge/parse.ts';
import { readPretty } from '../../../lessons/table/judge/pretty.ts';
import { printPretty } from '../../../lessons/table/print.ts';
import { isSearch, judgeSearches } from './search.ts';

type Rows = readonly (readonly number[])[];

const isResize = ({ name }: Performed): boolean => name === 'expand' || name === 'shrink';

/** What the table should be after a step. */
function boardAfter(board: Board, step: Performed): Board {
  if (isResize(step)) return resize(board, { rows: step.args[0], cols: step.args[1] });
  return step.name === 'makeBorder' ? makeBorder(board) : board;
}

const tableOf = ({ grid }: Performed): Rows =>
  isList(grid) ? grid.map((row) => (isList(row) ? row.map(Number) : [])) : [];

function sizeFault(call: string, table: Rows, right: Board): Fault | undefined {
  const odd = table.find(({ length }) => length !== right.cols);
  if (table.length === right.rows && !odd) return;
  return {
    headline: `${call} leaves the wrong size`,
    sentence: `After ${call} the array has ${describeSize({ rows: table.length, cols: odd?.length ?? right.cols })}, not ${describeSize(right)}.`,
  };
}

export const hasWrongSize = (before: Board, step: Performed): boolean =>
  sizeFault('', tableOf(step), boardAfter(before, step)) !== undefined;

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

const blocksIn = (printed: string, kind: Block['kind']): Block[] =>
  parseTables(readTranscript(printed)).filter((item): item is Block => item.kind === kind);

/** The lab leaves the form of rawOutput open, so its rows may be in a frame, or under the numbers of the columns. */
const rawRows = (printed: string): string[] =>
  blocksIn(
    printed.replace(/^ *\|.*$/gm, (line) => line.replaceAll('|', ' ')),
    'raw',
  ).flatMap(({ rows }) => rows.map(({ cells }) => cells));

function showsRaw(printed: string, table: Rows): boolean {
  const rows = rawRows(printed);
  const hasHeader =
    rows.length === table.length + 1 && /^0?1?2?3?/.exec(rows[0])?.[0] === rows[0].slice(0, 4);
  return rows.slice(Number(hasHeader)).join() === table.map((row) => row.join('')).join();
}

function showsPretty(printed: string, board: Board): boolean {
  const blocks = blocksIn(printed, 'pretty');
  const shown = blocks.length === 1 ? readPretty(blocks[0].lines, board) : {};
  return !shown.fault && shown.board !== undefined && sameBoard(shown.board, board);
}

/** The assignment does not say that a side may stay as it is, so a method may refuse that. */
const mayRefuse = ({ tried: { board }, step }: Attempt): boolean =>
  isResize(step) && (step.args[0] === board.rows || step.args[1] === board.cols);

const ACCIDENT = /OutOfBounds|NullPointer|NegativeArraySize/;

export const refusesResize = (attempt: Attempt): boolean =>
  mayRefuse(attempt) &&
  ['threw', 'exit'].includes(attempt.step.ending ?? '') &&
  !ACCIDENT.test(attempt.step.exception ?? '');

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

export function judgeTable(evidence: Evidence): Referee {
  const searches = judgeSearches(evidence);
  const rawWorks = evidence.cases.every(({ board, trials }) =>
    trials.every(
      ([start, step]) =>
        start.do !== 'put' || step?.name !== 'rawOutput' || showsRaw(step.printed, toArrays(board)),
    ),
  );

  function judgeChange(attempt: Attempt): Ruling {
    const {
      tried: { board },
      trial,
      step,
    } = attempt;
    const [call, table, right] = [callText(step), tableOf(step), boardAfter(board, step)];
    const shown = trial.at(trial.indexOf(step) + 1);
    const raw = rawWorks && shown?.name === 'rawOutput' && shown.ending !== 'missing' ? shown : undefined;
    const unchanged = !sizeFault(call, table, board) && !cellFault(call, table, board);
    if (step.ending || (unchanged && mayRefuse(attempt))) return 'ignored';
    // A class may keep a larger array, and its size apart.
    if (isResize(step) && raw && !raw.ending && showsRaw(raw.printed, toArrays(right))) return 'passed';
    // The lab's init may fill a new table at random.
    const fault =
      sizeFault(call, table, right) ?? (step.do === 'new' ? undefined : cellFault(call, table, right));
    if (fault || !raw || (!raw.ending && showsRaw(raw.printed, table))) return fault ?? 'passed';
    return {
      headline: `${call} leaves the table out of step with its array`,
      sentence: `After ${call} the array is right, but rawOutput(), which is right otherwise, ${raw.exception ? `throws ${raw.exception}` : 'shows another table'}.`,
    };
  }

  function rule(attempt: Attempt): Ruling {
    const { tried, trial, step } = attempt;
    // What follows a change is evidence about the change.
    if (step !== trial[0] && (trial[0].do !== 'put' || step !== trial[1])) return 'ignored';
    if (isSearch(step)) return searches.rule(attempt);
    if (!step.name.endsWith('Output')) return judgeChange(attempt);
    const changed = cellFault(callText(step), tableOf(step), tried.board);
    if (changed) return { ...changed, headline: `${step.name} changes the table` };
    if (step.name === 'prettyOutput')
      return showsPretty(step.printed, tried.board) ? 'passed' : prettyFault(step.printed, tried.board);
    if (showsRaw(step.printed, toArrays(tried.board))) return 'passed';
    if (step.printed.trim() !== '' && rawRows(step.printed).length === 0)
      return { skipped: 'rawOutput prints no rows of digits that could be read.' };
    return {
      headline: 'rawOutput prints the table wrongly',
      sentence: "rawOutput() does not print the table's rows, one on each line.",
    };
  }

  return { rule, reading: searches.reading };
}

/** A method that crashes only after a change of size shows a fault of that change. */
export function blameTable(failures: readonly Failure[]): Failure[] {
  const changeOf = ({ trial }: Failure): Performed => trial[trial[0].do === 'put' ? 1 : 0];
  const direct = failures.filter((failure) => failure.step === changeOf(failure));
  const later = failures.filter(
    (failure) => !direct.some(({ trial, method }) => trial === failure.trial || method === failure.method),
  );
  return [
    ...direct,
    ...later.map((failure) => {
      const call = callText(changeOf(failure));
      const { headline, sentence } = failure.fault;
      return {
        ...failure,
        method: changeOf(failure).name,
        fault: { headline: `after ${call}, ${headline}`, sentence: `After ${call}, ${sentence}` },
      };
    }),
  ];
}
