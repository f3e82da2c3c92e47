import { Differences } from '../../../check/differences.ts';
import { boardFromDigits } from '../../../check/digitRows.ts';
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
import { findMismatch, givesAsStated } from './changes.ts';
import type { Message } from './messages.ts';
import { parseTables, type Item } from './parse.ts';
import { isRightAbout, mayBeRight, rightMessage, searchCauses, searchFault } from './searches.ts';
import { hintsAtChange, readStatement } from './statement.ts';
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
  /** False once one could not be read, or had to be forgotten. */
  complete = true;

  add({ board, otherReadings, lines }: PrintedTable): void {
    for (const each of board ? [...otherReadings, board] : otherReadings)
      this.boards = [...this.boards.filter((known) => !sameBoard(known, each)), each];
    if ((!board && lines.length > 1) || this.boards.length > MOST_TABLES) this.complete = false;
    this.boards = this.boards.slice(-MOST_TABLES);
  }
}

function judgeTable(
  sections: Section[],
  known: KnownTables,
  table: PrintedTable,
  next: Item | undefined,
): void {
  const { board, otherReadings, said } = table;
  const statement = readStatement(said, known.boards);
  const gives = (before: Board, after: Board): boolean =>
    statement ? givesAsStated(statement, before, after) : follows(before, after);
  const source = board && known.boards.findLast((before) => gives(before, board));
  // A heading may stand above the table as it was, with the changed one straight after it.
  const following =
    statement && next?.kind === 'raw' && !hintsAtChange(next.said) ? boardFromDigits(next.rows) : null;
  const excused = [...otherReadings, following].some(
    (other) => other && known.boards.some((before) => gives(before, other)),
  );
  const mismatch =
    source || excused || table.maybeTyped || !known.complete
      ? undefined
      : findMismatch(table, statement, known.boards);
  const last = sections[sections.length - 1];
  const repeats =
    board && last.fromText && last.board && sameBoard(last.board, board) && (source || !statement);
  const section = repeats ? last : sections[sections.push(newSection(board)) - 1];
  section.tables.push(table);
  section.fault ??= table.fault ?? mismatch?.fault;
  section.right ??= mismatch?.right;
  section.causes.push(...causesOf(table.narrowZeros ? [NARROW_ZEROS] : []), ...(mismatch?.causes ?? []));
  // Printing a table again says nothing about the doubtful change that led to it.
  section.judged ||= Boolean(
    section.fault || (source && !(repeats && readStatement(section.tables[0].said, []))),
  );
  const origin = (section.judged ? sections : []).findLast(
    (each) =>
      each !== section &&
      each.board &&
      sameBoard(each.board, source ?? mismatch?.fault.method?.board ?? section.board ?? each.board),
  );
  if (origin?.fromText && !readStatement(origin.tables[0].said, [])) origin.judged = true;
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
      // The table may have changed since it was printed.
      else if (
        !known.complete ||
        hintsAtChange(message.said ?? []) ||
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
  const tables = section.judged || !readStatement(section.tables[0]?.said ?? [], []) ? section.tables : [];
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
        judgeTable(sections, known, table, items[index + 1]);
  }
  // Searches above the first table are about that table.
  if (sections.length > 1) sections[1].messages.unshift(...sections[0].messages.splice(0));
  judgeMessages(sections, known);
  const judged = sections.filter((section) => section.judged || section.answers.length > 0);
  const absent = absentSearches(items.filter((item) => item.kind === 'message'));
  return judged.map((section, index) => toJudgement(section, index === judged.length - 1 ? absent : []));
}
