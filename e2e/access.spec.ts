import { GROUP_RUNS } from '../src/testing/samples.ts';
import { expect, test, violationsOn, ZIP } from './driver.ts';

/** Visits the call tree, each state of a mistake, and Check with several files. */
async function tourMistakes(app, page, look) {
  await app.open('panel=step');
  await app.radio('Call tree').click();
  await page.getByRole('slider').fill('18');
  await look('Call tree');
  await app.select('What if').selectOption('never-marks');
  await app.button('Go to the first wrong step').waitFor();
  await look('A mistake');
  await app.button('Go to the first wrong step').click();
  await look('The first wrong step');
  await app.button('Last step').click();
  await app.region('Right code').waitFor();
  await look('Both answers');
  await app.radio('Call stack').click();
  await app.select('Algorithm').selectOption('size-group');
  await app.select('What if').selectOption('steps-diagonally');
  await app.button('Use a board that shows it').waitFor();
  await look('A mistake that does not show');
  await app.tab('Check');
  await app.drop({
    'ada.txt': GROUP_RUNS[0].replace(/Group.*\n/g, '') + 'Largest: 8',
    'ben.txt': GROUP_RUNS[1],
    'cy.zip': ZIP,
  });
  await expect(app.verdict).toHaveText(/^Right so far/);
  await page.getByRole('button', { name: 'ben.txt Exact' }).waitFor();
  await look('Several files, right so far');
}

/** Visits a lecture's slides with hidden answers, its editor, and the ways to share and open it. */
async function tourLecture(app, page, look) {
  await app.open('lecture=recursion&slide=2');
  await app.caption.waitFor();
  await look('A question');
  await app.button('Show the answer').click();
  await look('Its answer');
  await app.open('lecture=recursion&slide=12');
  await expect(app.sentence).toContainText('?');
  await look('A hidden mistake');
  await app.button('Edit slides').click();
  await app.button('Delete slide 1').click();
  await look('The slides');
  await app.button('Share the lecture').click();
  await app.field('Link').waitFor();
  await look('Sharing a lecture');
  await page.keyboard.press('Escape');
  await app.choose('Open');
  await page.getByText('Your lectures').waitFor();
  await look('Saved lectures');
  await page.keyboard.press('Escape');
  await app.choose('Present');
  await look('A lecture in Present');
  await app.button('Show the controls').click();
  await look('The controls in Present');
}

/** Visits every lesson, panel and dialog, and calls `look` at each. */
async function tour(app, page, look) {
  const dialog = async (name, open, ready = page.getByRole('dialog')) => {
    await open();
    await ready.waitFor();
    await look(name);
    await page.keyboard.press('Escape');
  };
  const pressing = (name) => () => app.button(name).click();
  await app.open();
  await app.cell(0, 9).click();
  for (const lesson of ['Table', 'Lines', 'Groups']) {
    await app.tab(lesson);
    await app.tab('Output');
    await look(`${lesson} output`);
    await app.tab('Step through');
    await app.button('Next step').waitFor();
    for (const algorithm of await page.getByLabel('Algorithm').locator('option').allTextContents()) {
      await page.getByLabel('Algorithm').selectOption(algorithm);
      await page.getByRole('slider').fill(lesson === 'Table' ? '2' : '4');
      await look(algorithm);
    }
  }
  await app.tab('Check');
  for (const [text, verdict] of [
    ['', /^$/],
    ['hello', /^Cannot read/],
    [GROUP_RUNS[0].replaceAll('Group', 'group'), /^Right/],
    [GROUP_RUNS.join('').replace('is: 3', 'is: 0'), /^Wrong/],
  ]) {
    await app.field("Your program's output").fill(text);
    await expect(app.verdict).toHaveText(verdict);
    await look(`Check ${text.length}`);
  }
  await dialog('Compare', pressing('Compare the text'));
  await dialog('Test boards', pressing('Make test boards'), page.getByText('common mistakes.'));
  await app.tab('Output');
  for (const name of ['Examples', 'Export', 'Keys and help']) await dialog(name, () => app.choose(name));
  await dialog('Options', pressing('Options'));
  // On a phone these are under Size.
  if (await app.button('Random settings').isVisible()) await dialog('Random', pressing('Random settings'));
  await dialog('Open', () => app.choose('Open'), page.getByText('Recent boards'));
  await dialog('Share', () => app.choose('Share'), app.field('Link'));
  await dialog('Size', () => page.getByRole('button', { name: /^Size/ }).click());
  await dialog('Preview', () => app.paste('#.\n.#\n\n##\n..'));
  await app.paste('XX\nX');
  await app.alert.waitFor();
  await look('Notice');
}

for (const visit of [tour, tourMistakes, tourLecture])
  test(`axe finds nothing in ${visit.name}, in light or dark`, async ({ app, page }) => {
    test.slow();
    const found = [];
    async function look(place) {
      // The dark theme differs only in its colours.
      for (const [colorScheme, runOnly] of [['dark', ['color-contrast', 'link-in-text-block']], ['light']]) {
        await page.emulateMedia({ colorScheme });
        found.push(...(await violationsOn(page, runOnly)).map((each) => `${place}, ${colorScheme}: ${each}`));
      }
    }
    await visit(app, page, look);
    if (visit === tour) {
      await app.choose('Present');
      await page.keyboard.press('h');
      await look('Present');
    }
    expect(found).toEqual([]);
  });

for (const [name, options] of Object.entries({
  'a phone': { viewport: { width: 360, height: 740 }, hasTouch: true },
  'a tablet': { viewport: { width: 820, height: 1180 }, hasTouch: true },
  'a phone on its side': { viewport: { width: 740, height: 360 }, hasTouch: true },
  '200% zoom': { viewport: { width: 640, height: 360 } },
})) {
  test.describe(name, () => {
    test.use(options);
    for (const visit of [tour, tourMistakes, tourLecture])
      test(`nothing scrolls sideways, and controls are large enough, in ${visit.name}`, async ({
        app,
        page,
      }) => {
        const found = [];
        async function look(place) {
          const faults = await page.evaluate(
            (smallest) => {
              const wide = [...document.querySelectorAll('html, dialog, .panel')].filter(
                (each) => each.scrollWidth > each.clientWidth,
              );
              const small = [
                ...document.querySelectorAll('button, select, input[type=text], label:has(input)'),
              ].filter((each) => {
                const { width, height } = each.getBoundingClientRect();
                return width > 0 && Math.min(width, height) < smallest;
              });
              return [...wide, ...small].map((each) => each.outerHTML.slice(0, 80));
            },
            options.hasTouch ? 44 : 24,
          );
          found.push(...faults.map((fault) => `${place}: ${fault}`));
        }
        await visit(app, page, look);
        expect(found).toEqual([]);
      });
  });
}

test('forced colours keep the groups and the chosen option visible, and nothing moves', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await app.open();
  await expect(app.grid.locator('path[fill]').first()).toHaveCSS('fill', 'rgb(119, 170, 221)');
  const borders = await page
    .getByRole('tablist', { name: 'Lesson' })
    .getByRole('tab')
    .evaluateAll((tabs) => tabs.map((tab) => getComputedStyle(tab).borderStyle));
  expect(borders).toEqual(['solid', 'none', 'none']);
  await app.cell(0, 9).click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
