import { rowOf, type Board } from '../engine/board.ts';
import { printoutOf, spellRow, type Printout } from './printout.ts';

export interface ExportForm {
  readonly label: string;
  readonly fileName: string;
  /** False if this form has no symbol for a border cell (a 2), and writes it as empty. */
  readonly holdsBorders: boolean;
  print(board: Board): Printout;
}

const digits = (board: Board, row: number, separator: string, maxWidth: number): string =>
  spellRow(
    board,
    row,
    ['0', '1', '2'].map((digit) => digit + separator),
    maxWidth,
  ).slice(0, -separator.length);

const booleans = (board: Board, row: number, maxWidth: number): string =>
  Array.from(rowOf(board, row).subarray(0, Math.min(board.cols, maxWidth)), (cell) => cell === 1).join(', ');

/** One row a line, separated by commas, between a first and a last line. */
function listed(
  board: Board,
  first: string,
  rowAt: (row: number, maxWidth: number) => string,
  last: string,
): Printout {
  return printoutOf(board.rows + 2, (line, maxWidth) => {
    if (line === 0) return first;
    return line > board.rows ? last : `    ${rowAt(line - 1, maxWidth)}${line < board.rows ? ',' : ''}`;
  });
}

export const EXPORT_FORMS = {
  string: {
    label: 'Java String',
    fileName: 'board.txt',
    holdsBorders: false,
    // No newline after the last row: the assignment's string has them only between rows.
    print: (board) =>
      printoutOf(board.rows + 1, (line, maxWidth) =>
        line === 0
          ? 'String board ='
          : `    "${spellRow(board, line - 1, ['_', 'X', '_'], maxWidth)}${line < board.rows ? '\\n" +' : '";'}`,
      ),
  },
  boolean: {
    label: 'Java boolean[][]',
    fileName: 'board.txt',
    holdsBorders: false,
    print: (board) =>
      listed(board, 'boolean[][] board = {', (row, width) => `{${booleans(board, row, width)}}`, '};'),
  },
  int: {
    label: 'Java int[][]',
    fileName: 'board.txt',
    holdsBorders: true,
    print: (board) =>
      listed(board, 'int[][] board = {', (row, width) => `{${digits(board, row, ', ', width)}}`, '};'),
  },
  python: {
    label: 'Python list',
    fileName: 'board.py',
    holdsBorders: true,
    print: (board) => listed(board, 'board = [', (row, width) => `[${digits(board, row, ', ', width)}]`, ']'),
  },
  json: {
    label: 'JSON',
    fileName: 'board.json',
    holdsBorders: true,
    print: (board) => listed(board, '[', (row, width) => `[${digits(board, row, ',', width)}]`, ']'),
  },
  csv: {
    label: 'CSV',
    fileName: 'board.csv',
    holdsBorders: true,
    print: (board) => printoutOf(board.rows, (row, width) => digits(board, row, ',', width)),
  },
} satisfies Record<string, ExportForm>;
