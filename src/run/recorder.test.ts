import { expect, test } from 'vitest';
import { emptyBoard } from '../engine/board.ts';
import { listingOf } from './listing.ts';
import { record } from './recorder.ts';

test('events read back as they were recorded, also off the board and in a run longer than expected', () => {
  const [cell, from] = [
    { col: -1, row: 4096 },
    { col: 0, row: -1 },
  ];
  const round = [
    { kind: 'call', line: 0, method: 'fill', cell },
    { kind: 'variables', line: 1, values: { size: 1, same: true } },
    { kind: 'write', line: 1, array: 'seen', cell, value: 2 },
    { kind: 'visit', line: 1, cell, group: 3, from },
    { kind: 'visit', line: 1, cell },
    { kind: 'dequeue', line: 1, cell },
    { kind: 'print', line: 1, text: 'hello' },
    { kind: 'step', line: 0, note: 'alone' },
    { kind: 'step', line: 0, note: 'compares', cell, from },
    { kind: 'return', line: 1, value: -7 },
  ];
  const { events } = record(emptyBoard({ rows: 1, cols: 1 }), listingOf('a @a\nb @b'), (recorder) => {
    for (let times = 0; times < 50; times++) {
      recorder.call('a', 'fill', cell);
      recorder.variables('b', { size: 1, same: true });
      recorder.write('b', 'seen', cell, 2);
      recorder.visit('b', cell, 3, from);
      recorder.visit('b', cell);
      recorder.queue('b', 'dequeue', cell);
      recorder.print('b', 'hello');
      recorder.step('a', 'alone');
      recorder.step('a', 'compares', cell, from);
      recorder.return('b', -7);
    }
  });
  expect(events.slice()).toEqual(Array(50).fill(round).flat());
  expect(events.indicesOf('step', 'compares').slice(0, 2)).toEqual([8, 18]);
  expect([events.kindAt(-1), events.kindAt(500)]).toEqual([undefined, undefined]);
});
