import { cellAt, type Board } from '../engine/board.ts';
import { onBoard, type Position } from '../engine/geometry.ts';
import type { Direction } from '../engine/neighbours.ts';
import type { Listing, Recorder } from './trace.ts';

/** What a fill needs from the method that calls it. */
export interface FillRun {
  readonly board: Board;
  readonly recorder: Recorder;
  /** Names the group in the status line. */
  readonly title: string;
  /** Marks a cell as seen, and prints it. */
  mark(at: Position): void;
}

export interface Fill {
  readonly listing: Listing;
  /** Records the fill's steps, and returns the group's size. */
  run(run: FillRun, start: Position): number;
}

export type Refusal = 'is off the board' | 'is empty' | 'is already seen';

/** For a cell that the fill does not enter. */
export function whyRefused(board: Board, at: Position): Refusal {
  if (!onBoard(board, at)) return 'is off the board';
  return cellAt(board, at) === 1 ? 'is already seen' : 'is empty';
}

export const isNew = ({ board, recorder }: Pick<FillRun, 'board' | 'recorder'>, at: Position): boolean =>
  cellAt(board, at) === 1 && !recorder.hasSeen(at);

/** One call for each direction, with the comments lined up. */
export function neighbourCalls(
  directions: readonly Direction[],
  before: string,
  [col, row]: [string, string],
): string {
  const moved = (name: string, by: number): string => (by === 0 ? name : `${name} ${by < 0 ? '-' : '+'} 1`);
  const calls = directions.map((step) => `${before}(${moved(col, step.col)}, ${moved(row, step.row)});`);
  const width = Math.max(...calls.map((call) => call.length));
  return calls.map((call, index) => `${call.padEnd(width)} // ${directions[index].name}`).join('\n');
}
