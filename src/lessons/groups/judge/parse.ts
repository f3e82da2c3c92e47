import { LINE_HEAD, MOST_BOARDS } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import type { Position } from '../../../engine/geometry.ts';

export interface PrintedBoard {
  readonly header?: PrintedLine;
  readonly rows: { readonly printed: PrintedLine; readonly number?: number; readonly cells: string }[];
}

export interface PrintedGroup {
  /** More than one if the group goes on over several lines. */
  readonly lines: PrintedLine[];
  readonly number: number;
  cells: Position[];
  /** A number that belongs to no cell, and is not the group's size. */
  stray?: string;
}

export interface PrintedAnswer {
  readonly printed: PrintedLine;
  readonly count?: number;
  readonly size?: { readonly at: Position; readonly value: number };
}

/** What a program said about one board. */
export interface GroupsOutput {
  board?: PrintedBoard;
  /** The board that the test program says it gave. */
  stated?: { readonly printed: PrintedLine; readonly rows: string };
  readonly groups: PrintedGroup[];
  readonly answers: PrintedAnswer[];
}

/** What Gridwalk's own Main.java prints before it makes a FindGroup. */
const STATED = /^Given as (?:String|boolean\[\]\[\]): (?!.*\/\/)([X_][X_/]*)(?<!\/)\s*$/;
const GROUP = /^\s*group\s*(?:[#[(]\s*)?(\d+)\s*[\])]?/i;
const CONTINUED = /^[-\s\d,;()[\]{}]+$/;
const CELL = /(?<!\d)(-?\d{1,9})(?:\s{0,9}[,;]\s{0,9}|\]\[|\s{1,9})(-?\d{1,9})(?!\d)/g;
const COUNT =
  /(?:number of groups?|num ?groups|group count|count of groups|total groups|^\s*groups(?=\s*[:=]))\D{0,30}?(-?\d+)|^\D*(?<![-\d])(-?\d+) groups?\b(?!:)/i;
/** As in "Number of groups in board 2 is": that number is no answer. */
const BOARD_NAME = /\b(?:board|grid|test|case) ?#?\d+/gi;
const SIZE = /size ?(?:of |at |group)\D{0,30}?(-?\d+)[\s,]{1,9}(?:row )?(-?\d+)\D{1,20}?(-?\d+)/i;
const NUMBERED_ROW = /^\s*(\d{1,4})(?:\s*[:|)]|\.?\s)([X_.\-\s]+)$/i;

/** Not "Group 1 has 8 cells" or "Group 1 size: 8", which list nothing. */
const isGroupLine = (head: string): boolean =>
  GROUP.test(head) && !/^\D*\d+\W+(?:has|is|of|size)\b[^,]*$/i.test(head);

export const speaksOfGroups = ({ text }: PrintedLine): boolean => {
  const head = text.slice(0, LINE_HEAD);
  return (
    STATED.test(text) || isGroupLine(head) || COUNT.test(head) || (/group/i.test(head) && SIZE.test(head))
  );
};

function readRow(printed: PrintedLine): PrintedBoard['rows'][number] | null {
  const text = printed.text.trim();
  const [, number, cells = /^[X_\s]+$/i.test(text) ? text : ''] =
    (/^\d{1,4}\s{0,9}\S/.test(text) && NUMBERED_ROW.exec(text)) || [];
  if (cells === '') return null;
  return {
    printed,
    number: number === undefined ? undefined : Number(number),
    cells: cells.replace(/\s/g, '').replace(/[.-]/g, '_'),
  };
}

function readCells(group: PrintedGroup): void {
  const body = group.lines
    .map(({ text }) => text)
    .join('')
    .replace(GROUP, '');
  const [sizeText = '', size] =
    /size\W{0,3}(\d+)|\b(\d{1,9}) (?:cells?|squares?)/i.exec(body)?.filter(Boolean) ?? [];
  const listed = body.replace(sizeText, '').replace(/\b[xy]=/g, '');
  for (const [, col, row] of listed.matchAll(CELL)) group.cells.push({ col: Number(col), row: Number(row) });
  let numbers = 0;
  for (const number = /\d+/g; number.test(listed);) numbers++;
  group.stray =
    size && Number(size) !== group.cells.length
      ? size
      : numbers === 2 * group.cells.length
        ? undefined
        : /\d+/.exec(listed.replace(CELL, ''))?.[0];
}

const hasClaims = (output: GroupsOutput): boolean => output.groups.length + output.answers.length > 0;

/** Gives each board the claims next to it: those after it, unless the program prints its board last. */
function paired(outputs: GroupsOutput[]): GroupsOutput[] {
  const [first, second] = outputs;
  if (outputs.some(({ stated }) => stated))
    return outputs.filter((output) => output.stated ?? hasClaims(output));
  if (first.board || !second?.board) return outputs.filter(hasClaims);
  if (hasClaims(first) && !hasClaims(outputs[outputs.length - 1])) {
    return outputs
      .slice(1)
      .map(({ board }, index) => ({ ...outputs[index], board }))
      .filter(hasClaims);
  }
  const merged = {
    board: second.board,
    groups: [...first.groups, ...second.groups],
    answers: [...first.answers, ...second.answers],
  };
  // Claims above the first board that cannot be its own are the end of a output whose board scrolled away.
  const scrolledAway =
    (first.groups.length > 0 && second.groups.length > 0) ||
    (first.answers.length > 0 && second.answers.length > 0);
  return [scrolledAway ? second : merged, ...outputs.slice(2)].filter(hasClaims);
}

/** One output for the lines above the first board, and one for each board with the lines below it. */
export function splitAtBoards(lines: readonly PrintedLine[]): GroupsOutput[] {
  let output: GroupsOutput = { groups: [], answers: [] };
  const outputs = [output];
  for (const [index, printed] of lines.entries()) {
    const head = printed.text.slice(0, LINE_HEAD);
    const before = lines[index - 1] as PrintedLine | undefined;
    const lastGroup = output.groups.at(-1);
    const row = readRow(printed);
    const [, rows] = STATED.exec(printed.text) ?? [];
    if (rows) {
      outputs.push((output = { stated: { printed, rows }, groups: [], answers: [] }));
    } else if (row) {
      const above = output.board?.rows.at(-1);
      const goesOn =
        above &&
        above.printed === before &&
        (row.number === undefined
          ? printed.line === before.line + 1
          : row.number > (above.number ?? Infinity) || (row.number === 0 && (above.number ?? 0) % 10 === 9));
      if (!goesOn && outputs.length > MOST_BOARDS) break;
      if (!goesOn) {
        const header =
          before && /^[\d\s]+$/.test(before.text) && row.number !== undefined ? before : undefined;
        if (output.stated && !output.board) output.board = { header, rows: [] };
        else outputs.push((output = { board: { header, rows: [] }, groups: [], answers: [] }));
      }
      output.board?.rows.push(row);
    } else if (isGroupLine(head)) {
      output.groups.push({ lines: [printed], number: Number(GROUP.exec(head)?.[1]), cells: [] });
    } else if (
      lastGroup &&
      lastGroup.lines.at(-1) === before &&
      /[,()[\]{}]/.test(head) &&
      CONTINUED.test(printed.text)
    ) {
      lastGroup.lines.push(printed);
    } else {
      const said = head.replace(BOARD_NAME, '');
      const [count, size] = [COUNT.exec(said), /row \d+\W+col/i.test(said) ? null : SIZE.exec(said)];
      if (!count && !size) continue;
      output.answers.push({
        printed,
        count: count ? Number(count[1] ?? count[2]) : undefined,
        size: size
          ? { at: { col: Number(size[1]), row: Number(size[2]) }, value: Number(size[3]) }
          : undefined,
      });
    }
  }
  return outputs;
}

export function parseGroups(lines: readonly PrintedLine[]): GroupsOutput[] {
  const outputs = splitAtBoards(lines);
  for (const { groups } of outputs) groups.forEach(readCells);
  return paired(outputs);
}
