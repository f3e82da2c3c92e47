import { expect, test } from './driver.ts';

const frames = (page) => page.getByRole('list', { name: 'Call stack' }).getByRole('listitem');
const slider = (page) => page.getByRole('slider');
const tree = (page) => page.getByRole('figure', { name: 'Call tree' });
const call = (page, name) => tree(page).getByRole('option', { name, exact: true });

test('a fill that never marks shows its change, goes wrong, and overflows @main', async ({ app, page }) => {
  await app.open('panel=step');
  await app.select('What if').selectOption('never-marks');
  await expect(app.region('Java').getByRole('deletion')).toHaveText('seen[row][col] = true;');
  await expect(app.mistake).toContainText('It first goes wrong at step 9.');
  await app.button('Go to the first wrong step').click();
  await expect(slider(page)).toHaveValue('9');
  await expect(app.mistake).toContainText('This is where it first goes wrong.');
  await expect(frames(page)).toContainText(['fill(1, 0)', 'fill(1, 1)', 'fill(1, 0)', 'fill(0, 0)']);
  await app.button('Last step').click();
  await expect(app.sentence).toContainText('StackOverflowError');
  await expect(app.region('This code')).toContainText('StackOverflowError');
  await expect(app.region('Right code')).toContainText('3 groups');
  await app.select('What if').selectOption('');
  await expect(app.mistake).toHaveCount(0);
  await expect(app.region('Java').getByRole('deletion')).toHaveCount(0);
});

test('a mistake that does not show offers a board where it does', async ({ app }) => {
  await app.open('board=XX&panel=step&whatif=never-up');
  await expect(app.mistake).toContainText('does not show on this board');
  await expect(app.button('Go to the first wrong step')).toHaveCount(0);
  await app.button('Use a board that shows it').click();
  await expect(app.mistake).toContainText('It first goes wrong at step');
  await expect(app.select('What if')).toHaveValue('never-up');
  await app.button('Undo').click();
  await expect(app.mistake).toContainText('does not show on this board');
});

test('a shared link carries the mistake, the tree and the step', async ({ app, page }) => {
  await app.open('panel=step');
  await app.select('What if').selectOption('no-bounds-test');
  await app.radio('Call tree').click();
  await app.button('Last step').click();
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  const keys = new URLSearchParams(new URL(link).hash.slice(1));
  expect([keys.get('whatif'), keys.get('show')]).toEqual(['no-bounds-test', 'tree']);
  const student = await page.context().newPage();
  await student.goto(link);
  await expect(student.getByRole('combobox', { name: 'What if' })).toHaveValue('no-bounds-test');
  await expect(student.getByRole('status', { name: 'This step' })).toContainText('ArrayIndexOutOfBounds');
  await expect(call(student, 'fill(0, 0) is waiting')).toBeVisible();
});

test('pointing at a call in the tree lights its cell, and a click goes to its step', async ({
  app,
  page,
}) => {
  await app.open('panel=step&show=tree&step=18');
  await expect(tree(page).getByRole('option', { selected: true })).toBeInViewport();
  await call(page, 'fill(3, 2) is waiting').hover();
  await expect(page.getByText('(3,2) = board[2][3]')).toBeVisible();
  await call(page, 'fill(3, 2) is waiting').click();
  await expect(call(page, 'fill(3, 2) is running')).toBeVisible();
  await expect(tree(page).getByRole('option', { name: 'fill(3, 1)' })).toHaveCount(0);
  await page.keyboard.press('f');
  await expect(call(page, 'fill(3, 2) returns 3')).toBeVisible();
});

test('the keyboard moves in the tree without stepping, until Enter @main', async ({ app, page }) => {
  await app.open('panel=step&show=tree&step=18');
  await tree(page).getByRole('listbox').focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  await expect(call(page, 'fill(3, 1) is waiting')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText('(3,1) = board[1][3]')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(call(page, 'fill(3, 2) is waiting')).toHaveAttribute('aria-selected', 'true');
  await expect(slider(page)).toHaveValue('18');
  await page.keyboard.press('Enter');
  await expect(call(page, 'fill(3, 2) is running')).toBeVisible();
  await expect(slider(page)).toHaveValue('15');
});

test('recursion and the queue take a cell each, and end with their greatest sizes', async ({ app, page }) => {
  await app.open('board=XXX/XXX/XXX&panel=step');
  await app.select('Algorithm').selectOption('Recursion beside the queue');
  for (let step = 0; step < 3; step++) await app.button('Next step').click();
  await expect(frames(page)).toHaveText(['fill(2, 0)', 'fill(1, 0)', 'fill(0, 0)']);
  await expect(app.region('The queue').getByRole('listitem')).toHaveText(['(1,0)', '(0,1)']);
  const other = page.getByRole('grid', { name: 'With a queue' });
  await expect(app.grid.getByRole('gridcell', { name: 'visit 3' })).toHaveAccessibleName(/^column 2, row 0/);
  await expect(other.getByRole('gridcell', { name: 'visit 3' })).toHaveAccessibleName(/^column 0, row 1/);
  await expect(app.region('Java of the queue').getByText('seen[row][col] = true;')).toBeInViewport();
  await app.button('Last step').click();
  await expect(app.region('The stack')).toContainText('at most 10 calls');
  await expect(app.region('The queue')).toContainText('at most 3 cells');
});

test('Next and Previous pass over empty cells, whose steps keep their numbers', async ({ app, page }) => {
  await app.open('board=_____X&panel=step&step=3');
  await expect(app.sentence).toContainText('empty');
  await app.button('First step').click();
  await app.button('Next step').click();
  await expect(slider(page)).toHaveValue('6');
  await app.button('Next step').click();
  await expect(app.sentence).toContainText('Group 1 starts at (5,0)');
  await app.button('Previous step').click();
  await app.button('Previous step').click();
  await expect(slider(page)).toHaveValue('1');
});

test('opening a dialog pauses Play', async ({ app, page }) => {
  await app.open('panel=step');
  await app.button('Play').click();
  await expect(app.button('Pause')).toBeVisible();
  await app.button('Examples').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(app.button('Play')).toBeVisible();
  await expect(app.button('Next step')).toBeEnabled();
});

test('Apply to my board shows the result, says so, and can be undone', async ({ app, page }) => {
  await app.open('board=11&lesson=table&panel=step&algorithm=expand&to=2x3');
  await app.button('Last step').click();
  await app.button('Apply to my board').click();
  await expect(page.getByText('was applied to your board')).toBeVisible();
  await expect(app.output).toContainText('1 1 0 0 0 0');
  await expect(page.getByRole('grid')).toHaveCount(1);
  await app.button('Undo').click();
  await expect(app.grid).toHaveAttribute('aria-colcount', '2');
});

for (const view of ['page', 'present']) {
  test(`in the ${view} view nothing moves while a mistake runs`, async ({ app, page }) => {
    await app.open(`panel=step&whatif=never-marks&show=tree&view=${view}`);
    await app.button('Go to the first wrong step').waitFor();
    await page.evaluate(() => document.fonts.ready);
    const layouts = new Set();
    for (let step = 0; step < 22; step++) {
      layouts.add(
        await page
          .locator('[role=grid], .finding, .sentence, .listing, .memory, .play')
          .evaluateAll((all) => JSON.stringify(all.map((each) => each.getBoundingClientRect()))),
      );
      await page.keyboard.press('PageDown');
    }
    await expect(app.sentence).toContainText('StackOverflowError');
    expect([...layouts]).toHaveLength(1);
  });
}

test('on a 4:3 projector the report of a mistake holds its button, and leaves the board room', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('panel=step&algorithm=size-group&whatif=steps-diagonally&view=present');
  await app.button('Use a board that shows it').waitFor();
  expect(await app.mistake.evaluate((report) => report.scrollWidth - report.clientWidth)).toBe(0);
  expect((await app.grid.boundingBox()).width).toBeGreaterThan(280);
});
