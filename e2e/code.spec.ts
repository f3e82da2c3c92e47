import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, hasJava, test } from './driver.ts';

const PROGRAMS = resolve('src/runner/fixtures/first/class');
const STORED = readFileSync('src/runner/fixtures/result-v1.json', 'utf8');

/** Downloads the runner into a folder with copies of some programs, runs it there, and gives its result. */
async function runOn(app, copies, args = []) {
  test.skip(!hasJava, 'It needs a JDK.');
  const cwd = test.info().outputPath('work');
  mkdirSync(cwd, { recursive: true });
  for (const [to, from] of Object.entries(copies))
    cpSync(join(PROGRAMS, from), join(cwd, to), { recursive: true });
  await app.tab('Check');
  await app.button('Run my code').click();
  writeFileSync(join(cwd, 'Gridwalk.java'), await app.download('Download Gridwalk.java'));
  execFileSync('java', ['Gridwalk.java', ...args], { cwd });
  return readFileSync(join(cwd, 'gridwalk-result.json'), 'utf8');
}

const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test('a student downloads the runner, runs it, drops the result and watches their code', async ({
  app,
  page,
}) => {
  await app.open('board=XX_X/_X_X');
  const result = await runOn(app, { '.': 'p05' });
  await expectAccessible(page);
  await app.tab('Output');
  await app.drop({ 'gridwalk-result.json': result });
  await expect(app.verdict).toContainText(/^Wrong: sizeGroup/);
  await expect(page.getByRole('row', { name: /^numGroups/ })).toContainText('Right');
  await expect(page.locator('.verdict [aria-current]')).toHaveText(/^\s*recurse\(col - 1, row, print\);/);
  await expect(app.grid).toHaveAttribute('aria-colcount', '2');
  await expectAccessible(page);
  await app.button('Copy feedback').click();
  expect(await app.clipboard()).toContain('FindGroup.java, line 60');

  await app.button('Watch your code').click();
  await app.button('Go to the first wrong step').click();
  await expect(page.getByRole('status', { name: 'This step' })).toContainText(
    'recurse(1, 0, false) returns 1',
  );
  await expect(page.getByRole('list', { name: 'Call stack' }).getByRole('listitem')).toHaveText([
    /^recurse\(1, 0, false\)/,
    /^sizeGroup\(1, 0\)/,
  ]);
  await expectAccessible(page);

  await app.button('Verdict').click();
  const boards = page.getByRole('combobox', { name: 'Board to watch' });
  await boards.selectOption(await boards.getByRole('option', { name: /^Your board/ }).getAttribute('value'));
  await app.button('Watch your code').click();
  await expect(page.getByRole('status', { name: 'This run' })).toBeVisible();
  await expect(app.grid).toHaveAttribute('aria-colcount', '4');
  await app.button('Stop watching').click();
  await expect(page.getByRole('combobox', { name: 'What if' })).toBeVisible();
  await app.tab('Output');
  await expect(app.summary).toHaveText(/^2 groups/);
});

test('the single file runs and judges code without a network', async ({ app, page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(resolve('dist/gridwalk.html')).href);
  await app.drop({ 'gridwalk-result.json': await runOn(app, { '.': 'p42' }) });
  await expect(app.verdict).toContainText(/^Right on all/);
  await app.button('Watch your code').click();
  await expect(page.getByRole('region', { name: 'Table.java' })).toContainText('class Table');
});

test('a class is listed, sorted, filtered, opened and downloaded', async ({ app, page }) => {
  await app.open();
  const students = { 'in/=1+1': 'p16', 'in/Zoe <b>': 'p05', 'in/Ann': 'p05', 'in/Bo': 'p33' };
  await app.drop({ 'result.txt': await runOn(app, students, ['--class', 'in']) });
  const names = page.getByRole('table', { name: 'Class results' }).getByRole('rowheader');
  await expect(names).toHaveText(['=1+1', 'Ann', 'Bo', 'Zoe <b>']);
  await expectAccessible(page);
  await app.button('Verdict').click();
  await expect(names).toHaveText(['Ann', 'Zoe <b>', 'Bo', '=1+1']);
  expect(String(await app.download('Download CSV'))).toContain("\r\n'=1+1,groups,right,");
  await page.getByRole('button', { name: /adds? up to 2$/ }).click();
  await expect(names).toHaveText(['Ann', 'Zoe <b>']);
  await app.button('Ann').click();
  await expect(app.verdict).toContainText(/^Wrong/);
  await app.button('Next submission').click();
  await expect(page.locator('.result-head')).toContainText('Zoe <b>');
  await app.button('The whole class').click();
  await expect(app.button('Zoe <b>')).toBeFocused();
});

test('a dropped class or zip leads to the steps, and leaves the board alone', async ({ app }) => {
  await app.open('board=X_X');
  for (const [name, text] of [
    ['FindGroup.java', 'class FindGroup { int[][] sample = {{1, 1}, {0, 1}}; }'],
    ['work.zip', 'PK\x03\x04\x00'],
  ]) {
    await app.tab('Output');
    await app.drop({ [name]: text });
    await expect(app.button('Download Gridwalk.java')).toBeVisible();
    await expect(app.summary).toHaveText(/^2 groups/);
    await app.button('Close the steps').click();
  }
});

test('a result that cannot be read is refused, and the one on show stays @main', async ({ app, page }) => {
  await app.open('panel=check');
  await app.field("Your program's output").waitFor();
  await app.drop({ 'gridwalk-result.json': STORED });
  await expect(app.button('Copy feedback').or(app.button('Download CSV'))).toBeVisible();
  const shown = await page.locator('.verdict').textContent();
  for (const [text, reason] of [
    [STORED.slice(0, STORED.length / 2), 'cut off'],
    [STORED.replace(/"version":\s*1/, '"version":2'), 'newer Gridwalk'],
    ['{"name": "something else"}', 'not a result'],
  ]) {
    await app.drop({ 'some.json': text });
    await expect(app.alert).toContainText(reason);
    await expect(page.locator('.verdict')).toHaveText(shown);
  }
});
