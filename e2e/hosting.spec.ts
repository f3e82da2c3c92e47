import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { drive, expect, test } from './driver.ts';

test('the first view is under 200 kB, fonts and all, and asks nothing of another origin', async ({
  app,
  page,
  baseURL,
}) => {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await app.open();
  await page.waitForLoadState('networkidle');
  expect(addresses.filter((address) => !address.startsWith(baseURL))).toEqual([]);
  const files = addresses.map((address) => `dist${new URL(address).pathname.replace(/\/$/, '/index.html')}`);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`First view: ${bytes} bytes, gzipped`);
  expect(files.filter((file) => file.endsWith('.woff2'))).toHaveLength(2);
  expect(bytes).toBeLessThan(200_000);
});

test('a part that fails to load says so and keeps the board', async ({ app, page }) => {
  await app.open();
  await app.cell(0, 9).click();
  await page.route('**/assets/*', (route) => route.abort());
  await app.tab('Step through');
  await expect(app.alert).toContainText('could not be loaded');
  await app.tab('Output');
  await app.button('Export').click();
  await expect(app.alert).toContainText('could not be loaded');
  await page.keyboard.press('Escape');
  await expect(app.summary).toHaveText('4 groups');
});

test('the site works from a sub-path', async ({ app, page }) => {
  const files = sirv('dist');
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/cs1/week5/') ? request.url.slice('/cs1/week5'.length) : '/missing';
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/cs1/week5/`);
    await app.example('Corners do not join');
    await expect(app.output).toContainText('Group 2: ((2,2) )');
    const address = await page.getByRole('link', { name: 'Use offline' }).evaluate((link) => link.href);
    expect((await page.request.get(address)).ok()).toBe(true);
    await app.tab('My code');
    await app.editor.fill('def num_islands(grid): return 7');
    await expect(app.result).toContainText('Your code returns 7', { timeout: 60_000 });
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test('the single file is the whole product, from file:// @main', async ({ app, page }) => {
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.goto(`${pathToFileURL('dist/gridwalk.html')}#board=X__`);
  await app.cell(2, 0).click();
  await app.tab('Step through');
  await app.button('Last step').click();
  await expect(app.summary).toHaveText('2 groups in all');
  await app.tab('Check');
  await app.type(app.field("Your program's output"), 'Number of groups is: 1');
  await expect(app.verdict).toHaveText(/^Wrong/);
  await page.reload();
  await expect(app.summary).toHaveText('2 groups');
  expect(addresses.filter((address) => !/^(?:data|blob):|gridwalk\.html/.test(address))).toEqual([]);
});

test('forms work in a sandbox', async ({ page }) => {
  const body =
    '<iframe sandbox="allow-scripts" width="1000" height="680" src="gridwalk.html#view=embed&lesson=lines&board=1"></iframe>';
  await page.route('**/course', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('course');
  const embedded = drive(page, page.frameLocator('iframe'));
  await embedded.field('n').fill('4');
  await embedded.button('Random n×n').click();
  await expect(embedded.output).toContainText('Enter grid size: 4');
});

test("Share's snippet works in a sandbox without storage or clipboard", async ({ app, page }) => {
  await app.open('board=X__');
  await app.button('Share').click();
  const snippet = await app.field('Embed snippet').inputValue();
  await page.route('**/course', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: snippet.replace('allow="clipboard-write"', 'sandbox="allow-scripts"'),
    }),
  );
  await page.goto('course');
  const embedded = drive(page, page.frameLocator('iframe'));
  await embedded.cell(2, 0).click();
  await expect(embedded.summary).toHaveText('2 groups');
  await expect(embedded.button('Examples').or(embedded.alert)).toHaveCount(0);
  await embedded.button('Copy').click();
  await expect(page.frameLocator('iframe').getByText(/Copied|The text is selected/)).toBeVisible();
  await embedded.tab('Step through');
  await embedded.button('Last step').click();
  await expect(embedded.summary).toHaveText('2 groups in all');
  await embedded.tab('Check');
  await embedded.field("Your program's output").fill('Number of groups is: 1');
  await expect(embedded.verdict).toHaveText(/^Wrong/);
});

test('where a host forbids workers, a paste and Check still work', async ({ app, page }) => {
  await page.route(/\/$/, async (route) => {
    const headers = { 'content-type': 'text/html', 'content-security-policy': "default-src 'self' data:" };
    await route.fulfill({ headers, body: readFileSync('dist/index.html') });
  });
  await app.open();
  await app.paste('X_X');
  await expect(app.summary).toHaveText('2 groups');
  await app.tab('Check');
  await app.field("Your program's output").fill('Number of groups is: 1');
  await expect(app.verdict).toHaveText(/^Wrong/);
});
