import { drive, expect, expectAccessible, test } from './driver.ts';
import { recent, stored } from './storage.ts';

const card = (page, title) => page.getByRole('button', { name: new RegExp(`^${title}`) });

async function rename(app, from, to, key = 'Enter') {
  await app.button(`Rename ${from}`).click();
  await app.type(app.field('Name of the board'), to);
  await app.field('Name of the board').press(key);
}

test('a double click on the bin deletes one board, and Undo brings it back as it was', async ({
  app,
  page,
}) => {
  await app.open();
  await app.cell(0, 9).click();
  await app.paste('X_X');
  await expect(app.summary).toHaveText('2 groups');
  await app.button('Open').click();
  await rename(app, 'Pasted board', 'Pair');
  await expect(card(page, 'Pair')).toBeVisible();
  const before = await stored(page);

  await app.button('Delete Pair').dblclick();
  await expect(recent(page)).toHaveText([/Deleted “Pair”/, /^Groups, sample 1/]);
  await expect.poll(async () => Object.keys(await stored(page))).toHaveLength(2);
  await app.button('Undo deleting Pair').dblclick();
  await expect(card(page, 'Pair')).toBeVisible();
  expect(await stored(page)).toEqual(before);

  await page.keyboard.press('Escape');
  await app.cell(1, 0).click();
  await expect.poll(async () => Object.values(await stored(page))).toContain('111');
  expect(Object.keys(await stored(page))).toEqual(Object.keys(before));
});

test('the keyboard goes from the bin to Undo, and from there to the board @main', async ({ app, page }) => {
  await app.open('board=_');
  await app.cell(0, 0).click();
  await app.button('Open').click();
  await app.button('Delete From a link').press('Enter');
  await expect(app.button('Undo deleting From a link')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(card(page, 'From a link')).toBeFocused();
});

test('a name survives edits and reloads, and Escape or a blank leaves it alone @main', async ({
  app,
  page,
}) => {
  await app.open();
  await app.cell(0, 9).click();
  await app.button('Open').click();
  await rename(app, 'Groups, sample 1, edited', 'Week 5');
  await rename(app, 'Week 5', 'Not this', 'Escape');
  await rename(app, 'Week 5', ' ');
  await expect(app.button('Rename Week 5')).toBeFocused();
  await page.keyboard.press('Escape');
  await app.cell(2, 9).click();
  await page.reload();
  await expect(app.summary).toHaveText('5 groups');
  await app.cell(2, 9).click();
  await app.button('Open').click();
  await expect(recent(page)).toHaveText([/^Week 5/]);
});

test('an example that was named, even in another tab, is kept', async ({ app, page, context }) => {
  await app.open();
  await app.example('Wider than tall');
  const second = await context.newPage();
  const other = drive(second);
  await other.open();
  await other.button('Open').click();
  await rename(other, 'Wider than tall', 'For Monday');
  await expect(card(second, 'For Monday')).toBeVisible();
  await app.example('A spiral goes deep');
  await app.button('Open').click();
  await expect(recent(page)).toHaveText([/A spiral/, /For Monday/]);
});

test("the copy that an edit makes of another tab's board has its new name", async ({
  app,
  page,
  context,
}) => {
  await app.open('board=___');
  await app.cell(0, 0).click();
  await expect(page).not.toHaveURL(/#/);
  const second = await context.newPage();
  const other = drive(second);
  await other.open();
  await other.button('Open').click();
  await rename(other, 'From a link', 'Mine');
  await expect(card(second, 'Mine')).toBeVisible();
  await second.keyboard.press('Escape');
  await other.cell(2, 0).click();
  await other.button('Open').click();
  await expect(recent(second)).toHaveText([/^Mine/, /^Mine/]);
});

test('axe finds nothing in a card that is being renamed, or is deleted', async ({ app, page }) => {
  await app.open('board=_');
  await app.cell(0, 0).click();
  await app.button('Open').click();
  for (const action of ['Rename', 'Delete']) {
    await app.button(`${action} From a link`).click();
    await expectAccessible(page);
  }
});

test('Open keeps typed text when it closes, until the text has become a board', async ({ app, page }) => {
  const text = app.field('Text of a board');
  await app.open();
  await app.button('Open').click();
  await text.fill('X_X\nX');
  await app.button('Read the board').click();
  await expect(app.alert).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('Open').click();
  await expect(text).toBeFocused();
  await page.keyboard.type('__');
  await expect(text).toHaveValue('X_X\nX__');
  await app.button('Read the board').click();
  await expect(app.summary).toHaveText('2 groups');
  await app.button('Open').click();
  await expect(text).toHaveValue('');
});
