import { expect, test } from 'vitest';
import { checkOutput } from '../library/index.ts';

const GROUPS = '   01\n0: X_\n1: __\n';
const TABLE = '0 1\n1 0\nFirst 1 found at row 0, column 1\n';
const LONG = 9_000_000;

test('text beyond the limit is refused', () =>
  expect(() => checkOutput('x'.repeat(2 ** 24 + 1))).toThrow('16 MB'));

test.each([
  ['a count', () => `${GROUPS}Number of groups is: 1 ${'─'.repeat(LONG)}`, 'equivalent'],
  ['a group', () => `${GROUPS}Group 1: ((0,0) ${'─'.repeat(LONG)}`, 'equivalent'],
  ['a uniform line', () => `Enter grid size: 2\n11\n01\nRow[1]: 11${'─'.repeat(LONG)}`, 'wrong'],
  ['a given board that is not one', () => `Given as String: ${'X/'.repeat(LONG / 2)}!`, 'unreadable'],
  ['a prompt', () => `${TABLE}Enter size: ${'1'.repeat(LONG)}─`, 'exact'],
])('%s with a very long end gets a verdict', (_, make, verdict) => {
  expect(checkOutput(make()).verdict).toBe(verdict);
});

test.each(['+-+\n', '|\n', '\r', ',', ' '])('nothing but %j is unreadable', (separator) => {
  expect(checkOutput(separator.repeat(100_000)).verdict).toBe('unreadable');
});
