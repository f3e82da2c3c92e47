import { expect, test } from './driver.ts';

const EMPTY = 'board=_____/_____/_____';

test('a click toggles, and the groups follow @main', async ({ app, page }) => {
  await app.open();
  await app.cell(2, 2).click();
  await expect(app.summary).toHaveText('4 groups');
  await expect(page.getByText('(2,2) = board[2][2]')).toBeVisible();
  await app.button('Undo').click();
  await expect(app.summary).toHaveText('3 groups');
  await app.button('Redo').click();
  await expect(app.cell(3, 0)).toHaveAccessibleName('column 3, row 0: occupied, group 2');
});

test('a fast drag leaves no holes, erases from an occupied cell, and is one undo @main', async ({
  app,
  page,
}) => {
  await app.open(EMPTY);
  await app.drag([0, 0], [4, 0], [4, 2]);
  await expect(app.output).toContainText('0: XXXXX 1: ____X 2: ____X');
  await app.drag([1, 0], [3, 0]);
  await expect(app.output).toContainText('0: X___X');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.summary).toHaveText('0 groups');
});

test('past the edge nothing is painted, and letting go there ends the stroke', async ({ app }) => {
  await app.open(EMPTY);
  await app.drag([3, 0], [5.2, 0], [5.2, 2]);
  await app.cell(0, 2).hover();
  await expect(app.output).toContainText('0: ___XX 1: _____ 2: _____');
});

test('a drag along a diagonal paints only that, fast or slow @main', async ({ app, page }) => {
  await app.open(`board=${Array(6).fill('______').join('/')}`);
  for (const steps of [1, 97]) {
    const [from, to] = [await app.point(0, 0), await app.point(5, 5)];
    await page.mouse.move(from.x + 2, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x + 2, to.y, { steps });
    await page.mouse.up();
    await expect(app.output).toContainText('0: X_____ 1: _X____ 2: __X___ 3: ___X__ 4: ____X_ 5: _____X');
    await app.button('Undo').click();
  }
});

test('the click that closes a popover does not draw @main', async ({ app, page }) => {
  await app.open(EMPTY);
  for (const name of ['Size', 'Random']) {
    await page.getByRole('button', { name: new RegExp(`^${name}(:| settings)`) }).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await app.drag([4, 2], [2, 2]);
    await expect(page.getByRole('dialog', { name })).toBeHidden();
  }
  await app.cell(0, 0).click();
  await expect(app.output).toContainText('0: X____ 1: _____ 2: _____');
});

test('Table paints any value, and previews a resize', async ({ app, page }) => {
  await app.open('board=10/01&lesson=table');
  await app.radio('2').click();
  await app.drag([0, 0], [1, 0]);
  await app.radio('0').click();
  await app.cell(1, 1).click();
  await expect(app.output).toContainText('2 2 0 0 +');
  await page.getByRole('button', { name: /^Size/ }).click();
  await app.field('Rows').fill('4096');
  await app.field('Columns').fill('1');
  await expect(page.locator('.mark .tint')).toHaveCount(2);
  await expect(app.grid).toHaveAttribute('aria-rowcount', '2');
});

test('text and board light each other, and Pick moves the asked cell', async ({ app, page }) => {
  await app.open();
  await app.cell(6, 6).hover();
  await expect(app.output.locator('.lit')).toHaveText(['X', '(6,6)']);
  await app.output.getByText('(9,8)').hover();
  await expect(page.getByText('(9,8) = board[8][9]')).toBeVisible();
  await app.output.getByText('Group 2').hover();
  await expect(page.locator('.mark-outline path')).toBeVisible();
  await app.radio('Pick').click();
  await app.cell(5, 5).click();
  await expect(app.output).toContainText('size of group at 5,5 is 5');
});

test('a double click on an example does not also draw on it', async ({ app, page }) => {
  await app.open();
  await app.button('Examples').click();
  await app.button('Groups, sample 2').dblclick();
  await expect(app.grid).toHaveAttribute('aria-rowcount', '5');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.grid).toHaveAttribute('aria-rowcount', '10');
});

test('Ctrl+Z after a resize by Enter undoes the resize', async ({ app, page }) => {
  await app.open('lesson=table');
  await page.getByRole('button', { name: /^Size/ }).click();
  await app.type(app.field('Rows'), 4);
  await page.keyboard.press('Enter');
  await expect(app.summary).toHaveText('4 rows × 10 columns');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.summary).toHaveText('10 rows × 10 columns');
});
