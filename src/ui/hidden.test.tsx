import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../lessons/settings.ts';
import { boardOf } from '../store/state.ts';
import { button, cellNames, open, output, summary } from '../testing/page.tsx';
import { GROUP_RUNS } from '../testing/samples.ts';
import { testStore } from '../testing/store.ts';

const sentence = () => screen.getByRole('status', { name: 'This step' }).textContent;
const colours = (box) =>
  new Set([...box.querySelectorAll('path[fill]')].map((path) => path.getAttribute('fill')));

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

const saved = (store) => [
  boardOf(store.getState()),
  { source: { title: 'Saved', kind: 'saved' }, settings: DEFAULT_SETTINGS },
];

test.each([
  ['a saved board', (store) => store.actions.openBoard(...saved(store))],
  ['a link', (store) => store.actions.openLink('board=X&answers=1&java=1')],
  ['a link with settings alone', (store) => store.actions.openLink('answers=1&java=1')],
  ['the link of a lecture', (store) => store.actions.openLink('lecture=recursion&java=1')],
  ['Undo', (store) => store.actions.undo()],
  ['Back', (store) => store.actions.changeSettings(DEFAULT_SETTINGS)],
  ['carrying on after an error', (store) => store.actions.recover(true)],
])('%s brings back neither the answers nor the Java', async (_, route) => {
  const store = testStore();
  await store.actions.openLink('board=X_X&answers=0&java=0');
  await route(store);
  expect(store.getState()).toMatchObject({ showAnswers: false, showJava: false, notice: null });
});

test('leaving Present leaves them hidden', async () => {
  const user = await open('view=present&answers=0');
  await user.keyboard('{Escape}');
  expect([user.store.getState().view, summary()]).toEqual(['page', 'Answers hidden']);
});

test('no thumbnail tells groups apart, and a preview does not count them', async () => {
  const user = await open();
  const seen = async () => {
    await user.click(button('Examples'));
    const examples = colours(await screen.findByRole('button', { name: 'Groups, sample 1' })).size;
    act(() => user.store.actions.importBoard('#.#\n...'));
    const preview = (await screen.findByText('2 rows × 3 columns')).parentElement.textContent;
    const previewed = colours(screen.getByRole('dialog')).size;
    await user.click(button('Close'));
    return [examples, previewed, preview];
  };
  expect(await seen()).toEqual([3, 2, '2 rows × 3 columns, 2 groups']);
  await user.keyboard('h');
  expect(await seen()).toEqual([1, 1, '2 rows × 3 columns']);
});

test('Check gives its verdict in one word, and no count', async () => {
  const user = await open('panel=check&answers=0');
  await user.click(await screen.findByRole('textbox', { name: "Your program's output" }));
  await user.paste(GROUP_RUNS[0].replace('is: 3', 'is: 7'));
  await screen.findByRole('heading', { name: 'Wrong' });
  expect([summary(), cellNames()[0]]).toEqual(['Answers hidden', 'column 0, row 0: occupied']);
  expect(screen.getByRole('status', { name: 'Verdict' })).not.toHaveTextContent(/\d/);
  expect(button('Make test boards')).toHaveAttribute('aria-disabled');
});

test('a step is a question, Next answers it, and Previous asks again', async () => {
  const user = await open('board=XX/__&panel=step&algorithm=size-group&at=0,0&step=4&answers=0');
  const top = async () => (await screen.findByRole('list', { name: 'Call stack' })).firstChild.textContent;
  const shown = async () => [
    await top(),
    sentence(),
    cellNames()[1],
    document.querySelectorAll('[aria-current=step]').length,
  ];
  const question = ['fill(1, 0) ?', 'What does fill(1, 0) do?', 'column 1, row 0: occupied, not seen yet', 0];
  expect(await shown()).toEqual(question);
  await user.click(button('Next step'));
  expect(await shown()).toEqual([
    'fill(1, 0) size 1',
    expect.stringContaining('is occupied and new'),
    expect.stringContaining('visit 2'),
    1,
  ]);
  await user.click(button('Next step'));
  expect(sentence()).toBe('What does fill(1, -1) do?');
  await user.keyboard('{PageUp}{PageUp}');
  expect(await shown()).toEqual(question);
});

test.each([
  ['', /3 groups|Group \d|of 198|greatest depth|count/],
  ['whatif=never-up', /never|goes wrong|Right code|Group \d/],
  ['algorithm=side-by-side', /at most|either way/],
  ['lesson=lines&board=11/11', /uniform lines|Row\[/],
  ['lesson=table&board=00/01', /found|compared$/],
])('the last step of "%s" holds its results back', async (keys, result) => {
  const user = await open(`panel=step&step=9999&java=0&${keys}`);
  const text = () => {
    const page = screen.getByRole('main').cloneNode(true);
    const chosen = screen.queryByRole('combobox', { name: 'What if' })?.selectedOptions[0].text;
    page.querySelectorAll('select').forEach((list) => list.remove());
    return `${chosen} ${page.textContent}`;
  };
  await screen.findByRole('button', { name: 'Next step' });
  expect(text()).toMatch(result);
  await user.keyboard('h');
  expect(text()).not.toMatch(result);
  expect(colours(screen.getByRole('grid', { name: 'Board' })).size).toBeLessThanOrEqual(2);
  expect(document.querySelector('.highlight')).toBeNull();
});

test('a guess is told whether it is right, and why', async () => {
  const user = await open('board=XX/__&panel=step&algorithm=size-group&at=0,0&step=3&answers=0');
  const told = () => screen.getByRole('status', { name: 'Your answer' }).textContent;
  await user.click(await screen.findByRole('button', { name: 'Stops: empty' }));
  expect([told(), sentence()]).toEqual([
    'You said “Stops: empty”. The answer is “Stops: outside”.',
    '(0,-1) is off the board, so this call returns 0.',
  ]);
  await user.keyboard('{PageDown}{PageDown}');
  expect([told(), sentence()]).toEqual(['', expect.stringContaining('is occupied and new')]);
  act(() => user.store.actions.goToStep(8));
  await user.type(screen.getByRole('textbox', { name: 'Your answer' }), '1{Enter}');
  expect(told()).toBe('Right: 1');
});

test('a question for a cell is answered on the board, which stays as it is', async () => {
  const user = await open('board=00/01&lesson=table&panel=step&algorithm=search-last&answers=0');
  await screen.findByText('Click the cell on the board.');
  const before = boardOf(user.store.getState());
  act(() => screen.getByRole('grid').focus());
  await user.keyboard('{ArrowRight}{ArrowDown} ');
  expect(screen.getByRole('status', { name: 'Your answer' })).toHaveTextContent('Right: row 1, column 1');
  expect(boardOf(user.store.getState())).toBe(before);
});

test('no answer is given away by Apply, or by the list of slides', async () => {
  const user = await open('board=00/01&lesson=table&panel=step&algorithm=border&step=99&answers=0');
  await screen.findByRole('button', { name: 'No more' });
  expect(screen.queryByRole('button', { name: 'Apply to my board' })).toBeNull();
  await user.keyboard('{PageDown}');
  button('Apply to my board');
  await user.keyboard('h');
  await act(() => user.store.actions.openLink('lecture=recursion'));
  await user.click(await screen.findByRole('button', { name: 'Edit slides' }));
  await screen.findByRole('list', { name: 'Slides' });
  expect(screen.queryAllByRole('textbox', { name: /^Answer of/ })).toEqual([]);
});
