import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { testStore } from '../testing/store.ts';
import { keepPreferences } from './preferences.ts';

afterEach(() => vi.unstubAllGlobals());

test('preferences of format 1 are read, and written again with a change', () => {
  const stored = { 'gridwalk-preferences': readFileSync('src/saving/fixtures/preferences-1.json', 'utf8') };
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored[key],
    setItem: (key, text) => (stored[key] = text),
  });
  const store = testStore();
  keepPreferences(store);
  store.actions.dismissIntros(['table']);
  expect(JSON.parse(stored['gridwalk-preferences'])).toEqual({
    format: 1,
    introsDismissed: ['groups', 'lines', 'table'],
  });
});
