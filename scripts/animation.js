// Makes the README's animation from the built page: drawing, and then Python that runs on the board.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import gifenc from 'gifenc';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { chromiumOptions } from './findBrowser.js';

const { applyPalette, GIFEncoder, quantize } = gifenc;
const CLEAR = 255;

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const gif = GIFEncoder();
let before;

async function frame(delay) {
  await page.waitForTimeout(250);
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const pixels = new Uint8Array(data);
  const palette = quantize(pixels, CLEAR);
  const indices = applyPalette(pixels, palette);
  // What has not changed is left clear, which keeps the file small.
  const now = new Uint32Array(pixels.buffer);
  now.forEach((colour, index) => colour === before?.[index] && (indices[index] = CLEAR));
  before = now;
  while (palette.length <= CLEAR) palette.push([0, 0, 0]);
  gif.writeFrame(indices, width, height, {
    palette,
    delay,
    transparent: true,
    transparentIndex: CLEAR,
    dispose: 1,
  });
}

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const click = (col, row) => page.getByRole('gridcell', { name: `column ${col}, row ${row}:` }).click();

await page.goto(`http://127.0.0.1:${server.address().port}/#board=XX____/_X__X_/____X_/______/______&at=1,0`);
await page.getByRole('grid').waitFor();
await frame(1200);
for (const [col, row] of [
  [1, 3],
  [2, 3],
  [2, 4],
  [5, 2],
  [5, 3],
]) {
  await click(col, row);
  await frame(500);
}
await press('Watch my own code');
await press('Show a worked example');
await page.getByText('Your code returns 3').waitFor({ timeout: 120_000 });
await frame(1800);
await click(4, 4);
await page.getByText('Your code returns 4').waitFor();
await frame(1500);
await press('First step');
for (let step = 0; step < 18; step++) {
  await press('Next step');
  await frame(450);
}
gif.finish();
writeFileSync('docs/gridwalk.gif', gif.bytes());
await browser.close();
server.close();
