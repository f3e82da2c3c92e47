import { boardWith, cellAt } from '../lib/engine/board.js';
import { randomBoard } from '../lib/engine/random.js';

const square = (side) => ({ rows: side, cols: side });
const random = (density) => (side) => randomBoard(square(side), density, 1);
const pattern = (occupied) => (side) => boardWith(square(side), (at) => Number(occupied(at, side)));

function onSpiral({ col, row }, side) {
  const ring = Math.min(col, row, side - 1 - col, side - 1 - row);
  // Flipping the cell under each ring's top-left corner opens that ring and joins it to the next.
  return (ring % 2 === 0) !== (col === ring && row === ring + 1);
}

function blockNoise(side) {
  const blocks = random(0.5)(side / 4);
  return boardWith(square(side), ({ col, row }) => cellAt(blocks, { col: col >> 2, row: row >> 2 }));
}

export const BOARDS = {
  'random 0.1': random(0.1),
  'random 0.5': random(0.5),
  'random 0.593': random(0.593),
  'random 0.8': random(0.8),
  'random 0.9': random(0.9),
  '4×4 blocks': blockNoise,
  blobs: pattern(
    ({ col, row }) =>
      Math.sin(col / 11 + 2 * Math.sin(row / 37)) + Math.sin(row / 13 + 2 * Math.cos(col / 29)) > 0.4,
  ),
  serpentine: pattern(({ col, row }, side) => col % 2 === 0 || row === (col % 4 === 1 ? side - 1 : 0)),
  spiral: pattern(onSpiral),
  stripes: pattern(({ col, row }) => (col + row) % 5 < 2),
  checkerboard: pattern(({ col, row }) => (col + row) % 2 === 0),
  full: pattern(() => true),
};
