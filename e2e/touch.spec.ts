import { expect, test } from './driver.ts';

// Fingers and pens, on a phone.
test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const EMPTY = 'board=_____/_____/_____';

/** Each event lists the fingers that are down. The clock stands still unless `wait` moves it. */
async function finger(page) {
  const input = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, ...points) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return Object.assign(touch, { wait: (seconds) => (timestamp += seconds) });
}

async function stylus(page) {
  const input = await page.context().newCDPSession(page);
  return (type, point) =>
    input.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      button: 'left',
      buttons: 1,
      clickCount: 1,
      pointerType: 'pen',
    });
}

test('drawing does not scroll, and a cancelled touch ends a stroke that is under way', async ({
  app,
  page,
}) => {
  await app.open(EMPTY);
  const touch = await finger(page);
  await touch('touchStart', await app.point(0, 2));
  await touch('touchMove', await app.point(0, 0));
  await touch('touchCancel');
  await app.cell(4, 1).tap();
  await expect(app.output).toContainText('0: X____ 1: X___X 2: X____');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('scrolling does not draw, and nor does a pinch', async ({ app, page }) => {
  await app.open();
  const touch = await finger(page);
  const [a, b] = [await app.point(4, 4), await app.point(5, 4)];
  await touch('touchStart', a);
  await touch('touchStart', a, b);
  await touch('touchMove', { ...a, x: a.x - 30 }, { ...b, x: b.x + 30 });
  await touch('touchEnd');
  await expect(app.radio('Move')).toBeVisible();
  await touch('touchStart', { x: 120, y: 730 });
  for (let y = 700; y > 300; y -= 40) await touch('touchMove', { x: 120, y });
  await touch('touchEnd');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expect(app.summary).toHaveText('3 groups');
});

test('a touch that is cancelled as it begins leaves no edit', async ({ app, page }) => {
  await app.open(EMPTY);
  const touch = await finger(page);
  await touch('touchStart', await app.point(0, 0));
  await expect(app.summary).toHaveText('1 group');
  await touch('touchCancel');
  await expect(app.summary).toHaveText('0 groups');
  await expect(app.button('Undo')).toBeDisabled();
});

for (const first of ['pen', 'palm']) {
  test(`a palm neither draws nor ends a pen's stroke, when the ${first} lands first`, async ({
    app,
    page,
  }) => {
    await app.open(EMPTY);
    const [touch, pen] = [await finger(page), await stylus(page)];
    if (first === 'pen') await pen('mousePressed', await app.point(0, 0));
    await touch('touchStart', await app.point(4, 2));
    if (first === 'palm') await pen('mousePressed', await app.point(0, 0));
    await touch('touchMove', await app.point(3, 2));
    await pen('mouseMoved', await app.point(1, 0));
    await touch('touchEnd');
    await pen('mouseMoved', await app.point(3, 0));
    await pen('mouseReleased', await app.point(3, 0));
    await expect(app.output).toContainText('0: XXXX_ 1: _____ 2: _____');
  });
}

test('a second finger leaves alone a stroke that has gone far', async ({ app, page }) => {
  await app.open(EMPTY);
  const touch = await finger(page);
  const stray = await app.point(4, 2);
  await touch('touchStart', await app.point(0, 0));
  await touch('touchMove', await app.point(2, 0));
  await touch('touchStart', await app.point(2, 0), stray);
  await touch('touchMove', await app.point(3, 0), stray);
  await touch('touchEnd');
  await expect(app.output).toContainText('0: XXXX_ 1: _____ 2: _____');
});

test('and one that is short but slow', async ({ app, page }) => {
  await app.open(`board=${'_'.repeat(15)}`);
  const touch = await finger(page);
  await touch('touchStart', await app.point(0, 0));
  await touch('touchMove', await app.point(1, 0));
  touch.wait(2);
  await touch('touchStart', await app.point(1, 0), await app.point(9, 0));
  await touch('touchEnd');
  await expect(app.output).toContainText('0: XX_____________');
});

test('the tap that closes a popover does not draw', async ({ app, page }) => {
  await app.open();
  await page.getByRole('button', { name: /^Size/ }).tap();
  await expect(page.getByRole('dialog', { name: 'Size' })).toBeVisible();
  await app.cell(0, 9).tap();
  await expect(page.getByRole('dialog', { name: 'Size' })).toBeHidden();
  await app.cell(2, 9).tap();
  await expect(app.output).toContainText('9: __X_____XX');
});

test.describe('in Step through, on a page that scrolls', () => {
  test.use({ viewport: { width: 360, height: 480 } });

  test('a swipe from the board scrolls and keeps the step; a tap and a sideways drag draw', async ({
    app,
    page,
  }) => {
    await app.open(`${EMPTY}&panel=step&step=3`);
    await expect(app.grid).toHaveCSS('touch-action', 'pan-y');
    const sentence = await app.sentence.textContent();
    const touch = await finger(page);
    const start = await app.point(2, 1);
    await touch('touchStart', start);
    for (let up = 5; up <= 100; up += 5) await touch('touchMove', { x: start.x + up / 5, y: start.y - up });
    touch.wait(1);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    await expect(app.sentence).toHaveText(sentence);

    await app.cell(4, 2).tap();
    await touch('touchStart', await app.point(0, 1));
    await touch('touchMove', await app.point(2, 1));
    await touch('touchEnd');
    await app.tab('Output');
    await expect(app.output).toContainText('0: _____ 1: XXX__ 2: ____X');
  });
});
