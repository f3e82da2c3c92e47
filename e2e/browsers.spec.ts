import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { OLDEST } from '../scripts/oldestBrowsers.js';
import { expect, test } from './driver.ts';

const VERSIONS = `Chrome or Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox} or Safari ${OLDEST.safari}`;

const OLD_BROWSERS = {
  popovers: () => delete HTMLElement.prototype.popover,
  'align-content on blocks': () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('div { align-content: normal !important }');
    document.adoptedStyleSheets = [sheet];
  },
};

for (const [feature, takeAway] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} gets one sentence, also from the single file`, async ({ app, page }) => {
    await page.addInitScript(takeAway);
    for (const address of ['', String(pathToFileURL('dist/gridwalk.html'))]) {
      await page.goto(`${address}#board=X`);
      await expect(app.alert).toBeVisible();
      await expect(page.locator('body')).toHaveText(
        `Gridwalk needs a newer browser: ${VERSIONS}, or later.`,
        {
          useInnerText: true,
        },
      );
    }
  });
}

test('the README names the versions that the page is built for', () => {
  expect(readFileSync('README.md', 'utf8').replaceAll('\n', ' ')).toContain(VERSIONS);
});

test('a frame that is hidden while it loads is not taken for an old browser @main', async ({ page }) => {
  await page.goto('font-licenses.txt');
  await page.evaluate(async () => {
    const frame = Object.assign(document.createElement('iframe'), {
      hidden: true,
      src: './#view=embed&board=X',
    });
    await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
    frame.hidden = false;
  });
  await expect(page.frameLocator('iframe').getByRole('status', { name: 'Board summary' })).toHaveText(
    '1 group',
  );
});
