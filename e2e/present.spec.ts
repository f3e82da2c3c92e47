import { expect, test } from './driver.ts';

const drawer = (page) => page.getByRole('group', { name: 'Controls' });

test('Present works by keyboard, with nothing under 20 px', async ({ app, page }) => {
  const smallest = () =>
    page.evaluate(() => {
      const withText = [...document.querySelectorAll('main *')].filter(
        (each) =>
          each.checkVisibility() &&
          [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
      );
      return Math.min(...withText.map((each) => parseFloat(getComputedStyle(each).fontSize)));
    });
  await app.open();
  await page.keyboard.press('p');
  await expect(drawer(page)).toHaveCSS('opacity', '0');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await smallest()).toBeGreaterThanOrEqual(20);
  for (const key of ['h', 'b', 'ArrowRight', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect(app.summary).toHaveText('Answers hidden');
  await page.keyboard.press('h');
  await expect(app.summary).toHaveText('4 groups');
  await page.keyboard.press('s');
  await app.button('Next step').waitFor();
  for (const key of ['g', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(app.summary).toContainText('depth 2');
  expect(await smallest()).toBeGreaterThanOrEqual(20);
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys and help' })).toContainText('Finish this call');
  await page.keyboard.press('Escape');
  await app.button('Examples').press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(app.button('Examples')).toBeFocused();
});

test('Present keeps the board large on a 4:3 projector', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('view=present');
  expect((await app.grid.boundingBox()).width).toBeGreaterThan(450);
});

test('Random and Examples are reached without leaving, and hidden answers stay hidden', async ({
  app,
  page,
}) => {
  await app.open('view=present&answers=0');
  await drawer(page).hover();
  await app.random(0.5, 7);
  await app.example('Groups, sample 2');
  await expect(app.grid).toHaveAttribute('aria-rowcount', '5');
  await expect(app.button('Leave full screen')).toBeVisible();
  await expect(app.summary).toHaveText('Answers hidden');
});

test('the Escape that closes the key list neither leaves Present nor shows the answers', async ({
  app,
  page,
}) => {
  await app.open();
  for (const key of ['p', 'h', '?']) await page.keyboard.press(key);
  await page.getByRole('dialog').waitFor();
  // The browser does this at a real Escape, which a test cannot send to it.
  await page.evaluate(() => document.exitFullscreen());
  await page.keyboard.press('Escape');
  await expect(app.button('Leave full screen')).toBeVisible();
  await expect(app.summary).toHaveText('Answers hidden');
});

test('PageDown steps wherever the focus is', async ({ app, page }) => {
  await app.open('panel=step&algorithm=size-group&show=tree&step=3');
  const places = [
    app.select('Algorithm'),
    app.field('Size at'),
    page.getByRole('slider'),
    page.getByRole('listbox'),
    app.grid,
  ];
  for (const [index, place] of places.entries()) {
    await place.press('PageDown');
    await expect(page.getByRole('slider')).toHaveValue(String(4 + index));
  }
  await expect(app.select('Algorithm')).toHaveValue('size-group');
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });
    const scrolls = (box) => box.evaluate((each) => each.scrollHeight > each.clientHeight + 1);

    for (const neighbours of [4, 8])
      test(`with ${neighbours} neighbours nothing moves, and the whole output is in view at the end`, async ({
        app,
        page,
      }) => {
        await app.open(`panel=step&view=present&neighbours=${neighbours}`);
        await app.sentence.waitFor();
        await page.evaluate(() => document.fonts.ready);
        const layouts = new Set();
        for (const key of [...Array(70).fill('PageDown'), 'End']) {
          await page.keyboard.press(key);
          layouts.add(
            await page
              .locator('[role=grid], .sentence, .listing, .memory, .printed')
              .evaluateAll((all) => JSON.stringify(all.map((each) => each.getBoundingClientRect()))),
          );
        }
        expect(layouts.size).toBe(1);
        await expect(app.region('Printed so far')).toContainText(/^Group 1:.*Group 2:/s);
        expect(await scrolls(app.region('Printed so far'))).toBe(false);
        await page.keyboard.press('s');
        expect(await scrolls(app.output)).toBe(false);
      });

    test('a deep stack folds its middle', async ({ app, page }) => {
      await app.open('lecture=recursion&slide=11&view=present');
      const frames = page.getByRole('list', { name: 'Call stack' }).getByRole('listitem');
      await expect(frames.filter({ hasText: 'more calls' })).toBeVisible();
      const texts = await frames.allTextContents();
      expect([texts[0], texts.at(-1)]).toEqual(['fill(3, 4) size 1', 'fill(0, 0) size 1 · waiting on right']);
      expect(texts.length - 1 + Number(/\d+/.exec(texts.at(-2)))).toBe(30);
      expect(await scrolls(app.region('Variables and calls'))).toBe(false);
    });
  });
}

test('on a 4:3 projector, no line of Java is cut off', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('view=present&lesson=lines&panel=step&whatif=skips-last-cell');
  const hidden = (java) => [java.scrollWidth - java.clientWidth, java.scrollHeight - java.clientHeight];
  expect(await app.region('Java').evaluate(hidden)).toEqual([0, 0]);
});
