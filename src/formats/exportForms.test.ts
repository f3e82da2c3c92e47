import { describe, expect, test } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { randomBoard } from '../engine/random.ts';
import { makeBorder } from '../engine/table.ts';
import { readBoards } from '../library/index.ts';
import { javaTest, runJava } from '../testing/java.ts';
import { EXPORT_FORMS } from './exportForms.ts';
import { wholeText } from './printout.ts';

// On either side of where a form changes, and the longest and the widest boards.
const SIZES = {
  string: [
    [1285, 50],
    [771, 84],
    [254, 257],
    [256, 255],
    [300, 300],
    [4096, 20],
    [20, 4096],
  ],
  boolean: [
    [100, 102],
    [80, 128],
    [2, 4096],
    [3466, 1],
    [4096, 1],
    [3, 4096],
    [101, 102],
    [300, 300],
  ],
};
SIZES.int = SIZES.boolean;

const PRINT = {
  string: "System.out.println(board.replace('_', '0').replace('X', '1'));",
  boolean: 'for (boolean[] r : board) { for (boolean c : r) out.append(c ? 1 : 0); out.append("\\n"); }',
  int: 'for (int[] r : board) { for (int c : r) out.append(c); out.append("\\n"); }',
};

const digits = (board) =>
  toArrays(board)
    .map((row) => `${row.join('')}\n`)
    .join('');

describe.each(Object.keys(PRINT))('the Java %s of a large board', (id) => {
  const form = EXPORT_FORMS[id];
  const boards = SIZES[id].map(([rows, cols]) => randomBoard({ rows, cols }, 0.5, 1));
  if (form.holdsBorders) boards.push(makeBorder(boards.at(-1)));

  javaTest('compiles, and holds the board', () => {
    const names = boards.map((_, index) => `Board${index}`);
    const sources = boards.map((board, index) => [
      `${names[index]}.java`,
      `class ${names[index]} { public static void main(String[] args) {
        int row, col, i; StringBuilder out = new StringBuilder();
        ${wholeText(form.print(board))} ${PRINT[id]} System.out.print(out); } }`,
    ]);
    expect(runJava(Object.fromEntries(sources), names)).toEqual(boards.map(digits));
  });

  test('is read back', () => {
    for (const board of boards)
      expect(readBoards(wholeText(form.print(board))).boards.map(digits)).toEqual([digits(board)]);
  });
});
