import { boardWith, cellAt, emptyBoard, MAX_SIDE, rowOf, type Board } from '../../engine/board.ts';
import type { Position, Size } from '../../engine/geometry.ts';
import { makeBorder, resize, search, type SearchEnd } from '../../engine/table.ts';
import { wholeText } from '../../text/printout.ts';
import { printPretty, printRaw, searchMessage } from '../../text/printTable.ts';
import type { CauseId } from '../causes.ts';
import type { Model } from '../report.ts';

/** The methods of a Table class. */
export interface Methods {
  /** The places that a search prints. */
  hits(board: Board, end: SearchEnd, target: number): Position[];
  resize(board: Board, size: Size): Board;
  border(board: Board): Board;
  pretty(board: Board): string;
}

export const RIGHT: Methods = {
  hits: (board, end, target) => [search(board, end, target)].filter((hit) => hit !== null),
  resize,
  border: makeBorder,
  pretty: (board) => wholeText(printPretty(board)),
};

/** A main that calls every method once. */
export function runScript(methods: Methods, board: Board, target: number): string {
  const messages = (['first', 'last'] as const).flatMap((end) => {
    const hits = methods.hits(board, end, target);
    return (hits.length > 0 ? hits : [null]).map((hit) => `${searchMessage(end, target, hit)}\n`);
  });
  const size = { rows: Math.min(MAX_SIDE, board.rows + 2), cols: Math.min(MAX_SIDE, board.cols + 2) };
  const expanded = methods.resize(board, size);
  const raw = (table: Board): string => wholeText(printRaw(table));
  return `${raw(board)}${methods.pretty(board)}${messages.join('')}After expand(${size.rows}, ${size.cols}):\n${raw(expanded)}After makeBorder():\n${raw(methods.border(expanded))}`;
}

export interface TableModel extends Model {
  readonly methods: Partial<Methods>;
}

const model = (cause: CauseId, methods: Partial<Methods>, name?: string): TableModel => ({
  cause,
  name,
  methods,
  print: (board, { target }) => runScript({ ...RIGHT, ...methods }, board, target),
});

/** What a search meets if it leaves only the inner loop: one hit in each row that has any. */
function hitOfEachRow(board: Board, end: SearchEnd, target: number): Position[] {
  const hits = Array.from({ length: board.rows }, (_, row) => ({
    row,
    col: rowOf(board, row)[end === 'first' ? 'indexOf' : 'lastIndexOf'](target),
  }));
  const found = hits.filter(({ col }) => col >= 0);
  return end === 'first' ? found : found.reverse();
}

type Side = (at: Position, size: Size) => boolean;
const top: Side = ({ row }) => row === 0;
const bottom: Side = ({ row }, { rows }) => row === rows - 1;
const left: Side = ({ col }) => col === 0;
const right: Side = ({ col }, { cols }) => col === cols - 1;
const between =
  (side: Side, short = 0): Side =>
  (at, size) =>
    side(at, size) && at.row > 0 && at.row < size.rows - 1 - short;

const borderOf = (sides: Side[], name?: string): TableModel =>
  model(
    'border-incomplete',
    {
      border: (board) =>
        boardWith(board, (at) => (sides.some((side) => side(at, board)) ? 2 : cellAt(board, at))),
    },
    name,
  );

const properSubsets = (sides: Side[]): Side[][] =>
  Array.from({ length: 14 }, (_, mask) => sides.filter((_, bit) => ((mask + 1) >> bit) & 1));

export const NARROW_ZEROS = model(
  'one-space-for-empty',
  {
    pretty: (board) =>
      RIGHT.pretty(board).replace(
        /^\|(.*)\|$/gm,
        (_, cells: string) => `|${cells.replace(/../g, (cell) => (cell === '  ' ? ' ' : cell))}|`,
      ),
  },
  'prints one space for a 0',
);

export const SWAPPED_COORDINATES = model(
  'swapped-coordinates',
  { hits: (...args) => RIGHT.hits(...args).map(({ col, row }) => ({ col: row, row: col })) },
  'prints the column as the row',
);

export const TABLE_MODELS: readonly TableModel[] = [
  SWAPPED_COORDINATES,
  model(
    'first-for-last',
    { hits: (board, _, target) => RIGHT.hits(board, 'first', target) },
    'gives the first hit as the last',
  ),
  model(
    'break-inner-loop',
    { hits: (...args) => hitOfEachRow(...args).slice(-1) },
    'breaks out of the inner loop only',
  ),
  model('break-inner-loop', { hits: hitOfEachRow }),
  borderOf([top, bottom], 'leaves out the sides of the border'),
  borderOf([top, bottom, between(left, 1), between(right, 1)]),
  ...properSubsets([top, bottom, between(left), between(right)]).map((sides) => borderOf(sides)),
  ...properSubsets([top, bottom, left, right]).map((sides) => borderOf(sides)),
  NARROW_ZEROS,
  model('contents-lost', { resize: (_, size) => emptyBoard(size) }, 'loses the contents in a resize'),
];
