import { quote } from './board.ts';
import type { Position } from './geometry.ts';

export type Neighbours = 4 | 8;

/** One step to a neighbour. */
export interface Direction extends Position {
  readonly name: string;
}

const CLOCKWISE: readonly Direction[] = [
  { name: 'up', col: 0, row: -1 },
  { name: 'up-right', col: 1, row: -1 },
  { name: 'right', col: 1, row: 0 },
  { name: 'down-right', col: 1, row: 1 },
  { name: 'down', col: 0, row: 1 },
  { name: 'down-left', col: -1, row: 1 },
  { name: 'left', col: -1, row: 0 },
  { name: 'up-left', col: -1, row: -1 },
];

export const DEFAULT_ORDER = 'URDL';

const permutations = (letters: string): string[] =>
  letters.length === 1
    ? [letters]
    : [...letters].flatMap((first) => permutations(letters.replace(first, '')).map((rest) => first + rest));

/** All 24, the default first. */
export const ORDERS: readonly string[] = permutations(DEFAULT_ORDER);

export function checkOrder(order: string): void {
  if (!ORDERS.includes(order)) {
    throw new Error(`The order must have each of U, R, D and L once, like "URDL", not ${quote(order)}.`);
  }
}

export function checkNeighbours(neighbours: unknown): asserts neighbours is Neighbours {
  if (neighbours !== 4 && neighbours !== 8) {
    throw new Error(`The neighbours must be 4 or 8, not ${quote(neighbours)}.`);
  }
}

/** Eight neighbours always go clockwise from up, whatever the order. */
export const directionsOf = (neighbours: Neighbours, order = DEFAULT_ORDER): readonly Direction[] =>
  neighbours === 8 ? CLOCKWISE : [...order].map((letter) => CLOCKWISE[2 * DEFAULT_ORDER.indexOf(letter)]);

export const stepFrom = (at: Position, step: Position): Position => ({
  col: at.col + step.col,
  row: at.row + step.row,
});
