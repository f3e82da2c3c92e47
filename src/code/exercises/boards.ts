import { boardWith, cellAt, type Board } from '../../engine/board.ts';
import { positionAt, transposed, type Position } from '../../engine/geometry.ts';
import { randomBoard } from '../../engine/random.ts';
import { boardFromSlashes } from '../../formats/rows.ts';
import type { Role } from '../plan.ts';

// The boards on which exercises about groups are tried.

export interface TitledBoard {
  readonly title: string;
  readonly role?: Role;
  readonly board: Board;
}

const UNEVEN = '_X_XX/XX__X/___XX';
const SAMPLE =
  'XX_X______/_X_X______/_XXX______/__________/__________/_____XX___/______X___/______XX_X/________XX/________XX';

const BASIC: Readonly<Record<string, string>> = {
  'One empty cell': '_',
  'One occupied cell': 'X',
  'Two side by side': 'XX',
  'One above another': 'X/X',
  'One corner': '_X/__',
  'One row': 'XX_X_XXX',
  'One column': 'X/_/X/X/_/X',
  Wide: UNEVEN,
  Tall: 'X_X/X__/_XX/__X/XX_',
  'The second sample': '___XXXX__X_/______X__X_/_XXXXXX__X_/________XXX/______XXX__',
};

const SHAPES: Readonly<Record<string, string>> = {
  'An empty cell first': '_X',
  'Two apart in a row': 'X_X',
  'Two apart in a column': 'X/_/X',
  'A falling diagonal': 'X_/_X',
  'A rising diagonal': '_X/X_',
  'A bend to the left': '_X/XX',
  'A bend downwards': 'XX/X_',
  'A square': 'XX/XX',
  Empty: '___/___',
  'A U': 'X_X/XXX',
  'A higher group on the right': '__X/X__',
  'The middle alone': '___/_X_/___',
  'A plus': '_X_/XXX/_X_',
  'A ring': 'XXX/X_X/XXX',
  Chequered: 'X_X/_X_/X_X',
  Full: 'XXXX/XXXX/XXXX',
  'A hook': '_X_X/___X/XXXX',
  'A U away from the edges': '_____/_X_X_/_XXX_/_____',
  'A spiral': 'XXXXX/____X/XXX_X/X___X/XXXXX',
  'Twelve columns': 'X_XX_X___XXX',
  'Twelve rows': 'X/_/X/X/_/X/_/_/_/X/X/X',
  'Eleven groups': 'X_X_X_X_X_X/_X_X_X_X_X_',
  'The first sample': SAMPLE,
};

const RANDOM_SIZES = [
  [2, 4],
  [4, 2],
  [3, 3],
  [3, 4],
  [4, 3],
  [4, 4],
  [3, 6],
  [6, 3],
  [4, 5],
  [5, 4],
  [5, 6],
  [11, 12],
];

const titled = (boards: Readonly<Record<string, string>>): TitledBoard[] =>
  Object.entries(boards).map(([title, rows]) => ({
    title,
    role: rows === UNEVEN ? 'uneven' : rows === SAMPLE ? 'sample' : undefined,
    board: boardFromSlashes(rows),
  }));

/** The few that show whether a board arrives whole and the right way round. */
export const basicBoards = (): TitledBoard[] => titled(BASIC);

/** With a key such as `row * 100 + col`, each cell of the second row is taken for one of the first. */
const inTwoRows = ({ col, row }: Position): number =>
  Number(row === 0 ? col >= 4 : col <= 4 && col % 2 === 0);

/** They catch an array of a fixed size, and a key in which row 1, column 11 is row 11, column 1. */
const largeBoards = (): TitledBoard[] => [
  {
    title: 'Twelve by twelve',
    board: boardWith({ rows: 12, cols: 12 }, ({ col, row }) => (col % 4 === 2 && row > 0 ? 0 : 1)),
  },
  { title: 'Solid', board: boardWith({ rows: 21, cols: 21 }, () => 1) },
  { title: 'A long row', board: boardWith({ rows: 1, cols: 300 }, ({ col }) => Number(col !== 20)) },
  { title: 'A long column', board: boardWith({ rows: 300, cols: 1 }, ({ row }) => Number(row !== 20)) },
  { title: 'Two long rows', board: boardWith({ rows: 2, cols: 105 }, inTwoRows) },
  { title: 'Two long columns', board: boardWith({ rows: 105, cols: 2 }, (at) => inTwoRows(transposed(at))) },
];

export const groupBoards = (): TitledBoard[] => [
  ...titled({ ...BASIC, ...SHAPES }),
  ...RANDOM_SIZES.map(([rows, cols], seed) => ({
    title: `Random ${seed + 1}`,
    board: randomBoard({ rows, cols }, 0.55, seed),
  })),
  ...largeBoards(),
];

/** A border cell is not occupied. */
export const occupiedOnly = (board: Board): Board =>
  boardWith(board, (at) => Number(cellAt(board, at) === 1));

/** The first, a middle and the last occupied cell, and an empty one. */
export function askedCells(board: Board): Position[] {
  const all = Array.from({ length: board.rows * board.cols }, (_, index) => positionAt(board, index));
  const [empty, occupied] = [0, 1].map((value) => all.filter((at) => cellAt(board, at) === value));
  const chosen = [occupied[0], occupied[occupied.length >> 1], occupied.at(-1), empty[empty.length >> 1]];
  return [...new Set(chosen)].filter((at) => at !== undefined);
}
