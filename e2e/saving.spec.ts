import version1 from '../src/saving/fixtures/version-1.json' with { type: 'json' };
import { drive, expect, test } from './driver.ts';
import { recent, stored } from './storage.ts';

test('a reload shows the latest edit, also after a link @main', async ({ app, page }) => {
  await app.open('board=X___&lesson=groups');
  await app.cell(2, 0).click();
  await app.button('Options').click();
  await app.radio('Braces').click();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(app.output).toContainText('Group 2: {(2,0)}');
  await app.cell(3, 0).click();
  await page.reload();
  await expect(app.output).toContainText('0: X_XX');
  await app.button('Open').click();
  await expect(recent(page)).toHaveCount(1);
});

test('a link or an example leaves earlier work in Recent, where it can be deleted', async ({ app, page }) => {
  await app.open();
  await app.cell(0, 9).click();
  await app.example('A spiral goes deep');
  await app.example('Wider than tall');
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('Wider than tall');
  await page.goto('about:blank');
  await app.open('board=X_');
  await app.cell(0, 0).click();
  await app.button('Open').click();
  await expect(recent(page)).toHaveText([/From a link/, /Wider than tall/, /Groups, sample 1/]);
  await app.button('Delete From a link').click();
  await page.keyboard.press('Escape');
  await app.button('Open').click();
  await expect(recent(page)).toHaveCount(2);
  await page.getByRole('button', { name: /^Groups, sample 1/ }).click();
  await expect(app.summary).toHaveText('4 groups');
});

test('a later visit carries on with the same saved board, and with the Java back', async ({
  app,
  page,
  context,
}) => {
  await app.open('board=___&java=0');
  await app.cell(0, 0).click();
  await expect.poll(async () => Object.keys(await stored(page))).toHaveLength(2);
  await page.goto('about:blank');
  const next = await context.newPage();
  const later = drive(next);
  await later.open('panel=step');
  await expect(next.getByRole('region', { name: 'Java' })).toBeVisible();
  await later.cell(2, 0).click();
  await expect.poll(async () => Object.values(await stored(next))).toEqual(['101', expect.anything()]);
});

test('a reload keeps the place in an unedited link and the Check text, and Back leaves the link', async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => (location.hash = 'board=X_/_X'));
  await expect(app.summary).toHaveText('2 groups');
  await page.goBack();
  await expect(app.summary).toHaveText('3 groups');
  await page.goForward();
  await app.radio('8').click();
  await app.tab('Check');
  await expect(app.field("Your program's output")).toBeFocused();
  await page.keyboard.insertText('Number of groups is: 1');
  await page.reload();
  await expect(app.verdict).toHaveText(/^Right/);
});

test('Back through links returns to the saved work, which goes on being saved', async ({ app, page }) => {
  await app.open();
  await app.cell(0, 9).click();
  for (const [fragment, count] of [
    ['board=X_X', '2 groups'],
    ['board=X&view=embed', '1 group'],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await expect(app.summary).toHaveText(count);
  }
  await page.goBack();
  await page.goBack();
  await expect(app.summary).toHaveText('4 groups');
  await app.cell(2, 9).click();
  await page.reload();
  await expect(app.summary).toHaveText('5 groups');
});

test('two tabs never overwrite each other', async ({ app, page, context }) => {
  await app.open('board=_____');
  await app.cell(0, 0).click();
  await expect.poll(async () => Object.keys(await stored(page))).toHaveLength(2);
  const second = await context.newPage();
  const other = drive(second);
  await other.open();
  await other.cell(2, 0).click();
  await app.cell(4, 0).click();
  await Promise.all([page.reload(), second.reload()]);
  await expect(app.output).toContainText('0: X___X');
  await expect(other.output).toContainText('0: X_X__');
});

test('a board of several bands is whole again after another tab deleted it', async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.resize(130, 10);
  const second = await context.newPage();
  const other = drive(second);
  await other.open();
  await other.button('Open').click();
  await other.button('Delete Groups, sample 1, edited').click();
  await expect.poll(() => stored(second)).toEqual({});
  await app.drag([5, 129]);
  await expect.poll(async () => Object.keys(await stored(page))).toHaveLength(4);
  await page.reload();
  await expect(app.summary).toHaveText('4 groups');
});

test('quick edits to a large board are all there after a reload', async ({ app, page }) => {
  await app.open('board=_');
  await app.resize(2000, 2000);
  await expect(app.grid).toHaveAttribute('aria-rowcount', '2000');
  const { x, y } = await app.grid.boundingBox();
  for (let edit = 1; edit <= 40; edit++) await page.mouse.click(x + 50, y + edit * 12);
  await page.reload();
  await expect(app.summary).toHaveText('40 groups');
});

const REFUSALS = {
  blocked: () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('no', 'SecurityError');
      },
    }),
  full: () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException('no', 'QuotaExceededError');
    }),
};

for (const [why, refuse] of Object.entries(REFUSALS)) {
  test(`with ${why} storage the page works, and says that it is not saving`, async ({ app, page }) => {
    await page.addInitScript(refuse);
    await app.open();
    await app.cell(0, 9).click();
    await expect(app.summary).toHaveText('4 groups');
    await expect(app.alert).toContainText(new RegExp(`Not saving.*${why}`));
  });

  test(`with ${why} storage an edited link stays in the address`, async ({ app, page }) => {
    await page.addInitScript(refuse);
    await app.open('board=X___');
    await app.cell(2, 0).click();
    await expect(app.alert).toContainText('Not saving');
    await page.reload();
    await expect(app.output).toContainText('0: X___');
  });
}

for (const [what, damage] of Object.entries({
  'damaged cells': { 'band/k3-1/01': '9' },
  'a newer format': { 'label/k3-1': { ...version1.stored['label/k3-1'], format: 2 } },
})) {
  test(`a board with ${what} is reported and left as it is`, async ({ app, page, context }) => {
    await app.open();
    const records = await stored(page, { ...version1.stored, ...damage });
    const later = drive(await context.newPage());
    await later.open();
    await expect(later.alert).toContainText('cannot be read');
    await later.cell(0, 9).click();
    await expect.poll(async () => Object.keys(await stored(page))).toHaveLength(5);
    expect(await stored(page)).toMatchObject(records);
  });
}

test('a board stored in version 1 opens whole', async ({ app, page, context }) => {
  await app.open();
  await stored(page, version1.stored);
  const later = drive(await context.newPage());
  await later.open();
  const text = await later.downloadOutput();
  expect(text.split('\n').slice(0, 66)).toEqual(version1.links[1].rows);
});

test('a reload before the write has been confirmed shows the edit, and drops the link', async ({
  app,
  page,
}) => {
  await app.open('board=X___');
  // The write goes through, but this page never hears of it.
  await page.evaluate(() => Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set() {} }));
  await app.cell(2, 0).click();
  await expect(app.summary).toHaveText('2 groups');
  expect(page.url()).toContain('#board=X___');
  await page.reload();
  await expect(app.output).toContainText('0: X_X_');
  expect(page.url()).not.toContain('#');
});

test('a reload carries on with its saved board, however long the lock is held', async ({
  app,
  page,
  context,
}) => {
  await app.open('board=X___');
  await app.cell(2, 0).click();
  await expect(page).not.toHaveURL(/#/);
  // Stands in for an old page that is slow to go: it is next in line for the lock, and never lets go.
  const slow = await context.newPage();
  await slow.goto('font-licenses.txt');
  await slow.evaluate(async () => {
    const [{ name }] = (await navigator.locks.query()).held;
    navigator.locks.request(name, () => new Promise(() => {})).catch(() => {});
    await navigator.locks.query();
  });
  await page.reload();
  await expect(app.output).toContainText('0: X_X_');
  await app.cell(3, 0).click();
  await expect.poll(async () => Object.values(await stored(page))).toEqual(['1011', expect.anything()]);
});

test('entering the link that is already in the address opens it afresh @main', async ({ app, page }) => {
  await app.open('board=X_/_X');
  for (const enter of [
    () => page.evaluate(() => location.assign(location.href)),
    () => app.paste(page.url()),
  ]) {
    await app.tab('Lines');
    await expect(app.summary).toContainText('uniform');
    await enter();
    await expect(app.summary).toHaveText('2 groups');
  }
});

test('so it does in a browser without the Navigation API', async ({ app, page }) => {
  await page.addInitScript(() => (window.navigation = undefined));
  await app.open('board=X_/_X');
  await app.tab('Lines');
  await page.goto(page.url());
  await expect(app.summary).toHaveText('2 groups');
});

test('persistent storage is asked for once, when the user has work of their own', async ({ app, page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => page.evaluate(() => Number(sessionStorage.asked ?? 0));
  await app.open('board=X');
  await app.example('Corners do not join');
  await expect(page).not.toHaveURL(/#/);
  expect(await asked()).toBe(0);
  await app.cell(1, 0).click();
  await expect.poll(asked).toBe(1);
  await page.reload();
  await app.cell(1, 0).click();
  await app.button('Open').click();
  await expect(page.getByRole('dialog')).toContainText('may clear them');
  expect(await asked()).toBe(1);
});
