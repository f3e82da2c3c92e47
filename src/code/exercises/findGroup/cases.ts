import type { Board } from '../../../engine/board.ts';
import type { Position } from '../../../engine/geometry.ts';
import { boardFromSlashes } from '../../../formats/rows.ts';
import { call, ownCase, slashedDigits, type PlannedCase, type Step, type Suite } from '../../plan.ts';
import { askedCells, basicBoards, groupBoards, occupiedOnly } from '../boards.ts';

export const CLASS_NAME = 'FindGroup';

export const METHODS = [CLASS_NAME, 'printBoard', 'sizeGroup', 'numGroups', 'printGroups'];

const NEW = { do: 'new', name: CLASS_NAME, args: [] } as const;

const fromText = (board: Board): Step & { do: 'new' } => ({
  ...NEW,
  text: slashedDigits(board).replace(/./g, (digit) => '_X'[Number(digit)] ?? '\n'),
});

const sizeAt = (cell: Position): Step => ({ ...call('sizeGroup', cell.col, cell.row), cell });

/** Each method on an object of its own, so that one method's fault cannot spoil another's answer. */
const alone = (board: Board, start: Step = fromText(board)): Step[][] =>
  [call('printGroups'), ...askedCells(board).map(sizeAt), call('numGroups'), call('printBoard')].map(
    (step) => [start, step],
  );

function together(rows: string): PlannedCase[] {
  const board = boardFromSlashes(rows);
  const [first, ...others] = askedCells(board).map(sizeAt);
  const steps = [call('numGroups'), first, call('printGroups'), call('printBoard')];
  const aside: Step = { ...fromText(boardFromSlashes('_X__X/_X___')), aside: true };
  const planned = (title: string, trials: Step[][]): PlannedCase => ({
    title,
    board,
    trials: trials.map((trial) => [fromText(board), ...trial]),
  });
  return [
    planned(
      'Each method twice',
      steps.map((step) => [step, step]),
    ),
    planned(
      'One method after another',
      steps.flatMap((step) => steps.filter((next) => next !== step).map((next) => [step, next])),
    ),
    planned(
      'Two boards in one program',
      [...steps, ...others].map((step) => [aside, step]),
    ),
  ];
}

export const FIND_GROUP_SUITE: Suite = {
  id: 'find-group',
  kind: 'class',
  names: METHODS,
  cases: () => [
    ...groupBoards().map((each) => ({ ...each, trials: alone(each.board) })),
    ...basicBoards().map(({ title, board }) => ({
      title: `${title}, from a boolean[][]`,
      board,
      trials: alone(board, { ...NEW, flags: true }),
    })),
    ...['XX', 'X_X/X__'].flatMap(together),
  ],
  ownCases: ({ board }) => [ownCase(occupiedOnly(board), alone(occupiedOnly(board)))],
};
