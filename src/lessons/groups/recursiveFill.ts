import { indexOf, type Position } from '../../engine/geometry.ts';
import { directionsOf, stepFrom, type Direction } from '../../engine/neighbours.ts';
import type { JavaEdits } from '../../run/listing.ts';
import { directionLines, moved, refusalOf, refuse, setSeen, take, type Fill } from './fillState.ts';
import { areaOf } from './flaw.ts';

export const recursiveCall = ({ col, row }: Direction): string =>
  `size += fill(${moved('col', col)}, ${moved('row', row)});`;

/** The algorithms that use the recursive fill. */
export const BOTH_RECURSIVE = ['find-groups', 'size-group'];

/** New Java for each of the recursive fill's calls, however many neighbours it has. */
export const editCalls = (code: (direction: Direction) => string): JavaEdits =>
  Object.fromEntries(
    directionsOf(8).map((direction) => [direction.name, directionLines([direction], code)[0]]),
  );

/** Endless recursion is followed until this many calls on one cell are waiting. */
const ROUNDS_SHOWN = 4;

interface Call {
  readonly at: Position;
  size: number;
  /** How many directions it has tried. */
  tried: number;
  /** How many marks had been set when it began. */
  readonly marksSet: number;
  /** How many calls on this cell have been made since the marks last changed, this one included. */
  readonly round: number;
  /** The call on the same cell that is still waiting, if any. */
  readonly twin?: Call;
}

export const RECURSIVE_FILL: Fill = {
  memory: 'stack',
  java: (directions) => `
int fill(int col, int row) { @fill-start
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
  run(state, start, startLabel, group) {
    const { recorder, board, directions, flaw } = state;
    const area = areaOf(board, flaw.fillBounds);
    const marksAtOnce = flaw.marks !== 'never' && flaw.marks !== 'late';
    const stack: Call[] = [];
    const waiting = new Map<number, Call | undefined>();
    let marksSet = 0;

    function call(label: string, at: Position): void {
      recorder.call(label, 'fill', at);
      const refusal = refusalOf(state, area, at);
      if (refusal) return refuse(state, refusal, at);
      const twin = waiting.get(indexOf(board, at));
      // The same call with the same marks does the same again, so it can never return.
      const round = twin?.marksSet === marksSet ? twin.round + 1 : 1;
      if (round > ROUNDS_SHOWN) recorder.throw('fill-start', 'StackOverflowError');
      if (marksAtOnce) setSeen(state, 'mark', at, 1);
      take(state, at, group, stack.at(-1)?.at);
      const entered = { at, size: flaw.forgetsItself ? 0 : 1, tried: 0, marksSet, round, twin };
      stack.push(entered);
      if (!marksAtOnce) waiting.set(indexOf(board, at), entered);
      recorder.variables('size', { size: entered.size });
      recorder.step(marksAtOnce ? 'mark' : 'seen', !twin ? 'enters' : round > 1 ? 'loops' : 'enters-again');
    }

    function leave({ at, size, twin }: Call, caller?: Call): void {
      if (!marksAtOnce) waiting.set(indexOf(board, at), twin);
      if (flaw.marks === 'late') marksSet++;
      if (flaw.marks && flaw.marks !== 'never') setSeen(state, 'remark', at, flaw.marks === 'late' ? 1 : 0);
      const direction = caller && directions[caller.tried - 1].name;
      const dropped = direction !== undefined && direction === flaw.drops;
      recorder.step('return', dropped ? 'dropped' : 'returns');
      recorder.return('return', size);
      if (caller && direction && !dropped) recorder.variables(direction, { size: (caller.size += size) });
    }

    call(startLabel, start);
    const first = stack.at(0);
    for (let top = first; top; top = stack.at(-1)) {
      if (top.tried < directions.length) {
        const direction = directions[top.tried++];
        const next = flaw.neighbour ? flaw.neighbour(top.at, direction, board) : stepFrom(top.at, direction);
        if (next) call(direction.name, next);
      } else {
        stack.pop();
        leave(top, stack.at(-1));
      }
    }
    return first?.size ?? 0;
  },
};
