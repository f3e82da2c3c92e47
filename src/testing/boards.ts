import fc from 'fast-check';
import { boardWith, cellAt } from '../engine/board.ts';
import { randomBoard } from '../engine/random.ts';

export const side = (max) => fc.integer({ min: 1, max });

/** Random boards of 0s and 1s; with `twos`, some empty cells become 2. */
export const boards = ({ rows = side(12), cols = side(12), twos = false } = {}) =>
  fc
    .record({ rows, cols, density: fc.constantFrom(0, 0.2, 0.4, 0.5, 0.6, 0.8, 0.95, 1), seed: fc.nat() })
    .map(({ density, seed, ...size }) => {
      const ones = randomBoard(size, density, seed);
      const borders = randomBoard(size, twos ? 0.3 : 0, seed + 1);
      return boardWith(size, (at) => cellAt(ones, at) || 2 * cellAt(borders, at));
    });

const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
const EIGHT = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** The oracle: the assignment's own recursion on plain arrays. Each group is a list of { col, row }. */
export function recursiveGroups(grid, neighbours = 4, order = 'URDL') {
  const steps = neighbours === 8 ? EIGHT : [...order].map((letter) => STEPS[letter]);
  const seen = grid.map((cells) => cells.map(() => false));
  const fill = (col, row, cells) => {
    if (grid[row]?.[col] !== 1 || seen[row][col]) return cells;
    seen[row][col] = true;
    cells.push({ col, row });
    for (let i = 0; i < steps.length; i++) fill(col + steps[i][0], row + steps[i][1], cells);
    return cells;
  };
  return grid
    .flatMap((cells, row) => cells.map((_, col) => fill(col, row, [])))
    .filter((cells) => cells.length);
}
