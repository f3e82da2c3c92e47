import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { testStore } from '../testing/store.ts';
import { keepClass } from './classRecord.ts';
import { readDraft } from './code.ts';

// Written by format 1. Never make it again: later releases must still read it.
const STORED = JSON.parse(readFileSync('src/saving/fixtures/code-1.json', 'utf8'));

test('saved Python of format 1 opens, and that of a later format is left alone', () => {
  expect(readDraft(STORED['gridwalk-code/count'])).toBe('def num_islands(grid):\n    return 0  # café\n');
  expect(readDraft('{"format":2,"text":"x"}')).toBeUndefined();
});

test("a class's row of format 1 opens, and is judged afresh", async () => {
  vi.stubGlobal('IDBKeyRange', { bound: () => null });
  const store = testStore();
  store.actions.changeSettings({ panel: 'check' });
  keepClass(store, async (mode) => (mode === 'readonly' ? [STORED['class/ann']] : undefined));
  await expect
    .poll(() => store.getState().marked?.markings, { timeout: 20_000 })
    .toMatchObject([{ name: 'ann', verdict: 'wrong', exercise: 'count' }]);
  vi.unstubAllGlobals();
});
