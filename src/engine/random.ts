import { checkSize, quote, writeRows, type Board } from './board.ts';
import type { Size } from './geometry.ts';
import { finish, type Work } from './work.ts';

export const MAX_SEED = 2 ** 32 - 1;

export const freshSeed = (): number => Math.floor(Math.random() * (MAX_SEED + 1));

/** Mulberry32, one draw a cell in reading order. A seed must give the same board in every release. */
export function fillAtRandom(size: Size, density: number, seed: number): Work<Board> {
  checkSize(size);
  if (typeof density !== 'number' || !(density >= 0 && density <= 1)) {
    throw new Error(`The probability must be a number from 0 to 1, not ${quote(density)}.`);
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new Error(`The seed must be a whole number from 0 to ${MAX_SEED}, not ${quote(seed)}.`);
  }
  const threshold = density * 2 ** 32;
  let rowState = seed | 0;
  return writeRows(size, (cells) => {
    let state = rowState;
    for (let col = 0; col < cells.length; col++) {
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      cells[col] = Number((mixed ^ (mixed >>> 14)) >>> 0 < threshold);
    }
    rowState = state;
  });
}

export const randomBoard = (size: Size, density: number, seed: number): Board =>
  finish(fillAtRandom(size, density, seed));
