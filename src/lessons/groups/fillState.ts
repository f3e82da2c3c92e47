import { cellAt, type Board } from '../../engine/board.ts';
import { inArea, indexOf, onBoard, transposed, type Area, type Position } from '../../engine/geometry.ts';
import type { Direction } from '../../engine/neighbours.ts';
import { coordinate } from '../../formats/words.ts';
import type { Recorder } from '../../run/recorder.ts';
import type { GroupsFlaw } from './flaw.ts';

// What the two stepped fills share. The live output uses the engine's faster fill.

/** The fields of the Java class, with what a run needs besides. */
export interface FillState {
  readonly recorder: Recorder;
  readonly board: Board;
  readonly flaw: GroupsFlaw;
  readonly directions: readonly Direction[];
  /** In reading order. */
  readonly seen: Uint8Array;
  /** The cells that were marked, in order. */
  readonly marked: Position[];
  /** The cells that a fill has entered, which a mistake may leave unmarked. */
  readonly taken: Uint8Array;
  /** What is printed between two cells. */
  readonly separator: string;
}

export interface Fill {
  readonly memory: 'stack' | 'queue';
  java(directions: readonly Direction[]): string;
  /** Gives the size. `label` is the line that makes the call, and `group` counts the fills from 1. */
  run(state: FillState, start: Position, label: string, group: number): number;
}

/** Java's `board[row][col]`, which throws for a cell off the board. */
export function isOccupied({ recorder, board }: FillState, label: string, at: Position): boolean {
  if (onBoard(board, at)) return cellAt(board, at) === 1;
  const [index, length] = at.row < 0 || at.row >= board.rows ? [at.row, board.rows] : [at.col, board.cols];
  return recorder.throw(
    label,
    'ArrayIndexOutOfBoundsException',
    `Index ${index} out of bounds for length ${length}`,
    at,
  );
}

/** Why a fill does not enter a cell, as the label of the line that turns it away. */
export function refusalOf(state: FillState, area: Area, at: Position): string | undefined {
  const { flaw, board, seen } = state;
  if (!flaw.noBoundsTest && !inArea(area, at))
    return flaw.fillBounds && (at.col < area.col || at.row < area.row) ? 'before-board' : 'off-board';
  if (!isOccupied(state, 'empty', flaw.readsSwapped ? transposed(at) : at)) return 'empty';
  return seen[indexOf(board, at)] ? 'seen' : undefined;
}

/** Says that a call returns at once. Only a mistake turns away an occupied cell that no fill has taken. */
export function refuse({ recorder, board, taken }: FillState, refusal: string, at: Position): void {
  recorder.step(refusal, cellAt(board, at) === 1 && !taken[indexOf(board, at)] ? 'wrongly-refused' : refusal);
  recorder.return(refusal, 0);
}

export function setSeen(
  { recorder, board, seen, marked }: FillState,
  label: string,
  at: Position,
  value: 0 | 1,
): void {
  seen[indexOf(board, at)] = value;
  if (value === 1) marked.push(at);
  recorder.write(label, 'seen', at, value);
}

/** Counts a cell into a group, and prints it. Only the first cell of a group comes `from` nowhere. */
export function take(
  { recorder, board, taken, flaw, separator }: FillState,
  at: Position,
  group: number,
  from?: Position,
): void {
  const printed = flaw.printed?.(at) ?? at;
  taken[indexOf(board, at)] = 1;
  recorder.visit('print', at, group, from);
  recorder.print('print', (from ? separator : '') + coordinate(printed), printed);
}

/** Java for an index one step on, like `row - 1`. */
export const moved = (name: string, by: number): string =>
  by === 0 ? name : `${name} ${by < 0 ? '-' : '+'} 1`;

/** A line for each direction, labelled with it and with the comments lined up. */
export function directionLines(
  directions: readonly Direction[],
  code: (direction: Direction) => string,
): string[] {
  const width = Math.max(...directions.map((direction) => code(direction).length));
  return directions.map(
    (direction) => `${code(direction).padEnd(width)} // ${direction.name} @${direction.name}`,
  );
}
