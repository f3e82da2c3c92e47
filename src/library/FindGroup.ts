import { quote, type Board } from '../engine/board.ts';
import { findGroups, type Groups } from '../engine/groups/label.ts';
import { groupSizeAt } from '../engine/groups/query.ts';
import { checkNeighbours, checkOrder, DEFAULT_ORDER } from '../engine/neighbours.ts';
import { wholeText } from '../formats/printout.ts';
import { boardFromRows } from '../formats/rows.ts';
import { GROUP_STYLES, printBoard, printGroups } from '../lessons/groups/print.ts';
import { toBoard, type Grid } from './grid.ts';

function fromString(text: string): Board {
  const body = text.replace(/^\uFEFF/, '').replace(/\r?\n$/, '');
  return boardFromRows(body === '' ? [] : body.split(/\r?\n/), {
    values: { _: 0, X: 1, x: 1 },
    description: 'X and _',
  });
}

/** The class of the Find Groups assignment. Cells are (column, row), counted from 0. */
export class FindGroup {
  readonly #groups: Groups;
  readonly #order: string;

  /** A string is rows of `X` and `_`. `order` is the order in which a fill tries its four neighbours. */
  constructor(board: Grid | string, options: { neighbours?: 4 | 8; order?: string } = {}) {
    const { neighbours = 4, order } = options ?? {};
    checkNeighbours(neighbours);
    if (neighbours === 8 && order !== undefined) {
      throw new Error(
        'An order can be given only with 4 neighbours. With 8, the fill goes clockwise from up.',
      );
    }
    this.#order = order ?? DEFAULT_ORDER;
    checkOrder(this.#order);
    this.#groups = findGroups(typeof board === 'string' ? fromString(board) : toBoard(board, 0), neighbours);
  }

  printBoard(): string {
    return wholeText(printBoard(this.#groups.board));
  }

  /** 0 for a cell that is not occupied or is off the board. */
  sizeGroup(col: number, row: number): number {
    if (!Number.isInteger(col) || !Number.isInteger(row)) {
      throw new Error(`The column and row must be whole numbers, not ${quote(col)} and ${quote(row)}.`);
    }
    return groupSizeAt(this.#groups, { col, row });
  }

  numGroups(): number {
    return this.#groups.count;
  }

  printGroups(style: 'braces' | 'sample' = 'braces'): string {
    if (!Object.hasOwn(GROUP_STYLES, style)) {
      throw new Error(`The style must be "braces" or "sample", not ${quote(style)}.`);
    }
    return wholeText(printGroups(this.#groups, this.#order, style));
  }
}
