import { Differences } from '../../../check/differences.ts';
import { canTryMistakes, LINE_HEAD } from '../../../check/limits.ts';
import {
  causesOf,
  firstOfEach,
  type CheckOptions,
  type Fault,
  type FoundCause,
  type Judgement,
  type PrintedLine,
} from '../../../check/report.ts';
import { sameBoard, type Board } from '../../../engine/board.ts';
import { linesOfPrintout, printoutOf } from '../../../formats/printout.ts';
import { TABLE } from '../lesson.ts';
import { NARROW_ZEROS } from '../mistakes.ts';
import { printPretty, printRaw } from '../print.ts';
import { findBorderMistake } from './border.ts';
import type { Message } from './messages.ts';
import { parseTables } from './parse.ts';
import { isRightAbout, mayBeRight, rightMessage, searchCauses, searchFault } from './searches.ts';
import { follows, tablesIn, type PrintedTable } from './tables.ts';

// Wrong needs proof. What is neither proved wrong nor shown to be right is left unjudged.

/** With more different tables than this in an output, the earliest are forgotten and so nothing can be proved. */
const MOST_TABLES = 64;
const MOST_EXPLAINED = 8;

/** One table, each time in a row that it was printed, with the searches in it. */
interface Section {
  readonly board?: Board;
  readonly fromText: boolean;
  readonly tables: PrintedTable[];
  readonly messages: Message[];
  /** The messages that could be judged. */
  readonly answers: Message[];
  readonly causes: FoundCause[];
  fault?: Fault;
  /** What the table should have been. */
  right?: Board;
  /** It was held against something else. A lone table is only a start. */
  judged: boolean;
  /** No earlier table gives it, so nothing can be said of the change that led to it. */
  inDoubt?: boolean;
  countsFromOne?: boolean;
}

const newSection = (board: Board | undefined, fromText = true): Section => ({
  board,
  fromText,
  tables: [],
  messages: [],
  answers: [],
  causes: [],
  judged: false,
});

/** Every table that the text may hold, as far as it has been read. */
class KnownTables {
  /** The latest last. */
  boards: Board[] = [];
  /** Those that are more than a possible reading of some lines. Only these can show a later table to be right. */
  readonly certain = new WeakSet<Board>();
  /** False once one could not be read, or had to be forgotten. */
  complete = true;

  add({ board, otherReadings, lines }: PrintedTable): void {
    for (const each of board ? [...otherReadings, board] : otherReadings) {
      const same = this.boards.find((known) => sameBoard(known, each));
      if (each === board || (same && this.certain.has(same))) this.certain.add(each);
      this.boards = [...this.boards.filter((known) => known !== same), each];
    }
    if ((!board && lines.length > 1) || this.boards.length > MOST_TABLES) this.complete = false;
    this.boards = this.boards.slice(-MOST_TABLES);
  }
}

/** The table may have been changed, or replaced, since it was printed. */
const MAY_CHANGE =
  /expan|enlarg|shr[iau]nk|border|random|\bset|fill|init|construct|creat|clear|resiz|\bnew\b|second|other/i;

/** The text above a table proves nothing. But where it gives another size, or tells of a change that is not there, the table does not pass. */
function isDoubted({ said }: PrintedTable, board: Board, latest: Board | undefined): boolean {
  const text = said.join('\n');
  const sizes = [...text.matchAll(/(\d+) ?(?:[x×*,]|by|(?:rows?|, ?col)\D{1,9}) ?(\d+)/gi)];
  if (sizes.length > 0)
    return !sizes.some(([, rows, cols]) => Number(rows) === board.rows && Number(cols) === board.cols);
  return latest !== undefined && sameBoard(latest, board) && MAY_CHANGE.test(text);
}

function judgeTable(sections: Section[], known: KnownTables, table: PrintedTable): void {
  const { board, otherReadings } = table;
  const source =
    board && !isDoubted(table, board, known.boards.at(-1))
      ? known.boards.findLast((before) => known.certain.has(before) && follows(before, board))
      : undefined;
  const isExplained = [...otherReadings, board].some(
    (other) => other && known.boards.some((before) => follows(before, other)),
  );
  const mismatch =
    isExplained || table.maybeTyped || !known.complete
      ? undefined
      : findBorderMistake(table, known.boards.at(-1));
  const last = sections[sections.length - 1];
  const repeats = source && last.fromText && last.board && board && sameBoard(last.board, board);
  const section = repeats ? last : sections[sections.push(newSection(board)) - 1];
  section.inDoubt ??= !source && !mismatch && !table.fault && known.boards.length > 0;
  section.tables.push(table);
  section.fault ??= table.fault ?? mismatch?.fault;
  section.right ??= mismatch?.right;
  section.causes.push(...causesOf(table.narrowZeros ? [NARROW_ZEROS] : []), ...(mismatch?.causes ?? []));
  // Printing a table again says nothing about the doubtful change that led to it.
  section.judged ||= Boolean(section.fault || (source && !section.inDoubt));
  const earlier = source ?? mismatch?.fault.method?.board;
  const origin =
    section.judged &&
    earlier &&
    sections.findLast((each) => each !== section && each.board && sameBoard(each.board, earlier));
  if (origin && origin.fromText && !origin.inDoubt) origin.judged = true;
  known.add(table);
}

function judgeMessages(sections: readonly Section[], known: KnownTables): void {
  const all = sections.flatMap(({ board, messages }) =>
    board ? messages.map((message) => ({ board, message })) : [],
  );
  const holds = (board: Board, message: Message, first: number): boolean =>
    isRightAbout(board, message, message.target ?? message.likelyTarget, first);
  const rightFrom = (first: number): number =>
    all.filter(({ board, message }) => holds(board, message, first)).length;
  const first = rightFrom(1) > rightFrom(0) ? 1 : 0;
  for (const section of sections) {
    const { board, messages } = section;
    if (!board) continue;
    let explained = 0;
    for (const message of messages) {
      if (holds(board, message, first))
        section.countsFromOne ||= first === 1 && typeof message.hit === 'object';
      else if (
        !known.complete ||
        message.said?.some((line) => MAY_CHANGE.test(line)) ||
        mayBeRight([board, ...known.boards], message)
      )
        continue;
      else {
        section.fault ??= searchFault(board, message);
        if (explained++ < MOST_EXPLAINED) section.causes.push(...searchCauses(board, messages, message));
      }
      section.answers.push(message);
    }
  }
}

function toJudgement(section: Section, absent: string[]): Judgement {
  const { board, fault, answers, right = board } = section;
  // A search is judged even where the change that led to its table could not be.
  const tables = section.judged || !section.inDoubt ? section.tables : [];
  const printouts = tables.flatMap(({ kind }) =>
    right ? (kind === 'raw' ? printRaw : printPretty)(right) : [],
  );
  const differences = new Differences();
  if (section.countsFromOne) differences.add('counting from 1');
  for (const [index, { lines }] of fault ? [] : tables.entries()) {
    const rightLines = linesOfPrintout(printouts[index]);
    lines.forEach((printed, row) => differences.compare(printed, rightLines[row]));
  }
  const expected = (message: Message): string =>
    board && fault?.lines?.includes(message.printed.line)
      ? rightMessage(board, message)
      : message.printed.text;
  return {
    lesson: TABLE.id,
    noun: 'table',
    board,
    boardFromText: section.fromText && board !== undefined,
    lines: [...tables.flatMap(({ lines }) => lines), ...answers.map(({ printed }) => printed)],
    fault,
    differences: differences.found,
    absent: [...(section.fromText ? [] : ['the table']), ...absent],
    causes: firstOfEach(section.causes),
    causesUntried: board && !canTryMistakes(board),
    options: answers[0] && { target: answers[0].target ?? answers[0].likelyTarget },
    expected: { printouts: [...printouts, printoutOf(answers.length, (index) => expected(answers[index]))] },
  };
}

/** The searches that the output does not show. A message that names neither may be from either. */
function absentSearches(messages: readonly Message[]): string[] {
  const missing = (['first', 'last'] as const).filter(
    (end) => !messages.some((message) => message.end === end),
  );
  const unnamed = messages.filter(({ end }) => !end).length;
  return unnamed >= missing.length
    ? []
    : missing.map((end) => `the ${end === 'first' ? 'searchFirst' : 'searchLast'} message`);
}

export function judgeTables(lines: readonly PrintedLine[], given: CheckOptions): Judgement[] {
  const items = parseTables(lines);
  const known = new KnownTables();
  // A picture in other symbols may be the table, and then the given one is not.
  const drawsOwn = lines.some(
    ({ text }) => /^[^a-z\d]*$/i.test(text) && new Set(text.slice(0, LINE_HEAD).replace(/\s/g, '')).size > 1,
  );
  const sections = [newSection(drawsOwn ? undefined : given.board, false)];
  for (const [index, item] of items.entries()) {
    if (item.kind === 'message') sections[sections.length - 1].messages.push(item);
    else
      for (const table of tablesIn(item, known.boards.at(-1), items[index + 1]))
        judgeTable(sections, known, table);
  }
  // Searches above the first table are about that table.
  if (sections.length > 1) sections[1].messages.unshift(...sections[0].messages.splice(0));
  judgeMessages(sections, known);
  const judged = sections.filter((section) => section.judged || section.answers.length > 0);
  const absent = absentSearches(items.filter((item) => item.kind === 'message'));
  return judged.map((section, index) => toJudgement(section, index === judged.length - 1 ? absent : []));
}
