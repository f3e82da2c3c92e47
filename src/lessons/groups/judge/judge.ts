import { Differences } from '../../../check/differences.ts';
import { canTryMistakes } from '../../../check/limits.ts';
import { causesOf, type CheckOptions, type Judgement, type PrintedLine } from '../../../check/report.ts';
import { sameBoard } from '../../../engine/board.ts';
import { findGroups, type Groups } from '../../../engine/groups/label.ts';
import { memoLatest } from '../../../engine/memo.ts';
import { DEFAULT_ORDER } from '../../../engine/neighbours.ts';
import { printLine, printoutOf, wholeText } from '../../../formats/printout.ts';
import { boardFromRows, boardFromSlashes } from '../../../formats/rows.ts';
import { coordinate, describeOrder } from '../../../formats/words.ts';
import { GROUPS } from '../lesson.ts';
import { GROUP_STYLES, printAnswer, printBoard, printGroups, type GroupStyle } from '../print.ts';
import { findFillOrder } from './cellOrder.ts';
import { answerFault, listingFault } from './faults.ts';
import { fittingMistakes } from './fitting.ts';
import { parseGroups, type GroupsOutput, type PrintedGroup } from './parse.ts';
import { layoutFault, misprintFault, shapeFault } from './printedBoard.ts';

const styleOf = ({ lines }: PrintedGroup): GroupStyle =>
  /^[^(]*[{[]|\),/.test(lines[0].text.slice(0, 60)) ? 'braces' : 'sample';

function compareGroupLines(
  groups: Groups,
  listed: readonly PrintedGroup[],
  differences: Differences,
): string | undefined {
  const order = findFillOrder(
    groups,
    listed.map(({ cells }) => cells),
  );
  if (order !== DEFAULT_ORDER) {
    const explained = order ? `, as from a fill that tries ${describeOrder(order)}` : '';
    differences.add(`the order of cells within groups${explained}`);
  }
  for (const group of listed) {
    const { open, between, close } = GROUP_STYLES[styleOf(group)];
    const printed = { ...group.lines[0], text: group.lines.map(({ text }) => text).join('') };
    if (group.lines.length > 1) differences.add('line breaks');
    const cells = group.cells.map(coordinate);
    differences.compare(printed, `Group ${group.number}: ${open}${cells.join(between)}${close}`);
  }
  return order === DEFAULT_ORDER ? undefined : order;
}

function answerLine(groups: Groups, { count, size }: GroupsOutput['answers'][number]): string {
  if (!size) return `Number of groups is: ${groups.count}`;
  const whole = wholeText(printAnswer(groups, size.at)).trimEnd();
  return count === undefined ? whole.slice(whole.indexOf('size of')) : whole;
}

function judgeOutput(output: GroupsOutput, given: CheckOptions, label: typeof findGroups): Judgement | null {
  // A board that starts in the middle was cut off by the paste.
  const shown =
    output.board && (output.board.header || (output.board.rows[0].number ?? 0) === 0)
      ? output.board
      : undefined;
  const numbered = shown?.rows[0].number !== undefined;
  const boardLines: PrintedLine[] = shown
    ? [...(shown.header ? [shown.header] : []), ...shown.rows.map(({ printed }) => printed)]
    : [];
  const lines = [
    ...(output.stated ? [output.stated.printed] : []),
    ...boardLines,
    ...output.groups.flatMap((group) => group.lines),
    ...output.answers.map(({ printed }) => printed),
  ];
  const base = {
    lesson: GROUPS.id,
    lines,
    boardFromText: shown !== undefined || output.stated !== undefined,
    absent: [],
    differences: [],
    causes: [],
  } as const;
  const misshapen = shown && shapeFault(shown);
  if (misshapen) return { ...base, boardFromText: false, fault: misshapen };
  const printed = shown && boardFromRows(shown.rows.map(({ cells }) => cells));
  const stated = output.stated && boardFromSlashes(output.stated.rows);
  const board = printed ?? stated ?? given.board;
  if (!board) return null;
  if (shown && stated && !sameBoard(stated, board))
    return { ...base, board: stated, fault: misprintFault(stated, board, shown) };

  const groups = label(board, given.neighbours);
  const differences = new Differences();
  let fault = shown && layoutFault(board, shown, differences);
  if (!fault && output.groups.length > 0) fault = listingFault(groups, output.groups, differences);
  for (const answer of output.answers) {
    fault ??= answerFault(groups, answer);
    differences.compare(answer.printed, answerLine(groups, answer));
    if (answer.count === undefined || !answer.size) differences.add('leaving the count and the size apart');
  }
  const order =
    fault || output.groups.length === 0 ? undefined : compareGroupLines(groups, output.groups, differences);
  const tried = canTryMistakes(board);
  const asked = output.answers.find(({ size }) => size)?.size?.at;
  const absent = [
    !shown && 'the board',
    shown && !shown.header && (numbered ? "the board's header" : "the board's header and row numbers"),
    output.groups.length === 0 && groups.count > 0 && 'the list of groups',
    !output.answers.some(({ count }) => count !== undefined) && 'the count',
    !output.answers.some(({ size }) => size) && 'the size',
  ];
  return {
    ...base,
    board,
    fault,
    suggestion:
      order === undefined
        ? undefined
        : { options: { order }, offer: 'Switch to this order', taken: 'Gridwalk uses this order' },
    differences: differences.found,
    absent: absent.filter((part) => typeof part === 'string'),
    causes:
      fault && tried && !given.verdictOnly ? causesOf(fittingMistakes(board, given.neighbours, output)) : [],
    causesUntried: !tried,
    options: asked && { asked },
    expected: {
      printouts: [
        ...(output.stated ? [printLine(output.stated.printed.text)] : []),
        ...(shown ? [printBoard(board)] : []),
        ...(output.groups.length > 0 ? [printGroups(groups, DEFAULT_ORDER, styleOf(output.groups[0]))] : []),
        printoutOf(output.answers.length, (index) => answerLine(groups, output.answers[index])),
      ],
      remark: 'The order of cells within a group does not matter.',
    },
  };
}

export function judgeGroups(lines: readonly PrintedLine[], given: CheckOptions): Judgement[] {
  // Outputs that print no board share the given one, which is then labelled once.
  const label = memoLatest(findGroups);
  return parseGroups(lines).flatMap((output) => judgeOutput(output, given, label) ?? []);
}
