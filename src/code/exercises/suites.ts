import { boardWith, cellAt, type Board } from '../../engine/board.ts';
import { nearestCell, ORIGIN, type Position } from '../../engine/geometry.ts';
import { boardFromSlashes } from '../../formats/rows.ts';
import { ownCase, type OwnInput, type Step, type Suite } from '../plan.ts';
import { askedCells, groupBoards, occupiedOnly, type TitledBoard } from './boards.ts';

// The four ways in which a grid function is called: with no number, a value, a cell, or a cell and a value.

type Form = readonly string[];

/** All that a function may want to be told. A board that is not square has no `side`. */
export function apply(board: Board, cell?: Position, value?: number): Step[] {
  const { rows, cols } = board;
  const values = {
    rows,
    cols,
    ...(rows === cols && { side: rows }),
    ...(cell && { ...cell, rowFrom1: cell.row + 1, colFrom1: cell.col + 1, old: cellAt(board, cell) }),
    ...(value !== undefined && { value }),
  };
  return [{ do: 'apply', name: '', args: [], cell, values }];
}

const CELLS: Form[] = [
  ['row', 'col'],
  ['col', 'row'],
];
const SIZES: Form[] = [['rows', 'cols'], ['cols', 'rows'], ['side']];

/** Each of the first followed by each of the second. */
const then = (first: Form[], second: Form[]): Form[] => first.flatMap((a) => second.map((b) => [...a, ...b]));

const eitherOrder = (first: Form[], second: Form[]): Form[] => [
  ...then(first, second),
  ...then(second, first),
];

const cellOf = ({ board, cell }: OwnInput): Position =>
  nearestCell(board, cell ?? askedCells(board)[0] ?? ORIGIN);

export const ON_A_GRID: Suite = {
  id: 'grid',
  kind: 'function',
  forms: [[], ...SIZES],
  cases: () => groupBoards().map((each) => ({ ...each, trials: [apply(each.board)] })),
  ownCases: ({ board }) => [ownCase(occupiedOnly(board), [apply(board)])],
};

export const WITH_A_VALUE: Suite = {
  id: 'value',
  kind: 'function',
  forms: [['value']],
  cases: () =>
    groupBoards().map((each) => ({
      ...each,
      trials: [1, 0, 2].map((value) => apply(each.board, undefined, value)),
    })),
  ownCases: ({ board, value = 1 }) => [ownCase(occupiedOnly(board), [apply(board, undefined, value)])],
};

export const AT_A_CELL: Suite = {
  id: 'cell',
  kind: 'function',
  forms: [...CELLS, ['rowFrom1', 'colFrom1'], ['colFrom1', 'rowFrom1'], ...eitherOrder(CELLS, SIZES)],
  cases: () =>
    groupBoards().map((each) => ({
      ...each,
      trials: askedCells(each.board).map((cell) => apply(each.board, cell)),
    })),
  ownCases: (own) => [ownCase(occupiedOnly(own.board), [apply(own.board, cellOf(own))])],
};

/** The value that a fill puts in, where none is given. */
export const USUAL_FILL = 2;

const VALUES: Form[] = [['value'], ['old', 'value'], ['value', 'old']];

const paintings = (): TitledBoard[] => [
  { title: 'The new value next door', board: boardFromSlashes('121') },
  { title: 'Three values', board: boardFromSlashes('1120/2110/0212') },
  { title: 'Stripes', board: boardWith({ rows: 4, cols: 5 }, ({ col, row }) => (col + (row >> 1)) % 3) },
];

export const FILLING: Suite = {
  id: 'cell-and-value',
  kind: 'function',
  keepsValues: true,
  forms: [
    ...eitherOrder(CELLS, VALUES),
    ...then(eitherOrder(SIZES, CELLS), VALUES),
    ...then(then(CELLS, VALUES), SIZES),
  ],
  cases: () =>
    [...groupBoards(), ...paintings()].map((each) => {
      const { board } = each;
      const [first, ...others] = askedCells(board);
      // The last fills with the value that is already there.
      const fills = [first, ...others.slice(-2)].map((cell, index) =>
        apply(board, cell, index === 1 ? 1 - (cellAt(board, cell) % 2) : USUAL_FILL),
      );
      return { ...each, trials: [...fills, apply(board, first, cellAt(board, first))] };
    }),
  ownCases: (own) => [ownCase(own.board, [apply(own.board, cellOf(own), own.value ?? USUAL_FILL)])],
};

export const FUNCTION_SUITES = [ON_A_GRID, WITH_A_VALUE, AT_A_CELL, FILLING];
