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

test('a pen draws', async ({ app, page }) => {
  await app.open(EMPTY);
  const input = await page.context().newCDPSession(page);
  for (const [type, col] of [
    ['mousePressed', 0],
    ['mouseMoved', 2],
    ['mouseReleased', 2],
  ]) {
    await input.send('Input.dispatchMouseEvent', {
      type,
      ...(await app.point(col, 1)),
      button: 'left',
      buttons: 1,
      clickCount: 1,
      pointerType: 'pen',
    });
  }
  await expect(app.output).toContainText('1: XXX__');
});

test('Table paints any value, and previews a resize', async ({ app, page }) => {
  await app.open('board=10/01&lesson=table');
  await app.radio('2').click();
  await app.drag([0, 0], [1, 0]);
  await app.radio('0').click();
  await app.cell(1, 1).click();
  await expect(app.output).toContainText('2 2 0 0 +');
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

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  async function finger(page) {
    const input = await page.context().newCDPSession(page);
    return (type, ...points) =>
      input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  }

  test('drawing does not scroll, and a cancelled touch ends the stroke', async ({ app, page }) => {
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
});
