import { drive, expect, test } from './driver.ts';

test('a link opens its board, also in an open tab; a damaged one says why @main', async ({ app, page }) => {
  await app.open('board=XX_X/_X_X&lesson=groups');
  await expect(app.summary).toHaveText('2 groups');
  await page.evaluate(() => (location.hash = 'board=11/10&lesson=lines'));
  await expect(app.summary).toHaveText('3 uniform lines');
  await page.evaluate(() => (location.hash = 'board=XX/X'));
  await expect(app.alert).toContainText('Row 1 has 1 cell');
  await app.cell(1, 1).click();
  await expect(app.summary).toHaveText('6 uniform lines');
});

test('a paste loads at once, can be swapped, and can be undone @main', async ({ app }) => {
  await app.open();
  await app.paste('boolean[][] b = {{true, false, true}};');
  await expect(app.summary).toHaveText('2 groups');
  await app.button('Swap symbols').click();
  await expect(app.output).toContainText('0: _X_');
  await app.button('Undo').click();
  await app.button('Undo').click();
  await expect(app.summary).toHaveText('3 groups');
});

test('other symbols and several boards get a preview', async ({ app, page }) => {
  await app.open();
  await app.button('Open').click();
  const buffer = Buffer.from('\uFEFF1 2\r\n#.\r\n1 5\r\n.#.#.\r\n', 'utf16le');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '<b>rooms</b>.txt', mimeType: 'text/plain', buffer });
  await app.button('Board 2').click();
  await app.button('Swap symbols').click();
  await app.button('Use this board').click();
  await expect(app.output).toContainText('0: X_X_X');
  await app.button('Open').click();
  await expect(page.getByText('<b>rooms</b>.txt, board 2', { exact: true })).toBeVisible();
});

test('a swap leaves borders alone, in the notice and in the preview', async ({ app }) => {
  await app.open('board=_&lesson=table');
  await app.paste('2 1 0\n2 1 1');
  await app.button('Swap symbols').click();
  await expect(app.output).toContainText('2 0 1');
  await app.paste('2 0 1\n2 1 1\n\n1 1\n0 0');
  await app.button('Use this board').waitFor();
  await app.button('Swap symbols').click();
  await app.button('Use this board').click();
  await expect(app.output).toContainText('2 1 0');
});

test('ragged rows are offered padding, and a dropped picture is refused', async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13])], 'board.png'));
    return data;
  });
  await app.grid.dispatchEvent('drop', { dataTransfer });
  await expect(app.alert).toContainText('picture or a workbook');
  await app.paste('XXX\nX\nXXX');
  await expect(app.alert).toContainText('Line 2 has 1 cell, but other rows have 3');
  await expect(app.summary).toHaveText('3 groups');
  await app.button('Pad with empty cells').click();
  await expect(app.output).toContainText('1: X__');
});

test('a compressed link comes back whole, and a long one offers the file @main', async ({ app, page }) => {
  await app.open();
  await app.resize(40, 40);
  await app.random(0.5, 3);
  const text = await app.output.textContent();
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  expect(link).toContain('&z=');
  await page.keyboard.press('Escape');
  await app.resize(300, 300);
  await app.random(0.5, 3);
  await app.button('Share').click();
  await expect(app.button('Download the board')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.evaluate((address) => (location.href = address), link);
  await expect.poll(() => app.output.textContent()).toBe(text);
});

test('a pasted link opens, takes the address, and Back leaves it', async ({ app, page }) => {
  await app.open();
  await app.paste('https://example.org/gridwalk/#board=X_X');
  await expect(app.summary).toHaveText('2 groups');
  await expect(page).toHaveURL(/#board=X_X$/);
  await page.goBack();
  await expect(app.summary).toHaveText('3 groups');
});

test("Check reads a UTF-16 file, as PowerShell's > writes it @main", async ({ app, page }) => {
  await app.open('board=X_X&panel=check');
  await app.field("Your program's output").evaluate(
    (box, bytes) => {
      const drop = new Event('drop', { bubbles: true, cancelable: true });
      drop.dataTransfer = { files: [new File([new Uint8Array(bytes)], 'out.txt')], getData: () => '' };
      box.dispatchEvent(drop);
    },
    [...Buffer.from('\uFEFFNumber of groups is: 2\r\n', 'utf16le')],
  );
  await expect(app.verdict).toHaveText(/^Right/);
  await expect(page.getByText('Not judged: line')).toHaveCount(0);
});

test('Back returns to a link that was cleared, and to Check after "Step through it"', async ({
  app,
  page,
}) => {
  await app.open('board=XX_X/_X_X');
  await app.button('Clear').click();
  await expect(page).not.toHaveURL(/board=/);
  await page.goBack();
  await expect(app.summary).toHaveText('2 groups');

  await app.tab('Check');
  await app.field("Your program's output").fill('   012\n0: X_X\nNumber of groups is: 7');
  await app.button('Step through it').click();
  await app.sentence.waitFor();
  await page.goBack();
  await expect(app.verdict).toContainText('Wrong');
  await app.tab('Output');
  await expect(app.output).toContainText('0: XX_X');
});

test('a line that was read as the size can be a row, and Ctrl+Z undoes a deletion', async ({ app, page }) => {
  await app.open();
  await app.paste('1 2\n0 1');
  await page.getByLabel('Line 1 is a row').check();
  await app.button('Use this board').click();
  await expect(app.grid).toHaveAttribute('aria-rowcount', '2');
  await app.button('Open').click();
  await app.button('Delete Pasted board').click();
  await app.button('Undo deleting Pasted board').waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.button('Delete Pasted board')).toBeVisible();
});

test('an edit in a second tab is saved as a copy, and says so', async ({ app, page, context }) => {
  await app.open();
  await app.paste('X_X');
  await expect(app.summary).toHaveText('2 groups');
  await app.button('Open').click();
  await app.button('Delete Pasted board').waitFor();
  const second = drive(await context.newPage());
  await second.open();
  await expect(second.summary).toHaveText('2 groups');
  await second.cell(1, 0).click();
  await expect(context.pages()[1].getByText('saved as "Pasted board (copy)"')).toBeVisible();
  await page.close();
});

test('a click is not lost to a field that is left empty, and a sample gives its own text', async ({
  app,
  page,
}) => {
  await app.open('board=10&lesson=table&order=LDRU&style=braces');
  await app.button('Options').click();
  await app.field('Search for').fill('');
  await app.button('Raw').click({ delay: 50 });
  await expect(page.getByText('Copied')).toBeVisible();
  await app.example('Groups, sample 2');
  await expect(app.output).toContainText('Group 1: ((3,0) (4,0)');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
  test('the board, Copy and the text are on the first screen, and Random takes one press', async ({
    app,
    page,
  }) => {
    await app.open();
    expect((await app.grid.boundingBox()).y).toBeLessThan(170);
    for (const each of [app.button('Copy'), app.output]) await expect(each).toBeInViewport();
    const before = await app.output.textContent();
    await app.button('Random').tap();
    await expect(app.output).not.toHaveText(before);
    await app.button('Watch recursion find them').tap();
    await expect(page.getByText(/^Step (?!1 )\d+ of/)).toBeVisible();
  });

  test("a new slide's caption comes into view", async ({ app, page }) => {
    await app.open('lecture=recursion&slide=4');
    await app.region('Java').evaluate((code) => code.scrollIntoView());
    await expect(app.caption).not.toBeInViewport();
    await app.button('Next slide').tap();
    await expect(app.caption).toBeInViewport({ ratio: 1 });
    await page.mouse.wheel(0, 2000);
    await app.button('Continue').tap();
    await expect(app.sentence).toBeInViewport({ ratio: 1 });
  });
});
