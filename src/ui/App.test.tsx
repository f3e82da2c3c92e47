import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Saving } from '../saving/saving.ts';
import { GROUP_RUNS } from '../testing/samples.ts';
import { testStore } from '../testing/store.ts';
import { App } from './App.tsx';
import { viewsOf } from './lessons/views.ts';

async function open(fragment = '') {
  const store = testStore();
  await store.actions.openLink(fragment);
  render(<App store={store} saving={new Saving(store)} />);
  return userEvent.setup();
}

const button = (name) => screen.getByRole('button', { name });
const field = (name) => screen.getByRole('textbox', { name });
const summary = () => screen.getByRole('status', { name: 'Board summary' }).textContent;
const output = () => screen.getByRole('region', { name: 'Printed text' }).textContent;
const cellNames = () => screen.getAllByRole('gridcell').map((cell) => cell.getAttribute('aria-label'));

async function type(user, name, text) {
  await user.clear(field(name));
  await user.type(field(name), text);
}

test('opens on the first sample, with its text', async () => {
  await open();
  expect([summary(), output()]).toEqual(['3 groups', GROUP_RUNS[0]]);
  expect(cellNames()[3]).toBe('column 3, row 0: occupied, group 1');
});

test('the keyboard draws, drags, undoes and redoes', async () => {
  const user = await open('board=X___/____');
  act(() => screen.getByRole('grid', { name: 'Board' }).focus());
  await user.keyboard('{End} ');
  expect(summary()).toBe('2 groups');
  await user.keyboard('{Shift>}{ArrowLeft}{ArrowLeft}{/Shift}');
  expect(summary()).toBe('1 group');
  await user.keyboard('{Control>}z{/Control}');
  expect(output()).toContain('0: X__X');
  await user.keyboard('{Control>}y{/Control}{Home}{ArrowDown}{Enter}');
  expect(output()).toContain('0: XXXX\n1: X___');
});

test('outside Table, a 2 is not occupied and a click makes it 1', async () => {
  const user = await open('board=2');
  expect([cellNames(), summary()]).toEqual([['column 0, row 0: border'], '0 groups']);
  act(() => screen.getByRole('gridcell').focus());
  await user.keyboard(' ');
  expect(cellNames()).toEqual(['column 0, row 0: occupied, group 1']);
});

test('the Groups options change the text', async () => {
  const user = await open('board=XX_/X__/_X_');
  await user.click(screen.getByRole('radio', { name: 'Braces' }));
  await user.selectOptions(screen.getByRole('combobox', { name: 'Order' }), 'DRUL');
  await type(user, 'Size at', '1,2');
  expect(output()).toContain(
    'Group 1: {(0,0), (0,1), (1,0)}\nGroup 2: {(1,2)}\nNumber of groups is: 2 and size of group at 1,2 is 1\n',
  );
  await user.click(screen.getByRole('radio', { name: '8' }));
  expect(summary()).toBe('1 group');
});

test('Table expands, borders, searches and shrinks', async () => {
  const user = await open('board=10/01&lesson=table');
  await type(user, 'Rows', '3');
  await type(user, 'Columns', '4');
  await user.click(button('Expand'));
  await user.click(button('Make border'));
  expect(output()).toMatch(/^2 2 2 2\n2 1 0 2\n2 2 2 2\n/);
  expect(cellNames()[5]).toBe('column 1, row 1: occupied, first 1, last 1');
  await type(user, 'Search for', '-7');
  await user.click(button('Shrink'));
  expect(output()).toBe(
    '2 2 2\n2 1 0\n+------+\n|. . . |\n|. *   |\n+------+\n-7 is not in the table\n-7 is not in the table\n',
  );
});

test.each([
  ['table', 'Rows', '9', 'Shrink', 'Use expand'],
  ['table', 'Columns', '5000', 'Expand', 'from 1 to 4096, not "5000"'],
  ['table', 'n', '2.5', 'New n×n', 'n must be a whole number'],
  ['table', 'Search for', 'x', null, 'The target must be a whole number'],
  ['lines', 'n', '0', 'Random n×n', 'from 1 to 4096'],
  ['groups', 'Size at', '7,7', null, 'off the board'],
])('%s: %s = %s is refused and the board stays', async (lesson, name, text, action, message) => {
  const user = await open(`board=10/01&lesson=${lesson}`);
  const before = output();
  await type(user, name, text);
  if (action) await user.click(button(action));
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(output()).toBe(before);
});

test('Lines says outside the text that only a square has diagonals', async () => {
  await open('board=11&lesson=lines');
  expect(output()).toBe('11\nRow[1]: 11\ncol[1]: 1\ncol[2]: 1\n');
  expect(screen.getByText(/not square/)).toBeVisible();
});

test('hidden answers leave the bare board, and one key brings them back', async () => {
  const user = await open('board=X_X&answers=0');
  expect([summary(), output(), cellNames()[0]]).toEqual([
    'Answers hidden',
    '   012\n0: X_X\n',
    'column 0, row 0: occupied',
  ]);
  await user.keyboard('h');
  expect(summary()).toBe('2 groups');
});

test('stepping leaves the board alone until its result is applied', async () => {
  const user = await open('board=11&lesson=table&panel=step&algorithm=expand&to=2x3');
  await user.click(await screen.findByRole('button', { name: 'Last step' }));
  const size = () => screen.getByRole('grid', { name: 'Board' }).getAttribute('aria-colcount');
  expect([
    size(),
    within(screen.getByRole('grid', { name: 'New table' })).getAllByRole('gridcell').length,
  ]).toEqual(['2', 6]);
  await user.click(button('Apply to my board'));
  expect(size()).toBe('3');
});

test('Check previews the board it reads, and takes it over only when asked', async () => {
  const user = await open('board=X&panel=check');
  await user.click(await screen.findByRole('textbox', { name: "Your program's output" }));
  await user.paste(GROUP_RUNS[1]);
  await screen.findByRole('button', { name: 'Use this board' });
  expect([screen.getByRole('status', { name: 'Verdict' }).textContent, summary()]).toEqual([
    expect.stringMatching(/^Exact/),
    '2 groups',
  ]);
  await user.click(screen.getByRole('tab', { name: 'Output' }));
  expect(summary()).toBe('1 group');
  await user.click(screen.getByRole('tab', { name: 'Check' }));
  await user.click(button('Use this board'));
  await user.click(screen.getByRole('tab', { name: 'Output' }));
  expect(output()).toBe(GROUP_RUNS[1]);
});

test('an unexpected error leaves a way on, and the board', async () => {
  const user = await open('board=X_X');
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(viewsOf('lines'), 'view').mockImplementation(() => {
    throw new Error('out of ink');
  });
  await user.click(screen.getByRole('tab', { name: 'Lines' }));
  expect(screen.getByRole('alert')).toHaveTextContent('out of ink');
  await user.click(button('Carry on'));
  expect(summary()).toBe('2 groups');
  vi.restoreAllMocks();
});
