import { GROUP_RUNS, LINE_RUNS, TABLE_PRETTY, TABLE_RAW } from '../src/testing/samples.ts';
import { expect, test } from './driver.ts';

const SEARCHES = 'First 1 found at row 0, column 0\nLast 1 found at row 4, column 4\n';

for (const [example, text] of [
  ['Groups, sample 2', GROUP_RUNS[1]],
  ['Table, sample', TABLE_RAW + TABLE_PRETTY + SEARCHES],
  ['Lines, sample 2', LINE_RUNS[1]],
]) {
  test(`Copy gives ${example} byte for byte @main`, async ({ app, page }) => {
    await app.open();
    await app.example(example);
    await app.button('Copy').click();
    await expect(page.getByText('Copied')).toBeVisible();
    expect(await app.clipboard()).toBe(text);
  });
}

test('a part can be copied alone, and the whole downloaded', async ({ app, page }) => {
  await app.open('board=10010/00100/11000/01000/00011&lesson=table');
  await app.button('Options').click();
  await app.button('Pretty').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await app.clipboard()).toBe(TABLE_PRETTY);
  expect(await app.downloadOutput()).toBe(TABLE_RAW + TABLE_PRETTY + SEARCHES);
});

test('without the clipboard API, Copy falls back; without that too, it selects the text', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open();
  await app.button('Copy').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await app.clipboard()).toBe(GROUP_RUNS[0]);

  await page.evaluate(() => (document.execCommand = () => false));
  await app.button('Copy').click();
  await expect(page.getByText('The text is selected')).toBeVisible();
  await expect(page.getByText('Copied')).toHaveCount(0);
  expect(
    await app.field('Selected text').evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe(GROUP_RUNS[0]);
});

test('Export gives text, says what a form loses, and draws pictures', async ({ app, page }) => {
  await app.open('board=12/11&lesson=lines');
  await app.button('Export').click();
  expect(String(await app.download('Download'))).toBe('int[][] board = {\n    {1, 2},\n    {1, 1}\n};\n');
  await page.getByLabel('As text').selectOption('Java String');
  await expect(app.alert).toContainText('cannot hold a 2');
  const svg = String(await app.download('SVG'));
  expect(svg).toMatch(/^<svg xmlns.*class="highlight".*class="rulers"/);
  expect(svg).not.toContain('var(');
  expect((await app.download('PNG')).toString('latin1', 1, 4)).toBe('PNG');
});

test('the pictures of a board too fine for shapes show its cells without seams @main', async ({
  app,
  page,
}) => {
  await app.open('board=_');
  await app.paste(`${'X'.repeat(150)}${'_'.repeat(150)}\n`.repeat(300));
  await expect(app.summary).toHaveText('1 group');
  await app.button('Export').click();
  for (const name of ['PNG', 'SVG']) {
    // Firefox's own protocol reports no downloads, so the file is taken from the link.
    await page.evaluate(() => {
      window.offered = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(this.href);
        };
      });
    });
    await app.button(name).click();
    const [left, right] = await page.evaluate(async () => {
      const image = Object.assign(new Image(), { src: await window.offered });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return [0.3, 0.8].map((across) => {
        const { data } = context.getImageData(
          image.width * across,
          image.height * 0.1,
          1,
          image.height * 0.8,
        );
        return [...new Set(new Uint32Array(data.buffer))];
      });
    });
    expect(right).toEqual([0xffffffff]);
    expect(left).toHaveLength(1);
    expect(left).not.toEqual(right);
  }
});

const stripes = (rows, cols) => `${'X_'.repeat(cols / 2)}\n`.repeat(rows);

test("a large board's text fills the panel, and Show more gives the rest", async ({ app, page }) => {
  await app.open();
  await app.paste(stripes(300, 120));
  await expect(app.summary).toHaveText('60 groups');
  const spare = () =>
    app.output.evaluate(
      (box) => box.getBoundingClientRect().bottom - box.lastElementChild.getBoundingClientRect().bottom,
    );
  for (const height of [720, 1200]) {
    await page.setViewportSize({ width: 1280, height });
    await expect.poll(spare).toBeLessThan(60);
    await expect(app.button('Show more').last()).toBeInViewport();
  }
  await app.button('Show more').first().click();
  await expect(app.output).toContainText(`98: ${'X_'.repeat(60)} … 201 more lines left out`);
  await page.keyboard.press('Enter');
  await expect(app.output).toContainText(`299: ${'X_'.repeat(60)}`);
  await app.grid.press('Space');
  await expect(app.output).toContainText(' 0: __X_');
  await app.button('Show more').click();
  await expect(app.output).toContainText('long lines cut short');
  await app.button('Show more').click();
  await expect(app.output).toContainText('(118,299) )');
  await app.button('Show less').first().click();
  await expect(app.output).not.toContainText('299: ');
});

test('a small board with many groups has Show more too', async ({ app }) => {
  await app.open(
    `board=${Array(10)
      .fill('X_'.repeat(15))
      .join(`/${'_'.repeat(30)}/`)}`,
  );
  await app.button('Show more').click();
  await expect(app.output).toContainText('Group 150: ((28,18) )');
});

test('a long text reaches a clipboard that can be written only during the click', async ({ app, page }) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
    for (const name of ['write', 'writeText']) {
      const write = Clipboard.prototype[name];
      Clipboard.prototype[name] = async function (data) {
        if (window.event?.type !== 'click') throw new DOMException('Too late', 'NotAllowedError');
        return write.call(this, data);
      };
    }
  });
  await app.open();
  await app.paste(stripes(1000, 1000));
  await expect(app.summary).toHaveText('500 groups');
  await app.button('Copy').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied === (await app.downloadOutput())).toBe(true);
});

test('a picture shows the current step, and can leave the marks out', async ({ app, page }) => {
  await app.open('board=XX/XX&panel=step&algorithm=side-by-side&step=3');
  await app.button('Next step').waitFor();
  await app.button('Export').click();
  const marked = String(await app.download('SVG'));
  expect(marked).toMatch(/mark-box.*Recursion.*mark-box.*With a queue/);
  await page.getByLabel('Leave the marks out').check();
  const plain = String(await app.download('SVG'));
  expect([plain.includes('mark-'), plain.includes('fill="rgb(185, 192, 204)"')]).toEqual([false, true]);
});

for (const side of [3, 10, 40, 150]) {
  test(`on a table of ${side}×${side}, the tags cover no other cell`, async ({ app, page }) => {
    const row = (hit) => `0${hit}${'0'.repeat(side - 2)}`;
    await app.open(
      `lesson=table&board=${Array.from({ length: side }, (_, index) => row(Number(index === 1))).join('/')}`,
    );
    const grid = await app.grid.boundingBox();
    const scale = grid.width / side;
    await expect(page.locator('.mark-tag text')).toHaveText(['first', 'last']);
    for (const tag of await page.locator('.mark-tag .tag').all()) {
      await expect(tag).toBeInViewport({ ratio: 0.99 });
      const { x, y, width, height } = await tag.boundingBox();
      const corners = [x - grid.x, x + width - grid.x, y - grid.y, y + height - grid.y];
      const inOwnCell = corners.every((offset) => Math.floor(offset / scale) === 1);
      expect(inOwnCell || y + height <= grid.y || y >= grid.y + grid.height).toBe(true);
    }
  });
}

test('an empty board of 1000×1000 has its uniform lines marked at the edge, and stays empty', async ({
  app,
  page,
}) => {
  await app.open('lesson=lines&board=0');
  await app.resize(1000, 1000);
  await expect(app.summary).toHaveText('2,002 uniform lines');
  const inked = (x, y) =>
    page.locator('.highlight').evaluate((path, [x, y]) => path.isPointInStroke({ x, y }), [x, y]);
  const { width } = await app.grid.boundingBox();
  expect([await inked(width / 2, width / 4), await inked(width - 2, width / 4)]).toEqual([false, true]);
});
