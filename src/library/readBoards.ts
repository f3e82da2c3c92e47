import { quote } from '../engine/board.ts';
import { finish } from '../engine/work.ts';
import { boardBuilder, readingText } from '../text/read/reading.ts';
import { symbolOf } from '../text/read/symbols.ts';
import type { Board } from './grid.ts';

/**
 * Finds the boards in a text: rows, separated cells, or arrays and strings in code. `occupied` names the symbols
 * that count as 1; without it they are guessed. `notes` names what was skipped or is in doubt.
 */
export function readBoards(
  text: string,
  options: { occupied?: string[] } = {},
): { boards: Board[]; symbols: string[]; occupied: string[]; notes: string[] } {
  if (typeof text !== 'string') throw new Error(`The text must be a string, not ${typeof text}.`);
  const asked = options?.occupied;
  if (asked !== undefined && !(Array.isArray(asked) && asked.every((symbol) => typeof symbol === 'string'))) {
    throw new Error(`"occupied" must be an array of strings, like ["#"], not ${quote(asked)}.`);
  }
  const reading = finish(readingText(text));
  const occupied = asked?.map((symbol) => symbolOf(symbol) ?? symbol) ?? [...reading.guess];
  const absent = occupied.filter((symbol) => !reading.symbols.includes(symbol));
  const build = boardBuilder(reading, occupied);
  return {
    boards: reading.grids.map((grid) => finish(build(grid)) as unknown as Board),
    symbols: [...reading.symbols],
    occupied,
    notes: [...reading.notes, ...absent.map((symbol) => `No cell has the symbol ${quote(symbol)}.`)],
  };
}
