import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { COUNTING } from '../src/code/testing/functions.ts';
import { programNamed } from '../src/code/testing/variants.ts';
import { expect, expectAccessible, hasJava, test } from './driver.ts';

const STORED = readFileSync('src/code/testing/fixtures/result-v1.json', 'utf8');
const DROPS_A_RESULT = programNamed('transposed-print-flag-discarded-return');

/** Downloads the runner into a folder with these files, runs it there, and gives its result. */
async function runOn(app, files, args = []) {
  test.skip(!hasJava, 'It needs a JDK.');
  const cwd = test.info().outputPath('work');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  await app.tab('Check');
  await app.button('Run my code').click();
  writeFileSync(join(cwd, 'Gridwalk.java'), await app.download('Download Gridwalk.java'));
  await promisify(execFile)('java', ['Gridwalk.java', ...args], { cwd });
  return readFileSync(join(cwd, 'gridwalk-result.json'), 'utf8');
}

test('a student downloads the runner, runs it, drops the result and watches their code', async ({
  app,
  page,
}) => {
  await app.open('board=XX_X/_X_X');
  const result = await runOn(app, { 'FindGroup.java': DROPS_A_RESULT });
  await expectAccessible(page);
  await app.tab('Output');
  await app.drop({ 'gridwalk-result.json': result });
  await expect(app.verdict).toContainText(/^Wrong: sizeGroup/);
  await expect(page.getByRole('listitem', { name: 'numGroups: Right' })).toBeVisible();
  await expect(app.grid).toHaveAttribute('aria-colcount', '2');
  await expect(app.sentence).toContainText('recurse(1, 0, false) returns 1');
  const stack = page.getByRole('list', { name: 'Call stack' });
  await expect(stack.getByRole('listitem')).toHaveText([/^recurse\(1, 0, false\)/, /^sizeGroup\(1, 0\)/]);
  for (const part of [app.verdict, app.region('FindGroup.java'), app.button('Play'), stack])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  await app.button('More').click();
  await app.button('Copy feedback').click();
  await page.getByText('Copied').waitFor();
  expect(await app.clipboard()).toContain('FindGroup.java, line 60');
  await page.keyboard.press('Escape');

  await app.button('Watch your code').click();
  await expect(app.sentence).toContainText(/is called/);
  await app.radio('My board').click();
  await expect(app.grid).toHaveAttribute('aria-colcount', '4');
  await app.tab('Step through');
  await expect(app.select('What if')).toBeVisible();
  await app.tab('Output');
  await expect(app.summary).toHaveText(/^2 groups/);
});

test('a class is listed, sorted, opened and downloaded, and stays until it is closed', async ({
  app,
  page,
}) => {
  await app.open();
  const result = await runOn(
    app,
    {
      'in/=1+1/FindGroup.java': programNamed('visited-array-right'),
      'in/Zoe <b>/FindGroup.java': DROPS_A_RESULT,
      'in/Ann/FindGroup.java': DROPS_A_RESULT,
      'in/Bo/Solution.java': COUNTING.replace('numIslands', 'solve').replace('sink(g, r, c - 1);', ''),
    },
    ['--class', 'in'],
  );
  await app.drop({ 'result.txt': result });
  const names = page.getByRole('table', { name: 'Class results' }).getByRole('rowheader');
  await expect(names).toHaveText(['=1+1', 'Ann', 'Bo', 'Zoe <b>']);
  await expectAccessible(page);
  await app.button('Verdict').click();
  await expect(names).toHaveText(['Ann', 'Zoe <b>', 'Bo', '=1+1']);
  expect(String(await app.download('Download CSV'))).toContain("\r\n'=1+1,groups,right,");
  expect(strFromU8(unzipSync(await app.download('Download feedback'))['Ann.txt'])).toContain('line 60');

  await app.button('Bo').click();
  await expect(app.verdict).toContainText(/^Not judged/);
  await app.select('Exercise').selectOption('count');
  await expect(app.verdict).toContainText(/^Wrong: solve/);
  await app.button('The whole class').click();
  await page.getByRole('button', { name: /adds? up to 2$/ }).click();
  await expect(names).toHaveText(['Ann', 'Zoe <b>']);
  await app.button('Ann').click();
  await expect(app.verdict).toContainText(/^Wrong/);
  await app.button('Next submission').click();
  await expect(page.getByRole('heading', { name: 'Zoe <b>' })).toBeVisible();
  await app.button('The whole class').click();
  await expect(app.button('Zoe <b>')).toBeFocused();

  await app.drop({ 'stray.txt': 'Number of groups is: 3' });
  await app.button('The whole class').click();
  await page.reload();
  await app.button('The whole class').click();
  await expect(names).toHaveCount(4);
  await app.drop({ 'more.json': STORED });
  await expect(names).toHaveCount(9);
  await app.button('Close the table').click();
  await expect(names).toHaveCount(0);
});

test('a class, a zip or pasted source leads to My code, and leaves the board alone', async ({ app }) => {
  await app.open('board=X_X');
  for (const give of [
    () => app.drop({ 'FindGroup.java': DROPS_A_RESULT }),
    () => app.drop({ 'work.zip': 'PK\x03\x04\x00' }),
    () => app.paste(COUNTING),
  ]) {
    await app.tab('Output');
    await give();
    await expect(app.button('Download Gridwalk.java')).toBeVisible();
    await expect(app.summary).toHaveText(/^2 groups/);
  }
  await app.drop({
    'Main.java': 'class Main { public static void main(String[] a) { int[][] b = {{1, 0}, {0, 0}}; } }',
  });
  await expect(app.summary).toHaveText(/^1 group/);
});

test('a result that cannot be read is refused, and the one on show stays @main', async ({ app, page }) => {
  await app.open('panel=check');
  await app.field("Your program's output").waitFor();
  await app.drop({ 'gridwalk-result.json': STORED });
  await expect(app.button('Download CSV')).toBeVisible();
  const shown = await page.locator('.verdict').textContent();
  for (const [text, reason] of [
    [STORED.slice(0, STORED.length / 2), 'cut off'],
    [STORED.replace(/"version":\s*1/, '"version":3'), 'newer Gridwalk'],
    ['{"name": "something else"}', 'not a result'],
  ]) {
    await app.drop({ 'some.json': text });
    await expect(app.alert).toContainText(reason);
    await expect(page.locator('.verdict')).toHaveText(shown);
  }
});
