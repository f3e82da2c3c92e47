import { quote } from '../engine/board.ts';
import { boardFromReading } from '../formats/read/reading.ts';
import { readText } from '../formats/read/readText.ts';
import { symbolOf } from '../formats/read/symbols.ts';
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
  const reading = readText(text);
  const occupied = asked?.map((symbol) => symbolOf(symbol) ?? symbol) ?? [...reading.guess];
  const absent = occupied.filter((symbol) => !reading.symbols.includes(symbol));
  return {
    boards: reading.grids.map((_, index) => boardFromReading(reading, index, occupied) as unknown as Board),
    symbols: [...reading.symbols],
    occupied,
    notes: [...reading.notes, ...absent.map((symbol) => `No cell has the symbol ${quote(symbol)}.`)],
  };
}
