import { GROUP_RUNS } from '../src/testing/samples.ts';
import { expect, test, ZIP } from './driver.ts';

const OUTPUT = "Your program's output";

/** The first sample, from a fill that joins cells at their corners. */
const JOINED = GROUP_RUNS[0].replace('(7,7) )\nGroup 3: (', '(7,7) ').replace('is: 3', 'is: 2');
const WRONG_SIZE = GROUP_RUNS[1].replace('is 11', 'is 10');

async function openCheck(app, text = '') {
  await app.open('board=X&panel=check');
  await app.field(OUTPUT).fill(text);
}

test('Watch this mistake runs the cause on the board of the verdict', async ({ app }) => {
  await openCheck(app, JOINED);
  await app.button('Watch this mistake').click();
  await expect(app.select('What if')).toHaveValue('steps-diagonally');
  await expect(app.grid).toHaveAttribute('aria-colcount', '10');
  await expect(app.mistake).toContainText('It first goes wrong at step');
  await app.button('Last step').click();
  await expect(app.region('This code')).toContainText('2 groups');
  await expect(app.region('Right code')).toContainText('3 groups');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the verdict comes into view, above the text', async ({ app }) => {
    await app.open();
    await app.tab('Check');
    await expect(app.field(OUTPUT)).toBeInViewport();
    await app.field(OUTPUT).fill(JOINED);
    await expect(app.verdict).toHaveText(/^Wrong/);
    await expect(app.verdict).toBeInViewport({ ratio: 0.99 });
    expect((await app.verdict.boundingBox()).y).toBeLessThan((await app.field(OUTPUT).boundingBox()).y);
  });
});

test('Right so far names what is missing, and is not green', async ({ app, page }) => {
  const isGreen = () =>
    page.locator('.verdict').evaluate((card) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.fillStyle = getComputedStyle(card).backgroundColor;
      context.fillRect(0, 0, 1, 1);
      const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
      return green > Math.max(red, blue);
    });
  await openCheck(app, GROUP_RUNS[0]);
  await expect(app.verdict).toHaveText(/^Exact/);
  expect(await isGreen()).toBe(true);
  await app.field(OUTPUT).fill(GROUP_RUNS[0].replace(/Group \d.*\n/g, ''));
  await expect(app.verdict.getByRole('heading')).toHaveText(/^Right so far: .*groups.* missing/i);
  expect(await isGreen()).toBe(false);
});

test('a paste and a drop go to Check, and leave the board alone @main', async ({ app }) => {
  await openCheck(app);
  await app.paste(GROUP_RUNS[0]);
  await expect(app.verdict).toHaveText(/^Exact/);
  await app.button('Empty the box').click();
  await app.paste(GROUP_RUNS[1]);
  await expect(app.field(OUTPUT)).toHaveValue(GROUP_RUNS[1]);
  await app.drop({ 'out.txt': JOINED });
  await expect(app.verdict).toHaveText(/^Wrong: 2 groups/);
  await app.tab('Output');
  await expect(app.grid).toHaveAttribute('aria-colcount', '1');
});

test('several files are each judged under their names', async ({ app, page }) => {
  await openCheck(app);
  await app.drop({ 'ada.txt': GROUP_RUNS[1], 'ben.txt': JOINED, 'cy.zip': ZIP });
  const files = page.getByRole('list', { name: 'Files' }).getByRole('button');
  await expect(files).toHaveText([/^ada.txt Exact/, /^ben.txt Wrong: 2 groups/, /^cy.zip Not read/]);
  await expect(app.verdict).toHaveText(/^Exact/);
  await files.nth(1).click();
  await expect(app.verdict).toHaveText(/^Wrong: 2 groups/);
  await expect(app.field(OUTPUT)).toHaveValue(JOINED);
});

test('a binary file gets a message, and the text stays', async ({ app, page }) => {
  await openCheck(app, GROUP_RUNS[0]);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'work.docx', mimeType: 'application/octet-stream', buffer: Buffer.from(ZIP) });
  await expect(app.alert).toContainText(/work\.docx.*not text/);
  await expect(app.field(OUTPUT)).toHaveValue(GROUP_RUNS[0]);
});

test('the text survives Back and a reload', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (location.hash = 'board=X&panel=check'));
  await app.field(OUTPUT).fill(JOINED);
  await page.goBack();
  await expect(app.summary).toHaveText('3 groups');
  await app.tab('Check');
  await expect(app.field(OUTPUT)).toHaveValue(JOINED);
  await page.goto('about:blank');
  await page.goBack();
  await expect(app.field(OUTPUT)).toHaveValue(JOINED);
  await page.reload();
  await expect(app.field(OUTPUT)).toHaveValue(JOINED);
  await expect(app.verdict).toHaveText(/^Wrong: 2 groups/);
});

test('the card, the board and Use this board follow the board that is chosen', async ({ app }) => {
  await openCheck(app, GROUP_RUNS[0] + WRONG_SIZE);
  await expect(app.verdict).toHaveText(/^Wrong/);
  await expect(app.grid).toHaveAttribute('aria-colcount', '11');
  await app.select('Showing').selectOption('board 1 of 2: exact');
  await expect(app.verdict).toHaveText(/^Exact.*number 2 is wrong/);
  await expect(app.grid).toHaveAttribute('aria-colcount', '10');
  await app.button('Use this board').click();
  await app.tab('Output');
  await expect(app.summary).toHaveText('3 groups');
});

test('Step through it opens the board and the method in question', async ({ app }) => {
  await openCheck(app, GROUP_RUNS[0] + WRONG_SIZE);
  await app.button('Step through it').click();
  await expect(app.select('Algorithm')).toHaveValue('size-group');
  await expect(app.select('What if')).toHaveValue('');
  await expect(app.grid).toHaveAttribute('aria-colcount', '11');
  await app.button('Last step').click();
  await expect(app.sentence).toContainText('11');
});
