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

/** One row a line, separated by commas, between a first line and the last ones. */
function listed(
  board: Board,
  first: string,
  rowAt: (row: number, maxWidth: number) => string,
  last: readonly string[],
): Printout {
  return printoutOf(board.rows + 1 + last.length, (line, maxWidth) => {
    if (line === 0) return first;
    return line > board.rows
      ? last[line - board.rows - 1]
      : `    ${rowAt(line - 1, maxWidth)}${line < board.rows ? ',' : ''}`;
  });
}

/** javac refuses a longer string constant, even one that is joined with `+`. */
const LONGEST_CONSTANT = 65_534;
/** A method has 65,535 bytes of code at most. This leaves some for the code around the board. */
const MOST_CODE_BYTES = 52_000;

/** An array is filled by code, cell by cell, and an index over 127 takes a byte more. */
const fitsInMethod = ({ rows, cols }: Board): boolean =>
  rows * (10 + cols * (cols > 128 ? 6 : 5)) <= MOST_CODE_BYTES;

const X_AND_BLANK = ['_', 'X', '_'];

/** A string for each row, which costs a method only a few bytes, so that the largest board compiles too. */
const rowStrings = (
  board: Board,
  symbols: readonly string[],
  first: string,
  last: readonly string[],
): Printout => listed(board, first, (row, width) => `"${spellRow(board, row, symbols, width)}"`, last);

// The lambdas' variables have long names, since Java forbids a clash with those of the method around them.
const TO_INTS =
  '}).map(boardRow -> boardRow.chars().map(Character::getNumericValue).toArray()).toArray(int[][]::new);';
const TO_BOOLEANS = [
  '}).map(boardRow -> {',
  '    boolean[] rowCells = new boolean[boardRow.length()];',
  "    for (int cellAt = 0; cellAt < rowCells.length; cellAt++) rowCells[cellAt] = boardRow.charAt(cellAt) == 'X';",
  '    return rowCells;',
  '}).toArray(boolean[][]::new);',
];

export const EXPORT_FORMS = {
  string: {
    label: 'Java String',
    fileName: 'board.txt',
    holdsBorders: false,
    // No newline after the last row: the assignment's string has them only between rows.
    print: (board) =>
      board.rows * (board.cols + 1) - 1 > LONGEST_CONSTANT
        ? rowStrings(board, X_AND_BLANK, 'String board = String.join("\\n", new String[] {', ['});'])
        : printoutOf(board.rows + 1, (line, maxWidth) =>
            line === 0
              ? 'String board ='
              : `    "${spellRow(board, line - 1, X_AND_BLANK, maxWidth)}${line < board.rows ? '\\n" +' : '";'}`,
          ),
  },
  boolean: {
    label: 'Java boolean[][]',
    fileName: 'board.txt',
    holdsBorders: false,
    print: (board) =>
      fitsInMethod(board)
        ? listed(board, 'boolean[][] board = {', (row, width) => `{${booleans(board, row, width)}}`, ['};'])
        : rowStrings(
            board,
            X_AND_BLANK,
            'boolean[][] board = java.util.Arrays.stream(new String[] {',
            TO_BOOLEANS,
          ),
  },
  int: {
    label: 'Java int[][]',
    fileName: 'board.txt',
    holdsBorders: true,
    print: (board) =>
      fitsInMethod(board)
        ? listed(board, 'int[][] board = {', (row, width) => `{${digits(board, row, ', ', width)}}`, ['};'])
        : rowStrings(board, ['0', '1', '2'], 'int[][] board = java.util.Arrays.stream(new String[] {', [
            TO_INTS,
          ]),
  },
  python: {
    label: 'Python list',
    fileName: 'board.py',
    holdsBorders: true,
    print: (board) =>
      listed(board, 'board = [', (row, width) => `[${digits(board, row, ', ', width)}]`, [']']),
  },
  json: {
    label: 'JSON',
    fileName: 'board.json',
    holdsBorders: true,
    print: (board) => listed(board, '[', (row, width) => `[${digits(board, row, ',', width)}]`, [']']),
  },
  csv: {
    label: 'CSV',
    fileName: 'board.csv',
    holdsBorders: true,
    print: (board) => printoutOf(board.rows, (row, width) => digits(board, row, ',', width)),
  },
} satisfies Record<string, ExportForm>;
