import { expect, test } from 'vitest';
import { toArrays } from '../../engine/board.ts';
import { readBoards } from '../../library/index.ts';
import forms from './fixtures/forms.json';
import { readText } from './readText.ts';

const BOARD = '1101/0100/0001';
const read = (text) =>
  readBoards(text)
    .boards.map((board) =>
      toArrays(board)
        .map((row) => row.join(''))
        .join('/'),
    )
    .join(' ');

test.each(forms.filter(({ boards }) => boards))('reads $name', ({ text, boards }) => {
  expect(read(text)).toBe(boards);
  expect(read(`\uFEFF${text.replaceAll('\n', ' \r\n')}`)).toBe(boards);
});

test.each(forms.filter(({ refusal }) => refusal))('refuses $name', ({ text, refusal }) => {
  expect(() => read(text)).toThrow(refusal);
});

test.each([
  ['% 1 1 0 1\n% 0 1 0 0\n% 0 0 0 1', BOARD],
  ['#1101\n#0100\n#0001', BOARD],
  ['１,0\n0,１', '10/01'],
  ['A,B,C,\n1,0,1,\n0,1,0,', '101/010'],
  ['//XX_X\n//_X__\n//___X', BOARD],
  ['"""\nXX_X\n_X__\n___X\n"""', BOARD],
  ['# title\n# by me\n1101\n0100\n0001', BOARD],
  ['int[][] a = {\n// 0 1 2 3\n{1,1,0,1},\n{0,1,0,0},\n{0,0,0,1}\n};', BOARD],
  ['g = np.array([1,1,0,1,0,1,0,0,0,0,0,1]).reshape(3, 4)', BOARD],
  ['g = np.array([1,1,0,1,0,1,0,0,0,0,0,1]).reshape((-1, 4))', BOARD],
  ['int g[3][4] = {1,1,0,1,\n0,1,0,0,\n0,0,0,1};', BOARD],
  ['A = [[1 1 0 1];[0 1 0 0];[0 0 0 1]]', BOARD],
  ['A = [1,1,0,1;\n0,1,0,0;\n0,0,0,1;\n];', BOARD],
  ['{\n"size": [\n3,\n4\n],\n"grid": [\n[\n1,\n0\n],\n[\n0,\n1\n]\n]\n}', '10/01'],
  ['{\n"grid": [\n"XX_X",\n"_X__",\n"___X"\n]\n}', BOARD],
  ['[[1 1 0\n  1]\n [0 1 0\n  0]\n [0 0 0\n  1]]', BOARD],
  ['3 x 4 board\n1 1 0 1\n0 1 0 0\n0 0 0 1', BOARD],
  ['CS 2110, spring 2021\n-----\n1101\n0100\n0001\n\nDue 10/12/2021', BOARD],
  ['### Board\nXX_X\n_X__\n___X', BOARD],
  ['P1\n# c\n4\n# d\n3\n1101 # top\n0100 0001', BOARD],
  ['1 & 1 & 0 & 1 \\\\\n0 & 1 & 0 & 0 \\\\\n0 & 0 & 0 & 1', BOARD],
  ['     a b c d\n[1,] 1 1 0 1\n[2,] 0 1 0 0\n[3,] 0 0 0 1', BOARD],
  [
    '     [,1] [,2]\n[1,]    1    1\n[2,]    0    1\n[3,]    0    0\n     [,3] [,4]\n[1,]    0    1\n[2,]    0    0\n[3,]    0    1',
    BOARD,
  ],
  ['m <- matrix(0, 3, 4)\nm[1,] <- c(1,1,0,1)\nm[2,] <- c(0,1,0,0)\nm[3, ] <- c(0,0,0,1)', BOARD],
  ['m <- t(matrix(c(1,1,0,1,0,1,0,0,0,0,0,1), 4))', BOARD],
  ['m<-matrix(c(1L,1L,0L,1L,0L,1L,0L,0L,0L,0L,0L,1L),3,4,TRUE)', BOARD],
  ['m <- matrix(byrow=TRUE, ncol=4, c("X","X","_","X","_","X","_","_","_","_","_","X"))', BOARD],
  ['rows[0] = "XX_X"; rows[1] = "_X__"; rows[2] = "___X";', BOARD],
  ['g[0] = "XX_X".toCharArray();\ng[1] = "_X__".toCharArray();\ng[2] = "___X".toCharArray();', BOARD],
  ['g += "XX_X\\n";\ng += "_X__\\n";\ng += "___X";', BOARD],
  ['v.push_back({1,1,0,1});\nv.push_back({0,1,0,0});\nv.push_back({0,0,0,1});', BOARD],
  [
    'int[][] g = {{1,1,0,1},{0,1,0,0},{0,0,0,1}};\nq.add(new int[]{0,0});\nq.add(new int[]{1,1});\nSystem.out.println("-----");\nSystem.out.println("-----");\n',
    BOARD,
  ],
  ['Q1,,,\n,,,\n1,0,0,1\n0,1,1,0\n,,,\n,,,', '1001/0110'],
  ['"Board 1","","",""\n"","","",""\n"1","0","0","1"\n"0","1","1","0"', '1001/0110'],
  ['| <!-- --> | <!-- --> |\n|---|---|\n| 1 | 0 |\n| 0 | 1 |', '10/01'],
  ['| &nbsp; | &nbsp; |\n|---|---|\n| 1 | 0 |\n| 0 | 1 |', '10/01'],
  [
    '   0123\n0: XX_X\n1: _X__\nGroup 1: ((0,0) (1,0) (1,1) )\nGroup 2: ((3,0) )\nNumber of groups is: 2 and size of group at 3,0 is 1',
    '1101/0100',
  ],
  [
    '   01\n0: XX\n1: _X\nGroup 1: ((0,0) (1,0) (1,1) )\nNumber of groups is: 1 and size of group at 1,0 is 1',
    '11/01',
  ],
  ['Enter grid size: 3\n111\n100\n101\nRow[1]: 111\ncol[1]: 111\n', '111/100/101'],
  [
    '1 0 2\n+------+\n|*   . |\n+------+\nFirst 1 found at row 0, column 0\nLast 1 found at row 0, column 0',
    '102',
  ],
])('loads %j at once', (text, boards) => {
  expect([read(text), readText(text).certain]).toEqual([boards, true]);
});

test.each([
  ['# . #\n# # .\n# . .', '101/110/100'],
  ['# . .\n# . .\n# . .', '100/100/100'],
  ['* . *\n* * .\n. . *', '101/110/001'],
  ['# ##\n#  #\n# ##', '1011/1001/1011'],
  ['# ##\n# ##\n####', '1011/1011/1111'],
  ['# #\n# #\n###', '101/101/111'],
  ['# ##.#\n# .#..\n# ...#', BOARD],
  ['// ##.#\n// .#..\n// ...#', BOARD],
  ['#XX_X\n#_X__\n#___X', BOARD],
  ['<!--\nXX_X\n_X__\n___X\n-->', BOARD],
  ['# 1111\n# 0000\n1101\n0100\n0001', BOARD],
  ['1101\n// 1111\n0100\n0001', BOARD],
  ['int[][] a = {\n{1,1,0,1},\n// {1,1,1,1},\n{0,1,0,0},\n{0,0,0,1}\n};', BOARD],
  ['int[][] a = {{1,1,0,1},{0,1,0,0},{0,0,0,1}};\na[0][2] = 1;', BOARD],
  ['g = [1,1,0,1,\n 0,1,0,0,\n 0,0,0,1]', BOARD],
  ['g = reshape([1 0 0 1 1 0 0 0 0 1 0 1], 3, 4)', BOARD],
  ["g = np.matrix('1 1 0 1; 0 1 0 0; 0 0 0 1')", BOARD],
  ['A = [ % board [3x4]\n1 1 0 1\n0 1 0 0\n0 0 0 1];', BOARD],
  ['let g = vec![vec![0; 3]; 2];\nlet b = [[1,1,0,1],[0,1,0,0],[0,0,0,1]];', BOARD],
  ['dx = [1, 0,\n -1, 0]\ns = """XX_X\n_X__\n___X"""', BOARD],
  ['P1\n3 4\nXX_X\n_X__\n___X', BOARD],
  ['P2\n3 4\n1 1 0 1\n0 1 0 0\n0 0 0 1', BOARD],
  ['The matrix is\n1 & 1 & 0 & 1 \\\\\n0 & 1 & 0 & 0 \\\\\n0 & 0 & 0 & 1', BOARD],
  ['\\begin{bmatrix}{1}&1&0&1\\\\0&1&0&0\\\\0&0&0&1\\end{bmatrix}', BOARD],
  ['$$\\pmatrix{1&1&0&1\\cr 0&1&0&0\\cr 0&0&0&1}$$', BOARD],
  ['\\begin{array}{|c|c|c|c|}\\hline X&X&&X\\\\\\hline &X&&\\\\\\hline &&&X\\\\\\hline\\end{array}', BOARD],
  [
    '> m\n     [,1] [,2]\n[1,]    1    0\n[2,]    0    1\n> t\n     [,1] [,2]\n[1,]    1    1\n[2,]    0    1',
    '10/01 11/01',
  ],
  ['> m <- matrix(c(1,0,1,1), 2)\n> m\n     [,1] [,2]\n[1,]    1    1\n[2,]    0    1', '11/01 11/01'],
  ['m <- as.matrix(rbind(c(1,1,0,1),c(0,1,0,0),c(0,0,0,1)))', BOARD],
  ['m <- Matrix(c(1,0,0,\n1,1,0,\n0,0,0,\n1,0,1), nrow=3)', BOARD],
  ['rows[1] = "XX_X";\nrows[2] = "_X__";\nrows[3] = "___X";', BOARD],
  ['String r1 = "XX_X";\nString r2 = "_X__";\nString r3 = "___X";', BOARD],
  ['row1 = [1,1,0,1]\nrow2 = [0,1,0,0]\nrow3 = [0,0,0,1]\ng = [row1,row2,row3]', BOARD],
  [
    'System.out.println("Board:");\nSystem.out.println("XX_X");\nSystem.out.println("_X__");\nSystem.out.println("___X");',
    BOARD,
  ],
  ['sb.append("XX_X").append("\\n");\nsb.append("_X__").append("\\n");\nsb.append("___X");', BOARD],
  ['a[0]="X_";\nb[0]="XX";\na[1]="_X";\nb[1]="__";', '10/01 11/00'],
  ['1,0,1\n,,\n0,1,0', '101/000/010'],
  [',,\nx,,x\n,x,\n,,', '000/101/010/000'],
  ['Board,1,,\n,,,\n1,0,0,1\n0,1,1,0', '1001/0110'],
  ['| | A | B |\n|-|-|-|\n| 1 | X | _ |\n| 2 | _ | X |', '10/01'],
  ['|X|-|X|\n|-|-|-|\n|-|X|-|', '101/000/010'],
  ['| X | - | X |\n| - | - | - |\n| - | X | - |', '101/000/010'],
  ['+---+---+\n| X | _ |\n+---+---+\n| _ | X |\n+---+---+', '10/01'],
  ['m[0] = "####";\nm[1] = "#  #";\nm[2] = "# ##";', '1111/1001/1011'],
])('reads %j', (text, boards) => expect(read(text)).toBe(boards));

test.each([
  '# 1111\n# 0000\n1101\n0100\n0001',
  '1101\n// 1111\n0100\n0001',
  'int[][] a = {\n{1,1,0,1},\n// {1,1,1,1},\n{0,1,0,0},\n{0,0,0,1}\n};',
  'int[][] a = {{1,1,0,1},{0,1,0,0},{0,0,0,1}};\na[0][2] = 1;',
  'g = [1,1,0,1,\n 0,1,0,0,\n 0,0,0,1]',
  'g = np.array([[1,0,0],[1,1,0],[0,0,0],[1,0,1]]).T',
  'A = ~[1 1 0 1; 0 1 0 0; 0 0 0 1]',
  'A = [1 1 0 1];\nA = [A; 0 1 0 0];\nA = [A; 0 0 0 1];',
  'foo 0 0 1\n0 1 1 0\n1 1 0 0',
  '?,0,0,1\n0,1,1,0\n1,1,0,0',
  'NaN\n0\n1',
  'XYZW\n_X__\n___X',
  '????\n_X__\n___X',
  'Board: XX_X\n_X__\n___X',
  'P1\n3 4\n1 1 0 1\n0 1 0 0\n0 0 0 1',
  '\\begin{bmatrix}1&1&0&1\\\\0&1&0&0\\\\0&0&0&1\\end{bmatrix}^T',
  '1,0,1\n,,\n0,1,0',
  ',,\nx,,x\n,x,\n,,',
])('%j needs a preview', (text) => expect(readText(text).certain).toBe(false));

test.each([
  ['int[][] a = new int[3][3];\na[0][2] = 1;\na[1][1] = 1;', 'cell by cell'],
  ['x <- c(1,0,0,1,1,0)\ndim(x) <- c(2,3)', 'dim'],
  ['A = [1 1 0 1; 0 1 0 0; 0 0 0', 'never closed'],
  ['A = [1 1 0 1; 0 1 0; 0 0 0 1]', 'row 2 of 3'],
  ['A = [1 1 0 1; zeros(1,4); 0 0 0 1]', 'zeros'],
  ['A = [zeros(1,4); 1 1 0 1; 0 0 0 1]', 'zeros'],
  ['NaN NaN NaN\n0 1 1\n1 1 0', 'NaN'],
  ['NaN,0\n0,1\n1,1', 'NaN'],
  ['#N/A,0,1\n0,1,1\n1,1,0', 'N/A'],
  ['[[nan 0. 1.]\n [0. 1. 1.]]', 'nan'],
  ['[[None, 0],[1, 0],[0,1]]', 'None'],
  ['top,1,1,0,1\nmid,0,1,0,0\nlow,0,0,0,1', 'column 1'],
  ['1 1 0 1 first row of it\n0 1 0 0 second\n0 0 0 1 last', 'column 5'],
  ['1,0,ok\n0,1,ok', 'column 3'],
  ['1,0,1,ok', 'column 4'],
  ['if (a) System.out.print("* ");\nelse System.out.print(". ");', 'no board'],
  ['X\t\tX\tchecked\n\tX\t\tchecked', 'column 4'],
  ['about 1,1,0\n0,1,0\n1,1,0', 'about 1'],
  ['1,0,1,,note here\n0,1,1,,\n', 'column 5'],
  ['P2\n4 3\n1\n1 1 0 1\n0 1 0 0\n0 0 0 1', 'Netpbm'],
  ['     [,1] [,2]\n[1,]    1    NA\n[2,]    0    1', 'NA'],
  ['m <- matrix(c(1,0,1), 2, 2)', 'do not fit'],
  ['m <- matrix(as.logical(c(1,1,0,1,\n0,1,0,0,\n0,0,0,1)), 3, byrow=TRUE)', 'as.logical'],
  ['rows[0] = "XX_X";\nrows[1] = "_X__";\nrows[2] = rows[0];', 'Line 3'],
])('refuses %j', (text, cause) => expect(() => read(text)).toThrow(cause));

test('a skipped line that looks like a row is named', () => {
  expect(readBoards('Week 5\nBoard: XX_X\n_X__\n___X').notes).toEqual([
    'Skipped lines 1–2.',
    'Check line 2, which may be part of the board.',
  ]);
});
