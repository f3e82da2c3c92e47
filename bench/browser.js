// The built page in Chromium at 1280×720.
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../scripts/findBrowser.js';

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
export const browser = await chromium.launch(chromiumOptions());

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Chromium reports tasks of 50 ms or more. */
export function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
}

/** The sample, or else a random square board. Each of the `probes` runs in the page before it loads. */
export async function openPage({ probes, side, density, deviceScaleFactor }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor });
  for (const probe of probes) await page.addInitScript(probe);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  if (!side) return page;
  await page.getByRole('button', { name: /^Size/ }).click();
  for (const name of ['Rows', 'Columns']) await page.getByRole('textbox', { name }).fill(String(side));
  await button(page, 'Resize').click();
  await button(page, 'Random settings').click();
  await page.getByRole('textbox', { name: 'Density' }).fill(String(density));
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await button(page, 'Fill the board').click();
  await page.keyboard.press('Escape');
  await page.waitForTimeout(2000);
  return page;
}

export async function closeBrowser() {
  await browser.close();
  server.close();
}
