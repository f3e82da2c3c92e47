import { FindGroup, Table } from '../lib/library/index.js';
import { expect, test } from './driver.ts';

function finderOf(side, density, seed) {
  const table = new Table(side);
  table.randomize(density, seed);
  return new FindGroup(table.toArray());
}

test('the largest board is live, shortened in the panel, and too long to copy', async ({ app, page }) => {
  await app.open();
  await app.resize(4097, 10);
  await expect(app.alert).toContainText('4096');
  await page.keyboard.press('Escape');
  await app.resize(4096, 4096);
  await app.random(1, 1);
  await expect(app.summary).toHaveText('1 group');
  await app.drag([2000, 2000], [2000, -50], [2000, 4150]);
  await expect(app.summary).toHaveText('2 groups');
  await expect(app.output).toContainText(/4,0\d\d more lines left out/);
  await expect(app.output.getByText('Number of groups is: 2')).toBeInViewport();
  await app.button('Copy').click();
  await expect(app.alert).toContainText('too long for the clipboard');
  await app.tab('Lines');
  await expect(app.summary).toHaveText('4,096 uniform lines');
  await app.tab('Step through');
  await expect(app.alert).toContainText('200×200');
});

test('Download gives the whole of a long text', async ({ app }) => {
  await app.open();
  await app.resize(500, 500);
  await app.random(0.593, 7);
  const finder = finderOf(500, 0.593, 7);
  const answer = `Number of groups is: ${finder.numGroups()} and size of group at 3,0 is ${finder.sizeGroup(3, 0)}\n`;
  await expect(app.output).toContainText(answer);
  expect((await app.downloadOutput()) === finder.printBoard() + finder.printGroups('sample') + answer).toBe(
    true,
  );
});

test('zoom, move, draw and fit; the cursor stays in view @main', async ({ app, page }) => {
  await app.open('board=_');
  await app.resize(300, 300);
  await expect(app.radio('Move')).toHaveCount(0);
  const box = await app.grid.boundingBox();
  await app.grid.focus();
  for (let times = 0; times < 7; times++) await page.keyboard.press('+');
  await page.keyboard.press('Control+End');
  await expect(app.cell(299, 299)).toBeInViewport({ ratio: 0.9 });
  await app.cell(297, 298).click();
  await expect(app.output).toContainText('Group 1: ((297,298) )');
  await app.radio('Move').click();
  await page.mouse.move(box.x + 100, box.y + 100);
  await page.mouse.down();
  await page.mouse.move(box.x + 400, box.y + 400);
  await page.mouse.up();
  await expect(app.cell(299, 299)).toHaveCount(0);
  await app.button('Fit the board').click();
  expect(await app.grid.boundingBox()).toEqual(box);
  await expect(app.summary).toHaveText('1 group');
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the overview has a pixel for each of the screen’s, and the wheel zooms', async ({ app, page }) => {
    await app.open();
    await app.resize(2000, 2000);
    const canvas = app.grid.locator('canvas');
    await expect
      .poll(() => canvas.evaluate(({ width, clientWidth }) => Math.round(width / clientWidth)))
      .toBe(2);
    await app.grid.hover();
    await page.mouse.wheel(0, -300);
    await expect(app.radio('Move')).toBeVisible();
  });
});
