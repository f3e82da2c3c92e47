import { cellAt, type Board } from '../../engine/board.ts';
import { inArea, indexOf, onBoard, type Area, type Position } from '../../engine/geometry.ts';
import { directionsOf, stepFrom, type Direction } from '../../engine/neighbours.ts';
import { coordinate } from '../../formats/words.ts';
import type { JavaEdits } from '../../run/listing.ts';
import type { Recorder } from '../../run/recorder.ts';
import { areaOf, type GroupsFlaw } from './flaw.ts';

// The fills that are stepped through and that can go wrong. The live output uses the engine's faster one.

/** The fields of the Java class, with what a run needs besides. */
export interface Finder {
  readonly recorder: Recorder;
  readonly board: Board;
  readonly flaw: GroupsFlaw;
  readonly directions: readonly Direction[];
  /** In reading order. */
  readonly seen: Uint8Array;
  /** What is printed between two cells. */
  readonly separator: string;
}

export interface Fill {
  readonly memory: 'stack' | 'queue';
  java(directions: readonly Direction[]): string;
  /** Gives the size. `label` is the line that makes the call, and `group` counts the fills from 1. */
  run(finder: Finder, start: Position, label: string, group: number): number;
}

/** Java's `board[row][col]`, which throws for a cell off the board. */
export function isOccupied({ recorder, board }: Finder, label: string, at: Position): boolean {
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
function refusalOf(finder: Finder, area: Area, at: Position): string | undefined {
  if (!inArea(area, at))
    return finder.flaw.fillBounds && (at.col < area.col || at.row < area.row) ? 'before-board' : 'off-board';
  if (!isOccupied(finder, 'empty', at)) return 'empty';
  return finder.seen[indexOf(finder.board, at)] ? 'seen' : undefined;
}

export function setSeen({ recorder, board, seen }: Finder, label: string, at: Position, value: 0 | 1): void {
  seen[indexOf(board, at)] = value;
  recorder.write(label, 'seen', at, value);
}

function printCell({ recorder, flaw, separator }: Finder, label: string, at: Position, first: boolean): void {
  const printed = flaw.printed?.(at) ?? at;
  recorder.print(label, (first ? '' : separator) + coordinate(printed), printed);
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

export const recursiveCall = ({ col, row }: Direction): string =>
  `size += fill(${moved('col', col)}, ${moved('row', row)});`;

export const RECURSIVE_FILL: Fill = {
  memory: 'stack',
  java: (directions) => `
int fill(int col, int row) {
  if (!onBoard(col, row)) return 0; @off-board
  if (!board[row][col]) return 0; @empty
  if (seen[row][col]) return 0; @seen
  seen[row][col] = true; @mark
  printCell(col, row); @print
  int size = 1; @size
  ${directionLines(directions, recursiveCall).join('\n  ')}
  return size; @return
}`,

  // It keeps its own stack, since the browser's overflows on a full board of 86×86.
  run(finder, start, startLabel, group) {
    const { recorder, board, directions, flaw } = finder;
    const area = areaOf(board, flaw.fillBounds);
    const stack: { at: Position; size: number; tried: number }[] = [];

    function call(label: string, at: Position): void {
      recorder.call(label, 'fill', at);
      const refusal = refusalOf(finder, area, at);
      if (refusal) {
        recorder.step(refusal, refusal);
        return recorder.return(refusal, 0);
      }
      setSeen(finder, 'mark', at, 1);
      recorder.visit('print', at, group);
      printCell(finder, 'print', at, stack.length === 0);
      stack.push({ at, size: 1, tried: 0 });
      recorder.variables('size', { size: 1 });
      recorder.step('mark', 'enters');
    }

    call(startLabel, start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (top.tried < directions.length) {
        const direction = directions[top.tried++];
        const next = flaw.neighbour ? flaw.neighbour(top.at, direction, board) : stepFrom(top.at, direction);
        if (next) call(direction.name, next);
        continue;
      }
      stack.pop();
      recorder.step('return', 'returns');
      recorder.return('return', top.size);
      const caller = stack.at(-1);
      if (!caller) return top.size;
      caller.size += top.size;
      recorder.variables(directions[caller.tried - 1].name, { size: caller.size });
    }
    return 0;
  },
};

export const QUEUE_FILL: Fill = {
  memory: 'queue',
  java: (directions) => `
int fill(int col, int row) {
  int size = 0; @size
  addIfNew(col, row); @add-first
  while (!queue.isEmpty()) {
    Point p = queue.remove(); @remove
    size++; @grow
    ${directionLines(directions, ({ col, row }) => `addIfNew(${moved('p.x', col)}, ${moved('p.y', row)});`).join('\n    ')}
  }
  return size; @return
}`,

  run(finder, start, startLabel, group) {
    const { recorder, board, directions } = finder;
    const area = areaOf(board);
    const queue: Position[] = [];

    function addIfNew(label: string, at: Position, from?: Position): void {
      const refusal = refusalOf(finder, area, at);
      if (!refusal) {
        setSeen(finder, label, at, 1);
        recorder.visit(label, at, group);
        printCell(finder, label, at, queue.push(at) === 1);
        recorder.queue(label, 'enqueue', at);
      }
      recorder.step(label, refusal ?? 'joins', at, from);
    }

    recorder.call(startLabel, 'fill', start);
    recorder.variables('size', { size: 0, p: '–' });
    addIfNew('add-first', start);
    for (const [index, at] of queue.entries()) {
      recorder.queue('remove', 'dequeue', at);
      recorder.variables('grow', { size: index + 1, p: coordinate(at) });
      recorder.step('remove', 'leaves', at);
      for (const direction of directions) addIfNew(direction.name, stepFrom(at, direction), at);
    }
    recorder.step('return', 'queue-empty');
    recorder.return('return', queue.length);
    return queue.length;
  },
};

/** The algorithms that use the recursive fill. */
export const BOTH_RECURSIVE = ['find-groups', 'size-group'];

/** New Java for each of the recursive fill's calls, however many neighbours it has. */
export const editCalls = (code: (direction: Direction) => string): JavaEdits =>
  Object.fromEntries(
    directionsOf(8).map((direction) => [direction.name, directionLines([direction], code)[0]]),
  );
