// From an input event to the frame that shows it.
import { readFileSync } from 'node:fs';
import { browser, button, closeBrowser, openPage } from './browser.js';
import { median, report } from './stats.js';

const ROUNDS = 41;
const EDITS = 1000;

/** A task queued from an animation frame runs once that frame has been laid out and painted. */
function timeInputs() {
  const time = (event) => {
    window.latency = new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - event.timeStamp);
        port2.postMessage(null);
      }),
    );
  };
  addEventListener('pointerdown', time, true);
  addEventListener('keydown', time, true);
}

const open = (side, density) => openPage({ probes: [timeInputs], side, density });

async function latencyOf(page, act) {
  await act();
  const ms = await page.evaluate(() => window.latency);
  await page.waitForTimeout(60);
  return ms;
}

async function clickOn(page, box, round) {
  await page.mouse.move(
    box.x + box.width * (((round * 0.618) % 0.98) + 0.01),
    box.y + box.height * (((round * 0.377) % 0.98) + 0.01),
  );
  await page.waitForTimeout(40);
  const ms = await latencyOf(page, () => page.mouse.down());
  await page.mouse.up();
  await page.waitForTimeout(60);
  return ms;
}

async function clicks() {
  const pages = { sample: await open(), zoomed: await open(4096, 0.593), whole: await open(4096, 0.593) };
  // Until the cells carry their numbers: the zoom with the most cells in the page.
  for (let times = 0; times < 10; times++) await button(pages.zoomed, 'Zoom in').click();
  await pages.zoomed.getByRole('grid').hover();
  while ((await pages.zoomed.getByRole('gridcell').count()) === 1) await pages.zoomed.mouse.wheel(0, -10);
  const cells = await pages.zoomed.getByRole('gridcell').count();
  const times = { sample: [], zoomed: [], whole: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, page] of Object.entries(pages))
      times[name].push(await clickOn(page, await page.getByRole('grid').boundingBox(), round));
  }
  const [sample, zoomed, whole] = Object.values(times).map(median);
  console.log(
    `Click to frame, median ms: 10×10 ${sample.toFixed(1)}; 4096² with ${cells} cells in view ${zoomed.toFixed(1)}; 4096² whole ${whole.toFixed(1)}`,
  );
  report('zoomed in ÷ the sample', zoomed / sample, 2);
  report('whole board ÷ the sample', whole / sample, 3);
  for (const page of Object.values(pages)) await page.close();
}

async function memory() {
  const page = await open(4096, 0.593);
  const session = await browser.newBrowserCDPSession();
  const box = await page.getByRole('grid').boundingBox();
  for (let edit = 0; edit < EDITS; edit++)
    await page.mouse.click(box.x + 5 + ((edit * 37) % 500), box.y + 5 + ((edit * 101) % 499));
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const megabytes = (field) =>
    Math.max(
      ...processInfo
        .filter(({ type }) => type === 'renderer')
        .map(
          ({ id }) =>
            Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) *
            1024,
        ),
    ) / 1e6;
  report(`MB resident in the tab after ${EDITS} edits at 4096²`, megabytes('VmRSS'), 500);
  console.log(`        at its peak: ${megabytes('VmHWM').toFixed(0)} MB`);
  await page.close();
}

async function stepping() {
  const page = await open(200, 1);
  await page.getByRole('tab', { name: 'Step through' }).click();
  const slider = page.getByRole('slider');
  const recorded = () => page.waitForFunction(() => document.querySelector('[type=range]:enabled'));
  await recorded();
  const steps = Number(await slider.getAttribute('max'));
  const [box, board] = [await slider.boundingBox(), await page.getByRole('grid').boundingBox()];
  const times = { step: [], seek: [], edit: [], 'edit, until the run is recorded again': [] };
  for (let round = 0; round < ROUNDS; round++) times.seek.push(await clickOn(page, box, round));
  await page.getByRole('radio', { name: 'Pick' }).click();
  // The last cell that the fill reaches, where the stack is deepest.
  await page.mouse.click(board.x + 1, board.y + board.height - 1);
  const summary = await page.getByRole('status', { name: 'Board summary' }).textContent();
  for (let round = 0; round < ROUNDS; round++)
    times.step.push(await latencyOf(page, () => page.keyboard.press('PageDown')));
  await page.getByRole('radio', { name: 'Draw' }).click();
  for (let round = 0; round < 9; round++) {
    const start = performance.now();
    times.edit.push(await clickOn(page, board, round));
    await recorded();
    times['edit, until the run is recorded again'].push(performance.now() - start);
  }
  console.log(`Stepping a full 200×200 board (${steps} steps; stepped at "${summary}"), ms to the frame:`);
  for (const [name, all] of Object.entries(times))
    console.log(`        ${name}: median ${median(all).toFixed(0)}, worst ${Math.max(...all).toFixed(0)}`);
}

console.log(`Chromium ${browser.version()}`);
await clicks();
if (process.platform === 'linux') await memory();
await stepping();
await closeBrowser();
