import { Differences } from '../../../check/differences.ts';
import type { Fault } from '../../../check/report.ts';
import { readTranscript } from '../../../check/transcript.ts';
import { cellAt, sameBoard, type Board } from '../../../engine/board.ts';
import { positionAt, sameSize } from '../../../engine/geometry.ts';
import type { Groups } from '../../../engine/groups/label.ts';
import { boardFromRows } from '../../../formats/rows.ts';
import { coordinate, describeSize } from '../../../formats/words.ts';
import { listingFault } from '../../../lessons/groups/judge/faults.ts';
import { parseGroups, splitAtBoards, type PrintedBoard } from '../../../lessons/groups/judge/parse.ts';
import { layoutFault, shapeFault } from '../../../lessons/groups/judge/printedBoard.ts';
import { cellCount } from '../../plan.ts';
import type { Performed } from '../../recording/cases.ts';
import type { Ruling } from '../exercise.ts';

// What printBoard and printGroups print, read and compared as Check does, and then held to the stated form.

/** Beyond this, the row numbers grow wider, and the assignment does not say what the header does then. */
const MOST_ALIGNED_ROWS = 10;

const fault = (method: string, what: string, told = what): Fault => ({
  headline: `${method} ${what}`,
  sentence: `${method}() ${told}.`,
});

const within = (method: string, found: Fault): Fault => ({
  ...found,
  headline: `${method}: ${found.headline}`,
});

const tooLong = ({ name }: Performed): Ruling => ({
  skipped: `${name} prints more than is kept. Take out its debug prints.`,
});

/** Debug prints are the lines with words in them that do not start like a group's. */
const withoutDebugPrints = (text: string): string =>
  text
    .split('\n')
    .filter((line) => /^\s*group\W*\d/i.test(line) || !/[a-z]{2}/i.test(line.replace(/x/gi, '')))
    .join('\n');

export function judgeListing(step: Performed, groups: Groups): Ruling {
  if (step.clipped) return tooLong(step);
  const listing = withoutDebugPrints(step.printed).replace(/^.*[X_].*$/gm, (line) =>
    /group/i.test(line) ? line : '',
  );
  const listed = parseGroups(readTranscript(listing)).flatMap((output) => output.groups);
  if (listed.length === 0)
    return groups.count === 0
      ? 'passed'
      : /\d\D{1,9}\d/.test(step.printed)
        ? fault(step.name, 'prints another form', 'prints no lines like "Group 1: {(0,0), (1,0)}"')
        : fault(step.name, 'lists no group', `lists no group, but the board has ${groups.count}`);
  const found = listingFault(groups, listed, new Differences());
  const sharesLine = found
    ? /group\W*1\b.*group\W*2\b/i.test(listing)
    : listed.some(({ lines }, index) => lines[0].line === listed[index - 1]?.lines.at(-1)?.line);
  if (sharesLine) return fault(step.name, 'puts two groups on one line');
  return found ? within(step.name, found) : 'passed';
}

function otherBoard(shown: Board, board: Board): Fault {
  const headline = 'printBoard shows another board';
  if (!sameSize(shown, board)) return { headline, sentence: `printBoard() shows ${describeSize(shown)}.` };
  const cells = Array.from({ length: cellCount(board) }, (_, index) => positionAt(board, index)).filter(
    (at) => cellAt(shown, at) !== cellAt(board, at),
  );
  const state = cellAt(shown, cells[0]) ? 'occupied, but it is empty' : 'empty, but it is occupied';
  return { headline, sentence: `printBoard() shows ${coordinate(cells[0])} as ${state}.`, cells };
}

/** Where a terminal shows the last `count` characters of a line that are not spaces. */
function columnsOf(text: string, count: number): number[] {
  const shown = [...text].reduce(
    (line, next) => (next === '\t' ? line.padEnd((line.length | 7) + 1) : line + next),
    '',
  );
  return [...shown.matchAll(/\S/g)].map(({ index }) => index).slice(-count);
}

function formFault({ header, rows }: PrintedBoard, { cols }: Board): Fault | undefined {
  if (!header)
    return fault('printBoard', 'leaves out the header', "leaves out the board's header or its row numbers");
  const odd = rows
    .map(({ printed }) => /[^X_]/.exec(printed.text.replace(/\s/g, '').slice(-cols))?.[0])
    .find(Boolean);
  if (odd)
    return fault(
      'printBoard',
      'uses another symbol',
      `prints "${odd}" for a cell, where the assignment asks for X or _`,
    );
  const above = columnsOf(header.text, cols).join();
  if (
    rows.length <= MOST_ALIGNED_ROWS &&
    rows.some(({ printed }) => columnsOf(printed.text, cols).join() !== above)
  )
    return fault(
      'printBoard',
      'misplaces the header',
      'prints a header whose numbers do not stand above their columns',
    );
}

export function judgeBoard(step: Performed, board: Board): Ruling {
  if (step.clipped) return tooLong(step);
  if (step.printed.trim() === '') return fault(step.name, 'prints nothing');
  const shown = splitAtBoards(readTranscript(withoutDebugPrints(step.printed))).find(
    (output) => output.board,
  )?.board;
  if (!shown)
    return /^\W*row\W*\d+\W+[X_]/im.test(step.printed)
      ? { skipped: 'printBoard names its rows in words that could not be read.' }
      : fault(step.name, 'prints another form', 'prints no numbered rows of X and _');
  const misshapen = shapeFault(shown);
  if (misshapen) return within(step.name, misshapen);
  const printed = boardFromRows(shown.rows.map(({ cells }) => cells));
  if (!sameBoard(printed, board)) return otherBoard(printed, board);
  const misnumbered = layoutFault(board, shown, new Differences());
  return misnumbered ? within(step.name, misnumbered) : (formFault(shown, board) ?? 'passed');
}
