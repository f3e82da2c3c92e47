import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';

/** Without a JDK the tests that need one are skipped, unless GRIDWALK_REQUIRE_ALL is set. */
export const hasJava =
  Boolean(process.env.GRIDWALK_REQUIRE_ALL) || spawnSync('javac', ['-version']).status === 0;

/** The first bytes of a zip file. */
export const ZIP = [0x50, 0x4b, 3, 4, 20, 0, 0, 0, 8, 0, 0, 0];

/** Finds things as a user does, by role and name. `within` may be a frame. */
export function drive(page, within = page) {
  const byRole = (role) => (name) => within.getByRole(role, { name, exact: true });
  const app = {
    button: byRole('button'),
    field: byRole('textbox'),
    radio: byRole('radio'),
    select: byRole('combobox'),
    region: byRole('region'),
    tab: (name) => byRole('tab')(name).click(),
    cell: (col, row) => app.grid.getByRole('gridcell', { name: `column ${col}, row ${row}:` }),
    grid: byRole('grid')('Board'),
    summary: byRole('status')('Board summary'),
    verdict: byRole('status')('Verdict'),
    result: byRole('status')('Your result'),
    editor: byRole('textbox')('Your code'),
    sentence: byRole('status')('This step'),
    mistake: byRole('status')('The mistake'),
    output: byRole('region')('Printed text'),
    caption: byRole('status')('Caption'),
    alert: within.getByRole('alert'),

    /** Over Firefox's own protocol, `fill` sets a value in a way that React does not see. */
    async type(field, text) {
      await field.press('ControlOrMeta+a');
      await field.pressSequentially(String(text));
    },

    async open(fragment = '') {
      await page.goto(fragment && `#${fragment}`);
      await app.grid.waitFor();
    },

    /** The middle of a cell of a fitted board, which may be beyond its edge. */
    async point(col, row) {
      const { x, y, width } = await app.grid.boundingBox();
      const scale = width / Number(await app.grid.getAttribute('aria-colcount'));
      return { x: x + (col + 0.5) * scale, y: y + (row + 0.5) * scale };
    },

    async drag(...cells) {
      for (const [index, cell] of cells.entries()) {
        const { x, y } = await app.point(...cell);
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },

    paste: (text) =>
      page.evaluate((text) => {
        const event = new Event('paste', { bubbles: true, cancelable: true });
        event.clipboardData = { getData: () => text, files: [] };
        document.body.dispatchEvent(event);
      }, text),

    /** Drops files, given as their names and their text or bytes. */
    drop: (files) =>
      page.evaluate((files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, content] of Object.entries(files))
          dataTransfer.items.add(
            new File([Array.isArray(content) ? new Uint8Array(content) : content], name),
          );
        document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
      }, files),

    /** Reads the real clipboard by pasting it, which needs no permission. */
    async clipboard() {
      await page.evaluate(() =>
        document.body
          .appendChild(Object.assign(document.createElement('textarea'), { id: 'pasted' }))
          .focus(),
      );
      await page.keyboard.press('ControlOrMeta+v');
      const text = await page.locator('#pasted').inputValue();
      await page.evaluate(() => document.getElementById('pasted').remove());
      return text;
    },

    async download(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), app.button(name).click()]);
      return readFile(await download.path());
    },

    async downloadOutput() {
      await app.button('Options').click();
      return String(await app.download('Download as .txt'));
    },

    /** Presses a button of the header, which on a phone is in its menu. */
    async choose(name) {
      if (await app.button('Menu').isVisible()) await app.button('Menu').click();
      await app.button(name).click();
    },

    async example(name) {
      await app.choose('Examples');
      await app.button(name).click();
    },

    async resize(rows, cols) {
      await within.getByRole('button', { name: /^Size/ }).click();
      const form = within.getByRole('dialog', { name: 'Size' });
      await app.type(form.getByLabel('Rows'), rows);
      await app.type(form.getByLabel('Columns'), cols);
      await app.button('Resize').click();
    },

    async random(density, seed) {
      await app.button('Random settings').click();
      await app.type(app.field('Density'), density);
      await app.type(app.field('Seed'), seed);
      await app.button('Fill the board').click();
      await page.keyboard.press('Escape');
    },
  };
  return app;
}

/** What axe finds, with all its usual rules or with those in `runOnly`. It is put in a page only once. */
export async function violationsOn(page, runOnly) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const options = {
      resultTypes: ['violations'],
      preload: false,
      iframes: false,
      ...(runOnly && { runOnly }),
    };
    const { violations } = await window.axe.run(document, options);
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  }, runOnly);
}

export const expectAccessible = async (page) => expect(await violationsOn(page)).toEqual([]);

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(drive(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
