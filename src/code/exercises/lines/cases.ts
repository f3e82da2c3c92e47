import { ownCase, slashedDigits, type PlannedCase, type Step, type Suite } from '../../plan.ts';
import { boardWith, cellAt, emptyBoard, hasValue, type Board } from '../../../engine/board.ts';
import { LINE_KINDS, lineCovers } from '../../../engine/lines.ts';
import { randomBoard } from '../../../engine/random.ts';
import { boardFromSlashes } from '../../../formats/rows.ts';

const typing = (side: number): Step & { do: 'main' } => ({
  do: 'main',
  name: 'main',
  args: [],
  input: `${side}\n`,
});

/** The recorder types the size, and makes the program's random numbers give this board's cells. */
const steered = (board: Board): Step[][] => [
  [{ ...typing(board.rows), draws: slashedDigits(board).replaceAll('/', '') }],
];

const caseOf = (title: string, board: Board): PlannedCase => ({ title, board, trials: steered(board) });

const BOARDS: Readonly<Record<string, string>> = {
  'One 1': '1',
  'One 0': '0',
  'The second sample': '011/011/101',
  'Both diagonals': '101/010/101',
  'No uniform line': '110/001/110',
  'Nearly uniform at the ends': '0111/1110/1011/1101',
  'All 1s': '111/111/111',
  'All 0s': '000/000/000',
};

const KIND_NAMES = { row: 'row', col: 'column', forward: '\\ diagonal', backward: '/ diagonal' };

/** One line of each kind and value, among random cells. */
const singleLines = (side: number, index: number): PlannedCase[] =>
  LINE_KINDS.flatMap((kind) =>
    [1, 0].map((value) => {
      const size = { rows: side, cols: side };
      const ground = randomBoard(size, 0.5, side + index);
      const board = boardWith(size, (at) =>
        lineCovers(size, { kind, index }, at) ? value : cellAt(ground, at),
      );
      return caseOf(`A ${KIND_NAMES[kind]} of ${value}s, size ${side}`, board);
    }),
  );

const cases = (): PlannedCase[] => [
  { ...caseOf('The first sample', boardFromSlashes('111/100/111')), role: 'sample' },
  ...Object.entries(BOARDS).map(([title, rows]) => caseOf(title, boardFromSlashes(rows))),
  ...Array.from({ length: 16 }, (_, bits) =>
    caseOf(
      `Two by two, number ${bits + 1}`,
      boardWith({ rows: 2, cols: 2 }, ({ col, row }) => (bits >> (2 * row + col)) & 1),
    ),
  ),
  ...singleLines(3, 1),
  ...singleLines(4, 3),
  // The largest size that a program may not refuse.
  singleLines(9, 8)[0],
  ...singleLines(11, 10).filter((_, index) => index % 2 === 0),
  ...Array.from({ length: 16 }, (_, seed) => {
    const side = 3 + (seed % 3);
    return caseOf(`Random ${seed + 1}`, randomBoard({ rows: side, cols: side }, seed % 2 ? 0.8 : 0.2, seed));
  }),
  // Steering is only a way to reach more grids. These show what the program's own numbers give.
  ...Array.from({ length: 16 }, (_, index) => {
    const side = 2 + (index % 3);
    return {
      title: `Its own random grid ${index + 1}`,
      board: emptyBoard({ rows: side, cols: side }),
      trials: [[typing(side)]],
    };
  }),
];

export const LINES_SUITE: Suite = {
  id: 'lines',
  kind: 'program',
  phrases: ['diag', '(?s)\\b(row|col).*diag|diag.*\\b(row|col)|(row|col)\\[', 'grid size|enter.*size'],
  cases,
  // The program can only make a square of 0s and 1s.
  ownCases: ({ board }) =>
    board.rows === board.cols && !hasValue(board, 2) ? [ownCase(board, steered(board))] : [],
};
