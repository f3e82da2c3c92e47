import { act, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { sameBoardAndSettings } from '../store/state.ts';
import { button, cellNames, open, output, summary, type } from '../testing/page.tsx';
import { GROUP_RUNS } from '../testing/samples.ts';
import { viewsOf } from './lessons/views.ts';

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
  await user.click(button('Options'));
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
  const user = await open('board=100/010&lesson=table');
  await user.click(button('Expand'));
  await user.click(button('Make border'));
  expect(output()).toMatch(/^2 2 2 2\n2 1 0 2\n2 2 2 2\n/);
  expect(cellNames()[5]).toBe('column 1, row 1: occupied, first 1, last 1');
  await user.click(button('Options'));
  await type(user, 'Search for', '-7');
  await user.click(button('Shrink'));
  expect(output()).toBe(
    '2 2 2\n2 1 0\n+------+\n|. . . |\n|. *   |\n+------+\n-7 is not in the table\n-7 is not in the table\n',
  );
});

test.each([
  ['lesson=table', /^Size/, 'Columns', '5000', 'Resize', 'from 1 to 4096, not "5000"'],
  ['lesson=table&target=0', 'Options', 'Search for', '1.5', null, 'The target must be a whole number'],
  ['lesson=lines', null, 'n', '0', 'Random n×n', 'from 1 to 4096'],
  ['lesson=lines', null, 'n', '2.5', 'Random n×n', 'n must be a whole number'],
  ['at=0,0', 'Options', 'Size at', '1,12', null, 'off the board'],
  ['lesson=table&panel=step&algorithm=shrink&step=2', null, 'New size', '2x12', null, 'Use expand'],
])('with %s, a refused value in %s %s changes nothing', async (keys, opener, name, text, action, message) => {
  const user = await open(`board=10/01&${keys}`);
  if (opener) await user.click(button(opener));
  await screen.findByRole('textbox', { name });
  const before = user.store.getState();
  await type(user, name, text);
  if (action) await user.click(button(action));
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(sameBoardAndSettings(user.store.getState(), before)).toBe(true);
});

test('Shrink stops at one cell', async () => {
  const user = await open('board=101/010&lesson=table');
  await user.tripleClick(button('Shrink'));
  expect([summary(), button('Shrink').ariaDisabled]).toEqual(['1 row × 1 column', 'true']);
});

test('after Enter in a form, Ctrl+Z undoes what it did', async () => {
  const user = await open('board=10/01&lesson=lines');
  await type(user, 'n', '5{Enter}');
  expect(output()).toContain('size: 5');
  await user.keyboard('{Control>}z{/Control}');
  expect(output()).toContain('size: 2');
});

test.each([
  ['groups', '(1,0) = board[0][1]'],
  ['table', 'row 0, column 1 = table[0][1]'],
  ['lines', 'Row[1], col[2] = grid[0][1]'],
])('the status line names a cell as %s does', async (lesson, name) => {
  const user = await open(`board=10/01&lesson=${lesson}`);
  await user.keyboard('b{ArrowRight}');
  expect(screen.getByText(name)).toBeVisible();
});

test('the introduction leads on, and is dismissed for its own lesson alone', async () => {
  const user = await open();
  await user.click(button('Watch recursion find them'));
  await screen.findByRole('button', { name: 'Next step' });
  await user.click(screen.getByRole('tab', { name: 'Output' }));
  await user.click(button('Hide the introduction'));
  expect(screen.queryByRole('region', { name: 'Introduction' })).toBeNull();
  await user.click(screen.getByRole('tab', { name: 'Lines' }));
  expect(screen.getByRole('region', { name: 'Introduction' })).toHaveTextContent('Click a cell');
});

test('Lines says outside the text that only a square has diagonals', async () => {
  await open('board=11&lesson=lines');
  expect(output()).toBe('11\nRow[1]: 11\ncol[1]: 1\ncol[2]: 1\n');
  expect(screen.getByText(/not square/)).toBeVisible();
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
