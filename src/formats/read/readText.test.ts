import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toArrays } from '../../engine/board.ts';
import { FindGroup, printUniformLines, readBoards, Table } from '../../library/index.ts';
import { boards, side } from '../../testing/boards.ts';
import { EXPORT_FORMS } from '../exportForms.ts';
import { wholeText } from '../printout.ts';
import answers from './fixtures/answers.json';
import { readText } from './readText.ts';

const spell = (board) =>
  toArrays(board)
    .map((row) => row.join(''))
    .join('/');
const read = (text, options?) => readBoards(text, options).boards.map(spell).join(' ');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

describe.each(Object.entries(answers))('%s', (name, expected) => {
  const text = fixture(name);
  test('gives its answer', () => {
    const found = readBoards(text).boards.map((board) => ({
      rows: board.rows,
      cols: board.cols,
      groups: new FindGroup(board).numGroups(),
    }));
    expect(found).toEqual([expected]);
  });

  const plain = text.replace('\uFEFF', '').replaceAll('\r', '');
  test.each(
    Object.entries({
      CRLF: plain.replaceAll('\n', '\r\n'),
      CR: plain.replaceAll('\n', '\r'),
      'a byte-order mark': `\uFEFF${plain}`,
      'UTF-16 decoded as UTF-8': Buffer.from(`\uFEFF${plain}`, 'utf16le').toString(),
      'no last newline': plain.replace(/\n+$/, ''),
      'a title': `Bob's board (week 5)\n${plain}`,
      'a one-word title': `Board\n${plain}`,
      'a code fence': `\`\`\`\n${plain}\`\`\`\n`,
      'comments and blank lines': `// made by hand\n\n\n${plain}\n\n# the end\n`,
      indentation: plain.replace(/^(?=.)/gm, '    '),
      'trailing spaces': plain.replaceAll('\n', '  \n'),
      'lower case': plain.toLowerCase(),
      'a blank line after every line': plain.replaceAll('\n', '\n\n'),
    }),
  )('reads the same with %s', (_, variant) => expect(read(variant)).toBe(read(text)));
});

test.each([
  ['1 0 1\n0 1 0', '101/010'],
  ['| X | _ |\n|---|---|\n| _ | X |', '10/01'],
  ['"1","0"\n"0","1"', '10/01'],
  ['1,0,\n0,1,\n', '10/01'],
  ['\t1\t0\n\t0\t1', '10/01'],
  ['\tX_X\n\t_X_\n\t\n', '101/010'],
  ['x\t\n\t\n\tx', '10/00/01'],
  ['x,,\n,,\n,,x', '100/000/001'],
  ['1E0;0e+00\n0;1', '10/01'],
  ['TRUE,FALSE\nFALSE,TRUE', '10/01'],
  [',0,1,2\n0,1,0,0\n1,0,0,1', '100/001'],
  ['A,B,C\n1,0,0\n0,0,1', '100/001'],
  ['Row,1,2,3\n1,0,1,0\n2,1,1,0\n3,0,0,1', '010/110/001'],
  ['row;A;B;C\n0;0;1;0\n1;1;1;0\n2;0;0;1', '010/110/001'],
  ['"id","c1","c2"\n1,0,1\n2,1,1', '01/11'],
  ['r\\c\t0\t1\t2\t3\n0\tX\t_\tX\tX\n1\t_\t_\tX\t_', '1011/0010'],
  ['| Row | A | B |\n|---|---|---|\n| 1 | X | _ |\n| 2 | _ | X |', '10/01'],
  ['rows,cols\n1,0,1\n1,1,0', '101/110'],
  ['# XX_X\n# _X_X', '1101/0101'],
  ['0,1,2\n1,0,0', '012/100'],
  ['1.000000000000000000e+00 0.000000000000000000e+00\n0.0 1.0', '10/01'],
  ['X_X // top\n// middle\n_X_ # bottom', '101/010'],
  ['Q1\n---\nX_X_\n_X_X', '1010/0101'],
  ['#####\n#   #\n## ##', '11111/10001/11011'],
  ['🟩⬜\n⬜🟩', '10/01'],
  ['2 3\nX_X\n_X_', '101/010'],
  ['3 2\nX_X\n_X_', '101/010'],
  ['2x3\nX_X\n_X_', '101/010'],
  ['3 2\n1 0\n0 1\n1 1', '10/01/11'],
  ['2\n3\n1 0 1\n0 1 0', '101/010'],
  ['2\n1 2\nX_\n2 1\nX\n_\n0 0', '10 1/0'],
  ['1 1\n0\n2 2\n0 1\n1 0', '0 01/10'],
  ['1 2\n#.\n1 5\n.#.#.', '10 01010'],
  ['2 2\n2 2\n2 2', '22/22/22'],
  ['2 3\n\nX_X\n\n_X_\n', '101/010'],
  ['X_\n_X\n\nXX\n__', '10/01 11/00'],
  ['2 2\n0 1\n1 0\n2 2\n1 1\n1 0\n0 0', '01/10 11/10'],
  ['1\n2 3\n101\n010', '101/010'],
  ['3 3 2\n1 0 1\n0 1 0\n1 1 0', '101/010/110'],
  ['2 4 1\n1010\n0101', '1010/0101'],
  ['Easy\n1010\n0101\n\nNext\n1111\n0101', '1010/0101 1111/0101'],
  ['```\nX_X\n_X_\n```', '101/010'],
  ['X_X\n_X_\n---\nXXX\n_X_', '101/010 111/010'],
  ['---\n-#-', '000/010'],
  ['Q1:\n101\n010', '101/010'],
  ['# 1\n1 0\n0 1', '10/01'],
  ['012\nX_X\n_X_', '101/010'],
  ['[1][0]\n[0][1]', '10/01'],
  ['Row 0: 1 0 1\nRow 1: 0 1 0', '101/010'],
  ['> X_X\n> _X_', '101/010'],
  ['/*\n * X_X\n * _X_\n */', '101/010'],
  ['###\n# #\n###', '111/101/111'],
  ['X X\n X\nX X', '101/010/101'],
  ['#####\n#S  #\n#####', '11111/10001/11111'],
  ['X_X\\n_X_', '101/010'],
  ['X_X\n_X_\n[(0,0), (1,1)]', '101/010'],
  ['int g[2][3] = {1,0,1,0,1,0};', '101/010'],
  ['>>> g = [[1,0,1],\n...      [0,1,0]]', '101/010'],
  [
    'g = [list("X_X"), list("_X_")]\nq = deque([(r, c)])\nseen = [[False] * 3 for _ in range(2)]\ns.replace("X_", "__")',
    '101/010',
  ],
  ['b = b + "X_\\n"; b = b + "_X" + System.lineSeparator();', '10/01'],
  ['[1, 0]\n[0, 1]', '10/01'],
  ['[[#, .], [., #]]', '10/01'],
  ['((1, 0), (0, 1))', '10/01'],
  ['np.array([[ True, False],  # top\n [False,  True]], dtype=bool)', '10/01'],
  ["[['X' '_']\n ['_' 'X']]", '10/01'],
  ['List.of(List.of(1, 0), List.of(0, 1))', '10/01'],
  ['{"name": "hook", "size": [2, 2], "grid": [[1, 0], [0, 1]]}', '10/01'],
  ['[[[1, 0]], [[0, 1]]]', '10 01'],
  ['char[][] g = { "X_".toCharArray(), "_X".toCharArray() };', '10/01'],
  ['String.join("\\n", "X_", "_X")', '10/01'],
  ['s = "X_\\n"; // it\'s the top\ns += "_X\\n";', '10/01'],
  ['sb.append("X_\\n").append("_X\\n");', '10/01'],
  ['char *s = "X_\\n" "_X";', '10/01'],
  ['String s = “X_\\n” + “_X”;', '10/01'],
  ['new FindGroup("X_X");', '101'],
  [
    `class Main {
      static int[][] STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
      public static void main(String[] args) {
        /* boolean[][] old = {{true}}; */
        int[][] seen = new int[3][3];
        FindGroup f = new FindGroup("X_\\n" + "_X");
        for (int i = 0; i < 2; i++) { check(f.sizeGroup(1, 0), seen[0][1]); }
        System.out.println("Number of groups:\\n" + f.numGroups() + " found");
      }
    }`,
    '10/01',
  ],
])('reads %j', (text, expected) => expect(read(text)).toBe(expected));

test('the caller may say which symbols are occupied', () => {
  expect(readBoards('#.\n.#')).toMatchObject({ symbols: ['#', '.'], occupied: ['#'], notes: [] });
  expect(read('#.\n.#', { occupied: ['.'] })).toBe('01/10');
  expect(read('xo\nOX', { occupied: ['o'] })).toBe('01/10');
  expect(readBoards('#.', { occupied: ['@'] }).notes).toEqual(['No cell has the symbol "@".']);
});

test('skipped lines are named', () => {
  expect(readBoards('My board\nfor week 5\nX_\n_X\n\nThe end').notes).toEqual(['Skipped lines 1–2 and 6.']);
});

test.each([
  ['X_\n_X', true],
  ['A title\n0 1 2', true],
  ['#.\n.#', false],
  ['X_\n_X\n\nXX\n__', false],
  ['2 2\n0 1\n1 0', false],
  ['4 3\nX_X\n_X_', false],
  ['int[][] a = {{1, 0}, {0, 1}}, b = {{1, oops}, {0, 1}};', false],
])('%j loads without a preview: %s', (text, certain) => expect(readText(text).certain).toBe(certain));

test.each([
  ['XX_\nX_\n_XX', 'Line 2 has 2 cells, but other rows have 3.'],
  ['1 0\n1 0 1\n0 1 1', 'Line 1 has 2 cells, but other rows have 3.'],
  ['3 3\nXX_\nXX_\n_X', 'Line 4 has 2 cells'],
  ['[[1, 0], [1], [0, 1]]', 'Line 1: row 2 of 3 has 1 cell'],
  ['NaN;0;1;0;1\n1;0;1;0;1', 'Line 1 has "NaN"'],
  ['1 0 1\n1 oo 1', 'Line 2 has "oo" where a cell should be.'],
  ['{{1, 0},\n{1, ture}}', 'Line 2 has "ture"'],
  ['[[1, 0],\n [0, 1],\n [1,', 'never closed'],
  ['[[1 0]\n ...\n [0 1]]', 'shortened'],
  ['[[1 ... 1]\n ...\n [0 ... 1]]', 'shortened'],
  ['1 0 1\n0 1 0\n1 01', 'Line 3 has "01"'],
  ['X X X\nX X', 'Line 2 has 2 cells'],
  ['', 'no board'],
  ['hello', 'no board'],
  ['Dear all,\nthe homework is due on Friday.\nThanks,\nSam', 'no board'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0', 'picture or a workbook'],
  ['PK\x03\x04\x14\0\x06\0', 'picture or a workbook'],
  ['['.repeat(17), '16 levels'],
])('refuses %j', (text, message) => expect(() => readBoards(text)).toThrow(message));

test('padding fills short rows and says so', () => {
  expect(readText('XXX\nX', { pad: true })).toMatchObject({
    grids: [{ cols: 3 }],
    notes: ['Padded line 2 with empty cells.'],
  });
});

describe('round trips', () => {
  const anyBoard = fc.oneof(boards({ twos: true }), boards({ rows: side(3), cols: side(3), twos: true }));
  const runs = { numRuns: 400 };

  test.each(Object.entries(EXPORT_FORMS))('the %s export', (_, form) => {
    fc.assert(
      fc.property(anyBoard, (board) => {
        expect(read(wholeText(form.print(board)))).toBe(
          form.holdsBorders ? spell(board) : spell(board).replaceAll('2', '0'),
        );
      }),
      runs,
    );
  });

  test("each lesson's output", () => {
    fc.assert(
      fc.property(anyBoard, fc.constantFrom('braces', 'sample'), (board, style) => {
        const [finder, table] = [new FindGroup(board), Table.from(board)];
        const groups = `${finder.printBoard()}${finder.printGroups(style)}Number of groups is: 1 and size of group at 3,0 is 0\n`;
        const prompt = board.rows === board.cols ? `Enter grid size: ${board.rows}\n` : '';
        expect(read(groups)).toBe(spell(board).replaceAll('2', '0'));
        expect(read(table.prettyOutput())).toBe(spell(board));
        expect(read(`${table.rawOutput()}${table.prettyOutput()}${table.searchFirst(1).message}\n`)).toBe(
          spell(board),
        );
        expect(read(`${prompt}${spell(board).replaceAll('/', '\n')}\n${printUniformLines(board)}`)).toBe(
          spell(board),
        );
      }),
      runs,
    );
  });
});

test('any text gives boards or an error of our own', () => {
  const scraps = fc.constantFrom(
    ...'X_012#. ,;|\t\n\n\n"\'[]{}()+-:/*\\',
    'true',
    '\\n',
    '2 2\n',
    '+--+\n',
    '0: ',
    'word',
    '"""',
    ...['# ', '&', '\\\\', '\\begin{matrix}', '\\end{matrix}', 'matrix(', 'rbind(', 'c(', 'a[0]=', 'a[1]='],
    ...['[1,] ', '[,1]\n', 'P1 ', 'NaN', '|-|\n', '<-'],
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: scraps, maxLength: 40, size: 'max' }),
  );
  fc.assert(
    fc.property(texts, (text) => {
      let found;
      try {
        found = readBoards(text).boards;
      } catch (error) {
        expect([error.name, error.message]).toEqual(['Error', expect.stringMatching(/^[A-Z].*\.$/s)]);
        return;
      }
      expect(found.length > 0 && found.every(({ rows, cols }) => rows > 0 && cols > 0)).toBe(true);
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ['1 2\n0 1', 1, 2],
  ['My board\t\t\n\t\t\nX\t\tX\n\tX\t\n', 2, 3],
  ['My board,,\n,,\nX,,X\n,X,\n', 2, 3],
])('a line that could be the first row is noted, and can be taken as one: %j', (text, without, withIt) => {
  const { grids, notes, certain, withFirstLine } = readText(text);
  expect([grids[0].rows.length, withFirstLine.grids[0].rows.length, certain]).toEqual([
    without,
    withIt,
    false,
  ]);
  expect(notes[0]).toContain('though it could be a row');
});
