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

test('answers that the user hid stay hidden in the next visit, and those that a slide hid do not', async () => {
  const stored = {};
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored[key],
    setItem: (key, text) => (stored[key] = text),
  });
  function visit() {
    const store = testStore();
    keepPreferences(store);
    return store;
  }
  await visit().actions.openLink('lecture=recursion&slide=2');
  const second = visit();
  expect(second.getState().showAnswers).toBe(true);
  second.actions.toggleAnswers();
  const third = visit();
  expect(third.getState().showAnswers).toBe(false);
  third.actions.toggleAnswers();
  expect(visit().getState().showAnswers).toBe(true);
});
