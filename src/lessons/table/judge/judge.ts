import { Differences } from '../../../check/differences.ts';
import { boardFromDigits, readDigitRow, type DigitRow } from '../../../check/digitRows.ts';
import { canTryMistakes } from '../../../check/limits.ts';
import {
  causesOf,
  type CheckOptions,
  type Fault,
  type Judgement,
  type PrintedLine,
} from '../../../check/report.ts';
import { cellAt, sameBoard, type Board } from '../../../engine/board.ts';
import { onBoard, samePosition, sameSize, type Position } from '../../../engine/geometry.ts';
import { search } from '../../../engine/table.ts';
import { linesOfPrintout, printLine, type Printout } from '../../../formats/printout.ts';
import { counted, rowAndColumn } from '../../../formats/words.ts';
import { eventsOf } from '../../../run/run.ts';
import { CONTENTS_LOST } from '../causes.ts';
import { TABLE } from '../lesson.ts';
import { NARROW_ZEROS, TABLE_MISTAKES, type TableMistake } from '../mistakes.ts';
import { printPretty, printRaw, searchMessage } from '../print.ts';
import { runSearch } from '../program.ts';
import type { Message } from './messages.ts';
import { parseTables } from './parse.ts';
import { readPretty, type Pretty } from './pretty.ts';
import { follows, mismatchOf } from './sequence.ts';
import { splitJoinedTables } from './split.ts';

/** One table, each time it was printed, with the searches in it. */
interface TableSection {
  readonly board?: Board;
  readonly fromText: boolean;
  readonly lines: PrintedLine[];
  readonly expected: Printout[];
  readonly differences: Differences;
  readonly messages: Message[];
  readonly mistakes: TableMistake[];
  fault?: Fault;
  /** Something in it was held against something else. A lone table is only a start. */
  judged: boolean;
  /** A table in it could not be read, so nothing says what the next one should follow from. */
  lostTrack?: boolean;
}

const newSection = (board: Board | undefined, fromText: boolean): TableSection => ({
  board,
  fromText,
  lines: [],
  expected: [],
  differences: new Differences(),
  messages: [],
  mistakes: [],
  judged: false,
});

function messageFault(
  board: Board,
  { end = 'first', target, hit }: Message,
  right: Position | null,
): Fault | undefined {
  if (samePosition(hit, right)) return;
  const cells = [hit, right].filter((at) => at !== null).filter((at) => onBoard(board, at));
  const headline = `the search for ${target} is wrong`;
  if (!hit)
    return {
      headline,
      cells,
      sentence: `You say that ${target} is not in the table, but it is at ${right && rowAndColumn(right)}.`,
    };
  const truth = right ? `it is at ${rowAndColumn(right)}` : `the table has no ${target}`;
  const there =
    onBoard(board, hit) && cellAt(board, hit) !== target ? `, which holds ${cellAt(board, hit)}` : '';
  return {
    headline,
    cells,
    sentence: `You give the ${end} ${target} at ${rowAndColumn(hit)}${there}, but ${truth}.`,
  };
}

/** Each search is its own method, so a mistake may explain one and not the other. */
function searchMistakes(
  board: Board,
  messages: readonly Message[],
  { end, target }: Message,
): TableMistake[] {
  const printed = messages.flatMap((message) =>
    message.end === end && message.target === target && message.hit ? rowAndColumn(message.hit) : [],
  );
  const places = [...new Set(printed)].join(';');
  if (!end || places === '' || !canTryMistakes(board)) return [];
  const placesWith = (mistake: TableMistake): string =>
    eventsOf(runSearch(board, end, target, mistake), 'print')
      .flatMap(({ cell }) => (cell ? rowAndColumn(cell) : []))
      .join(';');
  return TABLE_MISTAKES.filter(
    (mistake) => mistake.algorithms.includes(`search-${end}`) && placesWith(mistake) === places,
  );
}

function toJudgement(section: TableSection): Judgement {
  const { board, messages, mistakes, differences, expected } = section;
  const hits = new Map<string, Position | null>();
  const explained = new Set<string>();
  for (const message of messages) {
    if (!board) break;
    const { end = 'first', target } = message;
    const key = `${end} ${target}`;
    if (!hits.has(key)) hits.set(key, search(board, end, target));
    const right = hits.get(key) ?? null;
    const fault = messageFault(board, message, right);
    section.fault ??= fault;
    section.lines.push(message.printed);
    expected.push(printLine(fault ? searchMessage(end, target, right) : message.printed.text));
    if (fault && explained.size < 8 && !explained.has(key)) {
      explained.add(key);
      mistakes.push(...searchMistakes(board, messages, message));
    }
  }
  return {
    lesson: TABLE.id,
    noun: 'table',
    board,
    boardFromText: section.fromText && board !== undefined,
    lines: section.lines,
    fault: section.fault,
    differences: differences.found,
    absent: section.fromText ? [] : ['the table'],
    causes: causesOf(mistakes),
    causesUntried: board && !canTryMistakes(board),
    options: messages[0] && { target: messages[0].target },
    expected: { printouts: expected },
  };
}

class TableJudge {
  readonly sections: TableSection[];

  constructor(given: CheckOptions) {
    this.sections = [newSection(given.board, false)];
  }

  get current(): TableSection {
    return this.sections[this.sections.length - 1];
  }

  get before(): Board | undefined {
    return this.current.fromText && !this.current.lostTrack ? this.current.board : undefined;
  }

  table(
    lines: PrintedLine[],
    { board, fault, narrowZeros }: Pretty,
    form: 'raw' | 'pretty',
    heading: string,
    afterRaw: boolean,
  ): void {
    const { before } = this;
    const context = {
      line: lines[0].line,
      prettyOfRaw: form === 'pretty' && afterRaw,
      headed: heading !== '',
      announcedAsNew: /\b(?:new (?:table|maze)|construct|init|random)/i.test(heading),
    };
    const fits = before && board && follows(before, board);
    const mismatch = before && board && !fits ? mismatchOf(before, board, context) : null;
    if (fits || mismatch) this.current.judged = true;
    if (!before || (board && !sameBoard(before, board))) this.sections.push(newSection(board, true));
    // Zeros that are then filled were a new table, and not a resize that lost its contents.
    const emptied = this.sections.at(-2);
    if (
      before &&
      board &&
      !fits &&
      !mismatch &&
      sameSize(before, board) &&
      emptied?.mistakes.some(({ cause }) => cause === CONTENTS_LOST)
    )
      emptied.judged = false;
    const section = this.current;
    section.judged ||= Boolean(fits || mismatch || fault);
    section.lostTrack = !board;
    section.fault ??= fault ?? mismatch?.fault;
    section.mistakes.push(...(narrowZeros ? [NARROW_ZEROS] : []), ...(mismatch?.mistakes ?? []));
    const right = mismatch?.right ?? board ?? before;
    const printout = right && (form === 'raw' ? printRaw : printPretty)(right);
    const rightLines = printout && !section.fault ? linesOfPrintout(printout) : [];
    lines.forEach((printed, index) => {
      section.lines.push(printed);
      if (!section.fault) section.differences.compare(printed, rightLines[index]);
    });
    if (printout) section.expected.push(printout);
  }

  raw(rows: DigitRow[], heading: string): void {
    const board = boardFromDigits(rows);
    const [{ printed, cells }] = rows;
    const { before, current } = this;
    if (
      before &&
      board &&
      rows.length === 1 &&
      before.rows > 1 &&
      current.lines.at(-1)?.line === printed.line - 1 &&
      readDigitRow(current.lines[current.lines.length - 1]) &&
      !follows(before, board)
    ) {
      const sentence = `The row on line ${printed.line} has ${counted(cells.length, 'cell')}, but those above it have ${before.cols}.`;
      this.table(
        [printed],
        { fault: { headline: 'the rows differ in length', sentence } },
        'raw',
        heading,
        false,
      );
    } else if (board)
      this.table(
        rows.map(({ printed }) => printed),
        { board },
        'raw',
        heading,
        false,
      );
    // Searches after a table of other values cannot be judged; a lone number is just typed input.
    else if (rows.length > 1) this.sections.push(newSection(undefined, true));
  }

  message(message: Message): void {
    this.current.messages.push(message);
    this.current.judged ||= this.current.board !== undefined;
  }
}

export function judgeTables(lines: readonly PrintedLine[], given: CheckOptions): Judgement[] {
  const items = parseTables(lines);
  const judge = new TableJudge(given);
  for (const [index, item] of items.entries()) {
    if (item.kind === 'message') judge.message(item);
    else if (item.kind === 'raw')
      for (const rows of splitJoinedTables(item.rows, judge.before, items.slice(index + 1, index + 5)))
        judge.raw(rows, item.heading);
    else
      judge.table(
        item.lines,
        readPretty(item.lines, judge.before),
        'pretty',
        item.heading,
        items[index - 1]?.kind === 'raw',
      );
  }
  return judge.sections.filter(({ judged }) => judged).map(toJudgement);
}
