import type { Board } from '../../engine/board.ts';
import { findingGroups, type Groups } from '../../engine/groups/label.ts';
import { measuringGroups } from '../../engine/groups/query.ts';
import { DEFAULT_ORDER } from '../../engine/neighbours.ts';
import { mapping, type Work } from '../../engine/work.ts';
import {
  GROUP_STYLES,
  printAnswer,
  printBoard,
  printGroups,
  type GroupStyle,
} from '../../text/printGroups.ts';
import { printingLines, wholeText } from '../../text/printout.ts';
import { readingRows } from '../../text/rows.ts';
import { coordinate, counted, describeOrder } from '../../text/words.ts';
import { Differences } from '../differences.ts';
import { checkPrintedSize } from '../limits.ts';
import { causesOf, type Fault, type Given, type Judged, type Printed } from '../report.ts';
import { explainingOrder } from './cellOrder.ts';
import { answerFault, listingFault } from './faults.ts';
import { fittingModels } from './fitting.ts';
import {
  parsingGroups,
  splittingAtBoards,
  type GroupsRun,
  type PrintedBoard,
  type PrintedGroup,
} from './parse.ts';

const MOST_CELLS_MODELLED = 2 ** 19;

function shapeFault({ rows }: PrintedBoard): Fault | undefined {
  const headline = 'the board is printed wrongly';
  checkPrintedSize(rows);
  const odd = rows.find(({ cells }) => cells.length !== rows[0].cells.length);
  return (
    odd && {
      headline,
      sentence: `The row on line ${odd.printed.line} has ${counted(odd.cells.length, 'cell')}, but the first has ${rows[0].cells.length}.`,
    }
  );
}

/** Judges the header and the row numbers. Rows without numbers are only the program's input. */
function* layoutFault(
  board: Board,
  { header, rows }: PrintedBoard,
  differences: Differences,
): Work<Fault | undefined> {
  const [rightHeader, ...rightRows] = yield* printingLines(printBoard(board));
  const headline = 'the board is printed wrongly';
  if (header && header.text.replace(/\s/g, '') !== rightHeader.trim()) {
    return {
      headline,
      sentence: `The header on line ${header.line} should have one digit for each column, counted from 0: ${rightHeader.trim().slice(0, 30)}.`,
    };
  }
  if (header) differences.compare(header, rightHeader);
  for (const [index, { printed, number }] of rows.entries()) {
    if (number === undefined) continue;
    if (number !== index)
      return {
        headline,
        sentence: `The row on line ${printed.line} is numbered ${number}, but it is row ${index}.`,
      };
    differences.compare(printed, rightRows[index], 'punctuation');
  }
}

const styleOf = ({ lines }: PrintedGroup): GroupStyle =>
  /^[^(]*[{[]|\),/.test(lines[0].text.slice(0, 60)) ? 'braces' : 'sample';

function* comparingGroupLines(
  groups: Groups,
  listed: readonly PrintedGroup[],
  differences: Differences,
): Work<string | undefined> {
  const order = yield* explainingOrder(
    groups,
    listed.map(({ cells }) => cells),
  );
  if (order !== DEFAULT_ORDER) {
    const explained = order ? `, as from a fill that tries ${describeOrder(order)}` : '';
    differences.add(`the order of cells within groups${explained}`);
  }
  for (const [index, group] of listed.entries()) {
    const { open, between, close } = GROUP_STYLES[styleOf(group)];
    const printed = { ...group.lines[0], text: group.lines.map(({ text }) => text).join('') };
    if (group.lines.length > 1) differences.add('line breaks');
    const cells = yield* mapping(group.cells, coordinate);
    differences.compare(printed, `Group ${group.number}: ${open}${cells.join(between)}${close}`);
    if (index % 512 === 0) yield index / listed.length;
  }
  return order === DEFAULT_ORDER ? undefined : order;
}

function answerLine(groups: Groups, { count, size }: GroupsRun['answers'][number]): string {
  if (!size) return `Number of groups is: ${groups.count}`;
  const whole = wholeText(printAnswer(groups, size.at)).trimEnd();
  return count === undefined ? whole.slice(whole.indexOf('size of')) : whole;
}

/** Runs that print no board share the given one, which is labelled once. */
function createLabeller({ board: given, neighbours }: Given): (board: Board) => Work<Groups> {
  let ofGiven: Groups | undefined;
  return function* labelling(board) {
    if (ofGiven?.board === board) return ofGiven;
    const groups = yield* findingGroups(board, neighbours);
    yield* measuringGroups(groups);
    if (board === given) ofGiven = groups;
    return groups;
  };
}

function* judgingRun(
  run: GroupsRun,
  given: Given,
  labelling: (board: Board) => Work<Groups>,
): Work<Judged | null> {
  // A board that starts in the middle was cut off by the paste.
  const shown =
    run.board && (run.board.header || (run.board.rows[0].number ?? 0) === 0) ? run.board : undefined;
  const numbered = shown?.rows[0].number !== undefined;
  const boardLines: Printed[] = shown
    ? [...(shown.header ? [shown.header] : []), ...shown.rows.map(({ printed }) => printed)]
    : [];
  const lines = [
    ...boardLines,
    ...run.groups.flatMap((group) => group.lines),
    ...run.answers.map(({ printed }) => printed),
  ];
  const base = {
    lesson: 'groups',
    lines,
    boardFromText: shown !== undefined,
    absent: [],
    differences: [],
    causes: [],
  } as const;
  const misshapen = shown && shapeFault(shown);
  if (misshapen) return { ...base, boardFromText: false, fault: misshapen };
  const board = shown ? yield* readingRows(shown.rows.map(({ cells }) => cells)) : given.board;
  if (!board) return null;

  const groups = yield* labelling(board);
  const differences = new Differences();
  let fault = shown && (yield* layoutFault(board, shown, differences));
  if (!fault && run.groups.length > 0) fault = yield* listingFault(groups, run.groups, differences);
  for (const [index, answer] of run.answers.entries()) {
    fault ??= answerFault(groups, answer);
    differences.compare(answer.printed, answerLine(groups, answer));
    if (answer.count === undefined || !answer.size) differences.add('leaving the count and the size apart');
    if (index % 512 === 511) yield 1;
  }
  const order =
    fault || run.groups.length === 0
      ? undefined
      : yield* comparingGroupLines(groups, run.groups, differences);
  const modelled = board.rows * board.cols <= MOST_CELLS_MODELLED;
  const absent = [
    !shown && 'the board',
    shown && !shown.header && (numbered ? "the board's header" : "the board's header and row numbers"),
    run.groups.length === 0 && groups.count > 0 && 'the list of groups',
    !run.answers.some(({ count }) => count !== undefined) && 'the count',
    !run.answers.some(({ size }) => size) && 'the size',
  ];
  return {
    ...base,
    board,
    fault,
    order,
    differences: differences.found,
    absent: absent.filter((part) => typeof part === 'string'),
    causes:
      fault && modelled && !given.verdictOnly
        ? causesOf(yield* fittingModels(board, given.neighbours, run))
        : [],
    causesUntried: !modelled,
    asked: run.answers.find(({ size }) => size)?.size?.at,
    expected: !modelled
      ? undefined
      : () =>
          (shown ? wholeText(printBoard(board)) : '') +
          (run.groups.length > 0
            ? wholeText(printGroups(groups, DEFAULT_ORDER, styleOf(run.groups[0])))
            : '') +
          run.answers.map((answer) => `${answerLine(groups, answer)}\n`).join(''),
  };
}

export function* judgingGroups(lines: readonly Printed[], given: Given): Work<Judged[]> {
  const judged = [];
  const labelling = createLabeller(given);
  for (const run of yield* parsingGroups(lines)) {
    const one = yield* judgingRun(run, given, labelling);
    if (one) judged.push(one);
  }
  return judged;
}

/** The last board printed, for a program that crashed before it said anything about it. */
export function* lastPrintedBoard(lines: readonly Printed[]): Work<Board | undefined> {
  const shown = (yield* splittingAtBoards(lines)).at(-1)?.board;
  return shown && !shapeFault(shown) ? yield* readingRows(shown.rows.map(({ cells }) => cells)) : undefined;
}
