import { expect, test } from './driver.ts';

test.describe('on a short phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('choosing Step through shows its controls with the board', async ({ app }) => {
    await app.open();
    await app.tab('Step through');
    await expect(app.button('Next step')).toBeInViewport({ ratio: 1 });
    await expect(app.grid).toBeInViewport({ ratio: 1 });
  });

  test('the rulers follow the text size of the view', async ({ app, page }) => {
    await app.open('view=present');
    await expect(page.locator('.rulers')).toHaveCSS('font-size', '20px');
    await page.keyboard.press('Escape');
    await expect(page.locator('.rulers')).toHaveCSS('font-size', '14px');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  for (const [keys, next] of [
    ['panel=step&step=18', 'Next step'],
    ['panel=step&step=18&view=embed', 'Next step'],
    ['panel=step&step=8&whatif=never-marks', 'Next step'],
    ['lecture=recursion&slide=4', 'Continue'],
  ])
    test(`${keys} has the board, the sentence, Next and the top of the stack in view`, async ({
      app,
      page,
    }) => {
      await app.open(keys);
      await app.button(next).tap();
      const top = page.getByRole('list', { name: 'Call stack' }).getByRole('listitem').first();
      for (const part of [app.grid, app.sentence, app.button(next), top])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

  test('a popover near the foot of the screen opens on it', async ({ app, page }) => {
    await app.open();
    await app.button('Options').evaluate((button) => button.scrollIntoView({ block: 'end' }));
    await app.button('Options').tap();
    await expect(page.getByRole('dialog', { name: 'Options' })).toBeInViewport({ ratio: 1 });
  });
});

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true });

  for (const slide of [6, 10, 12])
    test(`slide ${slide} keeps a board that can be read`, async ({ app }) => {
      await app.open(`lecture=recursion&slide=${slide}`);
      await app.sentence.waitFor();
      expect((await app.grid.boundingBox()).height).toBeGreaterThan(120);
    });

  test('the output shows more than three lines', async ({ app }) => {
    await app.open();
    await expect(app.output.locator('.line').nth(4)).toBeInViewport({ ratio: 1 });
    const [line, closing] = await Promise.all(
      [app.output.locator('.line').nth(4), app.output.locator('.closing')].map((each) => each.boundingBox()),
    );
    expect(line.y + line.height).toBeLessThanOrEqual(closing.y);
  });
});
