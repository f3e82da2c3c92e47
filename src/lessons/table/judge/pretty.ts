import { boardFromDigits } from '../../../check/digitRows.ts';
import type { Fault, PrintedLine } from '../../../check/report.ts';
import { cellAt, type Board } from '../../../engine/board.ts';
import { counted } from '../../../formats/words.ts';

const DIGITS: Partial<Record<string, string>> = { '  ': '0', ' ': '0', '* ': '1', '. ': '2' };

export interface Pretty {
  /** What the table shows, if that can be told. */
  readonly board?: Board;
  readonly fault?: Fault;
  /** It is just what one space for a 0 gives. */
  readonly narrowZeros?: boolean;
}

const plain = ({ text }: PrintedLine): string => text.trim().replaceAll('\u00a0', ' ');
const innerOf = (printed: PrintedLine): string => plain(printed).slice(1, -1);

const digitsIn = (printed: PrintedLine, cell: RegExp): string =>
  innerOf(printed).replace(cell, (text) => DIGITS[text] ?? '?');

function decode(rows: readonly PrintedLine[], cols: number, cell: RegExp): Board | undefined {
  const decoded = rows.map((printed) => ({ printed, cells: digitsIn(printed, cell) }));
  if (decoded.length === 0 || decoded.some(({ cells }) => cells.length !== cols)) return;
  return boardFromDigits(decoded) ?? undefined;
}

/** Whether the rows show `board` with cells of another width, or with a margin. */
function showsEvenly(rows: readonly PrintedLine[], board: Board): boolean {
  const spelled = (row: number, gap: number): string =>
    Array.from({ length: board.cols }, (_, col) => ' *.'[cellAt(board, { col, row })]).join(' '.repeat(gap));
  const fits = (gap: number, margin: string): boolean =>
    rows.every(
      (printed, row) =>
        innerOf(printed).length >= board.cols &&
        innerOf(printed).trimEnd() === (margin + spelled(row, gap)).trimEnd(),
    );
  return rows.length === board.rows && [0, 1, 2].some((gap) => fits(gap, '') || fits(gap, ' '));
}

/** Only a table whose lines differ in width is at fault. Any other that cannot be read is left unjudged. */
export function readPretty(lines: readonly PrintedLine[], before?: Board): Pretty {
  const [top, bottom] = [lines[0], lines[lines.length - 1]];
  const rows = lines.slice(1, -1);
  const framed = [top, bottom].every((edge) => /^\+[- ]+\+$/.test(plain(edge)));
  if (rows.length === 0 || !framed || rows.some((row) => /[^ *.]/.test(innerOf(row)))) return {};
  const width = plain(top).length;
  const odd = lines.find((printed) => plain(printed).length !== width || !/[|+]$/.test(plain(printed)));
  const cols = (width - 2) / 2;
  if (!odd)
    return {
      board: decode(rows, cols, /..?/g) ?? (before && showsEvenly(rows, before) ? before : undefined),
    };
  const board = plain(top) === plain(bottom) ? decode(rows, cols, /[*.] |./g) : undefined;
  const row = rows.indexOf(odd);
  return {
    board,
    narrowZeros: board !== undefined,
    fault: {
      headline: "the pretty table's columns do not line up",
      sentence: `Line ${odd.line} is ${counted(plain(odd).length, 'character')} wide, but the table's top edge is ${width}.`,
      cells: row < 0 || !board ? [] : Array.from({ length: cols }, (_, col) => ({ col, row })),
      lines: [odd.line],
      method: { settings: { algorithm: 'pretty' } },
    },
  };
}
