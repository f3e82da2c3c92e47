import { GROUP_RUNS } from '../src/testing/samples.ts';
import { expect, test } from './driver.ts';

const frames = (page) => page.getByRole('list', { name: 'Call stack' }).getByRole('listitem');
const sentence = (page) => page.locator('.sentence');

test('keys, Pick and the jumps move through the fill @main', async ({ app, page }) => {
  await app.open();
  await app.tab('Step through');
  await app.button('Next step').waitFor();
  for (const key of ['ArrowRight', 'PageDown', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(frames(page)).toHaveText(['fill(0, -1) returns 0', 'fill(0, 0) size 1 · waiting on up']);
  await expect(page.locator('[aria-current=step]')).toContainText('onBoard');
  await app.radio('Pick').click();
  await app.cell(2, 2).click();
  await expect(frames(page).first()).toContainText('fill(2, 2)');
  await frames(page).last().hover();
  await expect(page.getByText('(0,0) = board[0][0]')).toBeVisible();
  await app.button('Finish this call').click();
  await expect(sentence(page)).toContainText('fill(2, 2) returns 4');
  await app.button('Next group').click();
  await expect(sentence(page)).toContainText('Group 2 starts at (5,5)');
  await app.radio('Draw').click();
  await app.cell(0, 9).click();
  await expect(page.getByRole('slider')).toHaveValue('1');
  await page.getByLabel('Speed').selectOption('50');
  await app.button('Play').click();
  await expect(sentence(page)).toContainText('The board has 4 groups');
  await expect(app.button('Play')).toBeVisible();
});

for (const view of ['page', 'present']) {
  test(`in the ${view} view all is in sight at 1280×720, and nothing moves between steps`, async ({
    app,
    page,
  }) => {
    await app.open(`panel=step&view=${view}`);
    await app.button('Next step').waitFor();
    await page.evaluate(() => document.fonts.ready);
    const layouts = new Set();
    for (let step = 0; step < 60; step++) {
      layouts.add(
        await page
          .locator('[role=grid], .sentence, .listing, .memory, .play')
          .evaluateAll((all) => JSON.stringify(all.map((each) => each.getBoundingClientRect()))),
      );
      await page.keyboard.press('PageDown');
    }
    expect(layouts.size).toBe(1);
    await page.getByRole('slider').fill('18');
    for (const part of [app.grid, sentence(page), page.locator('.listing code').last(), frames(page).nth(5)])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test('a shared link carries the step, and can leave the Java out', async ({ app, page, context }) => {
  await app.open('panel=step&algorithm=queue&step=7');
  const said = await sentence(page).textContent();
  await app.button('Share').click();
  await page.getByLabel('Leave the code out').check();
  const student = await context.newPage();
  await student.goto(await app.field('Link').inputValue());
  await expect(sentence(student)).toHaveText(said);
  await expect(student.getByRole('region', { name: 'Java' })).toHaveCount(0);
});

test('a deep stack warns that Java may overflow', async ({ app, page }) => {
  await app.open(`panel=step&step=30000&board=${Array(100).fill('X'.repeat(100)).join('/')}`);
  await expect(page.getByText('greatest depth 10,001')).toBeVisible();
  await expect(page.getByText('may overflow')).toBeVisible();
});

test('Check names the cause, and opens the smallest board undoably @main', async ({ app, page }) => {
  await app.open();
  await app.tab('Check');
  await app.type(
    app.field("Your program's output"),
    GROUP_RUNS[0].replace('(7,7) )\nGroup 3: (', '(7,7) ').replace('is: 3', 'is: 2'),
  );
  await expect(app.verdict).toHaveText(/^Wrong: 2 groups, expected 3.*touch only at a corner/);
  await expect(page.locator('.mark-box.tone-bad')).toHaveCount(2);
  await app.button('Smallest board that shows it').click();
  await expect(app.output).toContainText('0: _X 1: X_');
  await app.button('Undo').click();
  await expect(app.summary).toHaveText('3 groups');
});

test('Check offers the neighbour order, and makes test boards', async ({ app, page }) => {
  await app.open('board=XX/X_&panel=check');
  await app.field("Your program's output").fill('Group 1: {(0,0), (0,1), (1,0)}');
  await expect(app.verdict).toHaveText(/^Right/);
  await app.button('Switch to this order').click();
  await app.button('Make test boards').click();
  await expect(page.getByRole('list', { name: 'It misses a program that' })).toContainText(
    'takes the row count for the width',
  );
  expect(String(await app.download('Boards with expected output'))).toContain('Number of groups is');
  expect(String(await app.download('Main.java'))).toContain('new FindGroup(');
  await page.keyboard.press('Escape');
  await app.tab('Output');
  await expect(app.output).toContainText('((0,0) (0,1) (1,0) )');
});
