import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameBoard, toArrays } from '../engine/board.ts';
import { randomBoard } from '../engine/random.ts';
import { writeLink } from '../formats/link.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../lessons/settings.ts';
import version1 from '../saving/fixtures/version-1.json';
import { boards, side } from '../testing/boards.ts';
import { packedCellsOf, readFragment } from './fragments.ts';

const fragmentOf = async (board, settings = DEFAULT_SETTINGS) =>
  writeLink(board, writeSettings(settings), await packedCellsOf(board));

test.each(version1.links)('a link of version 1 opens: $fragment', async ({ fragment, rows, settings }) => {
  const link = await readFragment(fragment);
  expect([toArrays(link.board).map((row) => row.join('')), link.settings]).toEqual([rows, settings]);
});

test.each([
  [
    'board=XX_X/_X_X&lesson=groups',
    [
      [1, 1, 0, 1],
      [0, 1, 0, 1],
    ],
  ],
  [
    'utm=%zz&board=x0%2F21/',
    [
      [1, 0],
      [2, 1],
    ],
  ],
])('%s can be written by hand', async (fragment, grid) =>
  expect(toArrays((await readFragment(fragment)).board)).toEqual(grid),
);

test('any board and settings come back from their link', async () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    lesson: 'table',
    target: -7,
    panel: 'step',
    algorithm: 'expand',
    resizeTo: { rows: 3, cols: 9 },
    showJava: false,
  };
  await fc.assert(
    fc.asyncProperty(boards({ rows: side(70), cols: side(30), twos: true }), async (board) => {
      const link = await readFragment(await fragmentOf(board, settings));
      expect(sameBoard(link.board, board)).toBe(true);
      expect({ ...DEFAULT_SETTINGS, ...link.settings }).toEqual(settings);
    }),
  );
});

test.each([4, 25])('a link to %i rows, cut anywhere, is refused', async (rows) => {
  const fragment = await fragmentOf(randomBoard({ rows, cols: 20 }, 0.5, 1), {
    ...DEFAULT_SETTINGS,
    showJava: false,
  });
  for (let length = 1; length < fragment.length; length++)
    await expect(readFragment(fragment.slice(0, length))).rejects.toThrow('cut off');
});

const packed = (bytes) => `${deflateSync(bytes).toString('base64url')}e`;

test.each([
  ['board=XX/X', 'Row 1 has 1 cell, but row 0 has 2'],
  ['board=X?', 'Unknown symbol "?" at row 0, column 1'],
  ['board=', 'no cells'],
  ['board=X&lesson=maths', '"lesson" must be one of groups, table, lines'],
  ['board=X&order=UURR', 'each of U, R, D and L once'],
  ['v=2&size=1x1&board=X', 'format "2"'],
  ['v=1&size=5000x5&z=e', 'from 1 to 4096'],
  [`v=1&size=2x2&z=${packed(new Uint8Array([255]))}`, 'other than 0, 1 or 2'],
])('%s names its fault', (fragment, message) => expect(readFragment(fragment)).rejects.toThrow(message));

test('a link that unpacks to more than its size is refused', () =>
  expect(readFragment(`v=1&size=30x30&z=${packed(new Uint8Array(5e7))}`)).rejects.toThrow('unpacks to more'));
