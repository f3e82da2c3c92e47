import type { Position } from '../../engine/geometry.ts';
import { stepFrom, type Direction } from '../../engine/neighbours.ts';
import { coordinate } from '../../formats/words.ts';
import { directionLines, moved, refusalOf, refuse, setSeen, take, type Fill } from './fillState.ts';
import { areaOf } from './flaw.ts';

const addCall = ({ col, row }: Direction): string => `addIfNew(${moved('p.x', col)}, ${moved('p.y', row)});`;

export const QUEUE_FILL: Fill = {
  memory: 'queue',
  // No blank line parts the two methods, so that they are shown together.
  java: (directions) => `
int fill(int col, int row) {
  int size = 0; @size
  addIfNew(col, row); @add-first
  while (!queue.isEmpty()) {
    Point p = queue.remove(); @remove
    size++; @grow
    ${directionLines(directions, addCall).join('\n    ')}
  }
  return size; @return
}
void addIfNew(int col, int row) {
  if (!onBoard(col, row)) return; @off-board
  if (!board[row][col]) return; @empty
  if (seen[row][col]) return; @seen
  seen[row][col] = true; @mark
  printCell(col, row); @print
  queue.add(new Point(col, row)); @add
}`,

  run(state, start, startLabel, group) {
    const { recorder, board, directions } = state;
    const area = areaOf(board);
    const queue: Position[] = [];

    function addIfNew(label: string, at: Position, from?: Position): void {
      recorder.call(label, 'addIfNew', at);
      const refusal = refusalOf(state, area, at);
      if (refusal) return refuse(state, refusal, at);
      setSeen(state, 'mark', at, 1);
      take(state, at, group, from);
      queue.push(at);
      recorder.queue('add', 'enqueue', at);
      recorder.step('mark', 'joins');
      recorder.return('add', 0);
    }

    recorder.call(startLabel, 'fill', start);
    recorder.variables('size', { size: 0 });
    addIfNew('add-first', start);
    for (const [index, at] of queue.entries()) {
      const p = coordinate(at);
      recorder.queue('remove', 'dequeue', at);
      recorder.variables('remove', { size: index, p });
      recorder.step('remove', 'leaves', at);
      recorder.variables('grow', { size: index + 1, p });
      for (const direction of directions) addIfNew(direction.name, stepFrom(at, direction), at);
    }
    recorder.variables('return', { size: queue.length });
    recorder.step('return', 'queue-empty');
    recorder.return('return', queue.length);
    return queue.length;
  },
};
