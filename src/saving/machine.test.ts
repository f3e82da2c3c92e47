import { expect, test } from 'vitest';
import { transition } from './machine.ts';

const START = { phase: { name: 'unsaved' }, owned: [], ids: {}, newest: 0 };

const work = (serial, kind, savedAs = undefined) => ({ serial, kind, savedAs, title: '' });
const change = (source, more) => ({
  type: 'changed',
  what: 'board',
  source,
  edited: false,
  first: false,
  ...more,
});
const edit = (source) => change(source, { edited: true });
const written = (id) => ({ type: 'written', id });

/** Sends the events in turn. New boards get the ids a, b, c…; gives the last phase and each event's effects. */
function after(events, start = START) {
  let state = start;
  const effects = events.map((event) => {
    const [next, done] = transition(state, { freshId: 'abc'[Object.keys(state.ids).length], ...event });
    state = next;
    return done.map(({ type, id }) => (id ? `${type} ${id}` : type)).join(', ');
  });
  return { phase: state.phase, effects };
}

test('an unedited example is saved, and deleted when the tab moves on', () => {
  expect(after([change(work(1, 'made')), change(work(2, 'made'))])).toEqual({
    phase: { name: 'spare', id: 'b' },
    effects: ['lock a, flush, write a', 'lock b, flush, delete a, write b'],
  });
});

test.each([
  ['an edited example', [change(work(1, 'made')), edit(work(1, 'made'))]],
  ['a pasted board', [change(work(1, 'imported'))]],
])('%s is kept', (_, events) => {
  expect(after(events).phase).toEqual({ name: 'kept', id: 'a' });
  expect(after([...events, change(work(2, 'made'))]).effects.join()).not.toContain('delete');
});

test("a link's board stays in the address until an edit has been written, whatever options change", () => {
  const link = work(1, 'link');
  expect(after([change(link), change(link, { what: 'options' }), edit(link), written('a')]).effects).toEqual([
    '',
    '',
    'lock a, flush, write a',
    'drop-link',
  ]);
});

test('a write that ends late does not take away the next link', () => {
  const [first, second] = [work(1, 'link'), work(2, 'link')];
  const events = [change(first), edit(first), change(second), written('a'), edit(second), written('a')];
  expect(after(events).effects.join()).not.toContain('drop-link');
});

test('a saved board that needs no writing replaces a link at once', () => {
  expect(after([change(work(1, 'link')), change(work(2, 'saved', 'theirs'))]).effects[1]).toBe(
    'flush, drop-link',
  );
});

test('after its lock is taken, an edit goes to a copy', () => {
  const own = work(1, 'imported');
  expect(after([change(own), { type: 'lock-lost', id: 'a' }, edit(own)]).effects[2]).toBe(
    'lock b, flush, write b',
  );
});

test('options are written to an own board, and the step is not', () => {
  const own = work(1, 'imported');
  const { effects } = after([change(own), change(own, { what: 'options' }), change(own, { what: 'view' })]);
  expect(effects.slice(1)).toEqual(['write a', '']);
});

test("another tab's board is only borrowed, and an edit goes to a copy", () => {
  const saved = work(1, 'saved', 'theirs');
  expect(after([change(saved, { first: true })])).toEqual({
    phase: { name: 'borrowed', id: 'theirs' },
    effects: ['flush'],
  });
  expect(after([change(saved), edit(saved), edit(saved)]).effects.slice(1)).toEqual([
    'lock a, flush, write a',
    'write a',
  ]);
});

test('with its lock, a saved board is written in place', () => {
  const saved = work(1, 'saved', 'old');
  expect(after([{ type: 'lock-granted', id: 'old' }, change(saved), edit(saved)])).toMatchObject({
    phase: { name: 'kept', id: 'old' },
    effects: { 2: 'write old' },
  });
});

test('a board that the user deleted comes back only by an edit, as a new one', () => {
  const own = work(1, 'imported');
  const events = [
    change(own),
    { type: 'deleted-by-user', id: 'a' },
    change(own, { what: 'options' }),
    edit(own),
  ];
  expect(after(events).effects.slice(2)).toEqual(['', 'lock b, flush, write b']);
});

test('a spare board is still spare after a reload, unless its record cannot be read', () => {
  const reloaded = { ...START, phase: { name: 'spare', id: 'old' }, owned: ['old'] };
  const next = change(work(2, 'made'));
  expect(after([change(work(1, 'saved', 'old')), next], reloaded).effects[1]).toContain('delete old');
  expect(after([{ type: 'unreadable' }, next], reloaded).effects[1]).not.toContain('delete');
});
