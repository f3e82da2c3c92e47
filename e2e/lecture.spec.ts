import { readFileSync } from 'node:fs';
import groups from '../src/lessons/groups/lecture.ts';
import { drive, expect, test } from './driver.ts';
import { stored } from './storage.ts';

const VERSION_1 = JSON.parse(readFileSync('src/saving/fixtures/lecture-1.json', 'utf8'));

const paper = (page) => page.locator('.paper');
const lectureRecords = async (page) =>
  Object.entries(await stored(page)).filter(([key]) => key.startsWith('lecture/'));

test('the built-in lecture is given with PageDown and H alone', async ({ app, page }) => {
  test.slow();
  await app.open('lecture=recursion&view=present');
  for (const { caption, answer } of groups.slides) {
    await expect(app.caption).toHaveText(caption);
    if (answer) {
      await expect(app.summary).toHaveText('Answers hidden');
      await page.keyboard.press('h');
      await expect(app.caption).toHaveText(answer);
    }
    for (
      let presses = 0;
      presses < 15 && (await app.caption.textContent()) === (answer ?? caption);
      presses++
    )
      await page.keyboard.press('PageDown');
  }
  await expect(app.button('Next slide')).toBeDisabled();
});

test('N skips ahead, a slide comes back as it was made, and a reload keeps the place @main', async ({
  app,
  page,
}) => {
  await app.open();
  await app.example('Recursion on a grid');
  await app.cell(0, 3).click();
  await expect(app.summary).toHaveText('5 groups');
  for (const key of ['n', 'PageUp']) await page.keyboard.press(key);
  await expect(app.summary).toHaveText('4 groups');
  for (const key of ['n', 'n', 'n', 'n', 'PageUp']) await page.keyboard.press(key);
  await expect(page.getByRole('slider')).toHaveValue('6');
  for (const key of ['PageUp', 'PageUp', 'PageUp']) await page.keyboard.press(key);
  await expect(app.sentence).toContainText('(1,1) is occupied');
  await page.reload();
  await expect(app.caption).toHaveText(groups.slides[3].caption);
  await expect(app.sentence).toContainText('(1,1) is occupied');
});

test('a lecture is made, saved, printed, and opened from its link and its file', async ({
  app,
  page,
  browser,
}) => {
  const captionSlide = async (number, text) => {
    await expect(app.field(`Caption of slide ${number}`)).toBeFocused();
    await page.keyboard.insertText(text);
    await app.button('Done').click();
  };
  await app.open('board=X_X/X__&answers=0');
  await app.example(/^Make your own/);
  await captionSlide(1, 'How many <b>groups</b>?');
  await page.keyboard.press('h');
  await app.tab('Step through');
  await app.select('What if').selectOption('never-marks');
  await app.button('Add this view').click();
  await captionSlide(2, 'No marks');
  await app.tab('Lines');
  await app.tab('Output');
  await app.button('Add this view').click();
  await page.keyboard.insertText('Lines');
  await app.field('Title of the lecture').fill('Week 9');
  await app.button('Move slide 3 up').click();
  const captions = ['1. How many <b>groups</b>?', '2. Lines', '3. No marks'];

  await page.evaluate(() => (window.print = () => {}));
  for (const [name, answered] of [
    ['Print worksheet', false],
    ['Print answer key', true],
  ]) {
    await app.button(name).click();
    await page.emulateMedia({ media: 'print' });
    await expect(paper(page).getByRole('heading', { level: 2 })).toHaveText(captions);
    await expect(paper(page).getByRole('img')).toHaveCount(3);
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(
      /Number of groups is: 2.*col\[1\]: 11.*StackOverflowError/s.test(await paper(page).textContent()),
    ).toBe(answered);
    // The slide's step is in the scan, but its mistake is in fill.
    if (!answered) await expect(paper(page).locator('pre').last()).toHaveText(/^int fill(?!.*= true)/s);
    await page.emulateMedia({ media: 'screen' });
    await expect(paper(page)).toHaveCount(0);
  }

  await app.button('Share the lecture').click();
  const [link, file] = [
    await app.field('Link').inputValue(),
    String(await app.download('Download the lecture')),
  ];
  for (const open of [
    (fresh) => fresh.goto(link),
    async (fresh, other) => {
      await other.open();
      await other.drop({ 'Week-9.json': file });
    },
  ]) {
    const fresh = await browser.newPage();
    const other = drive(fresh);
    await open(fresh, other);
    await expect(other.caption).toHaveText('How many <b>groups</b>?');
    await expect(other.summary).toHaveText('Answers hidden');
    await other.button('Next slide').click();
    await expect(other.summary).toHaveText('2 uniform lines');
    await fresh.close();
  }

  await page.keyboard.press('Escape');
  await app.button('Close the lecture').click();
  await page.reload();
  await app.button('Open').click();
  await app.button('Delete Week 9').click();
  await app.button('Undo deleting Week 9').click();
  await app.button('Week 9').click();
  await expect(page.getByText('1/3')).toBeVisible();
});

test('a saved lecture of version 1 opens, and two tabs that change it lose nothing', async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await stored(page, VERSION_1.record);
  const second = await context.newPage();
  const tabs = [app, drive(second)];
  await tabs[1].open();
  for (const tab of tabs) {
    await tab.button('Open').click();
    await tab.button('Três slides').click();
    await tab.button('Edit slides').click();
  }
  const texts = async () =>
    (await lectureRecords(page)).map(([, { text }]) => JSON.parse(text).slides[0].caption).sort();
  await tabs[0].field('Caption of slide 1').fill('First tab');
  await expect.poll(texts).toEqual(['First tab']);
  await tabs[1].field('Caption of slide 1').fill('Second tab');
  await expect.poll(texts).toEqual(['First tab', 'Second tab']);
  await expect(second.getByText('saved as a copy')).toBeVisible();
  await page.reload();
  await tabs[0].button('Edit slides').click();
  await tabs[0].field('Caption of slide 1').fill('After a reload');
  await expect.poll(texts).toEqual(['After a reload', 'Second tab']);
});

test('printing a board gives that board and its text, without hidden answers', async ({ app, page }) => {
  await app.open('board=X_X');
  await page.emulateMedia({ media: 'print' });
  await expect(paper(page)).toContainText('Number of groups is: 2');
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.keyboard.press('h');
  await expect(paper(page).locator('pre')).toHaveText('012 0: X_X');
});

test('Java that a link left out stays out in that tab, at any address', async ({ app, page }) => {
  await app.open('board=X&java=0&panel=step');
  await app.sentence.waitFor();
  await page.goto('gridwalk.html#lecture=recursion&slide=4');
  await expect(page.getByText('leaves the Java out')).toBeVisible();
});

test("a slide's answer is withdrawn when its board changes, and is not in the list of slides while hidden", async ({
  app,
  page,
}) => {
  const { caption, answer } = groups.slides[1];
  await app.open('lecture=recursion&slide=2');
  await app.button('Edit slides').click();
  await app.button('Edit the answer of slide 2').waitFor();
  await expect(page.getByText(answer)).toHaveCount(0);
  await app.button('Done').click();
  await page.keyboard.press('h');
  await expect(app.caption).toHaveText(answer);
  await app.cell(0, 9).click();
  await expect(app.caption).toHaveText(caption);
});

test("a lecture's file can leave the Java out", async ({ app, page }) => {
  await app.open('lecture=lines');
  await app.caption.waitFor();
  await app.button('Share').click();
  await page.getByLabel('Leave the code out').check();
  await app.drop({ 'lecture.json': String(await app.download('Download the lecture')) });
  await app.button('Next slide').click();
  await expect(page.getByText('leaves the Java out')).toBeVisible();
});

test("a lecture's link outlasts a drawing, and Back from another page finds the same slide", async ({
  app,
  page,
}) => {
  await app.open('lecture=recursion');
  await app.cell(0, 3).click();
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('slide 1');
  await app.button('Next slide').click();
  await page.goto('font-licenses.txt');
  await page.goBack();
  await expect(app.caption).toHaveText(groups.slides[1].caption);
  expect(page.url()).toContain('#lecture=recursion');
});

test('a lecture that cannot be saved says so, even after its board has been saved', async ({ app, page }) => {
  await app.open('lecture=lines');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith('lecture/')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await app.button('Edit slides').click();
  await app.button('Delete slide 5').click();
  await app.button('Done').click();
  await app.cell(0, 0).click();
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('slide 1');
  await expect(app.alert).toContainText('storage is full. Use Share to keep this lecture.');
});

test('hidden answers outlast a lecture with a reload, and a double click adds one slide', async ({
  app,
  page,
}) => {
  await app.open('board=X_X&answers=0');
  await app.cell(1, 0).click();
  await app.example('Recursion on a grid');
  await app.button('Show answers').click();
  await page.reload();
  await expect(app.summary).toHaveText('4 groups');
  await app.button('Close the lecture').click();
  await expect(app.summary).toHaveText('Answers hidden');

  await app.button('Examples').click();
  await page.getByRole('button', { name: 'Make your own' }).dblclick();
  await app.button('Done').click();
  await app.button('Add this view').dblclick();
  await expect(page.getByRole('list', { name: 'Slides' }).getByRole('listitem')).toHaveCount(2);
});

test('a last step before the first is refused aloud, even by the click that closes the list', async ({
  app,
}) => {
  await app.open('lecture=recursion&slide=5');
  await app.button('Edit slides').click();
  await app.field('Slide 5 goes to step').fill('2');
  await app.button('Done').click();
  await expect(app.alert).toContainText('Slide 5 keeps its last step');
});
