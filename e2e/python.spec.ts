import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PERIMETER } from '../src/code/testing/functions.ts';
import { drive, expect, expectAccessible, hasJava, test } from './driver.ts';
import { startProbe } from './probe.ts';

const LOADED = { timeout: 60_000 };

const WRAPS = `def num_islands(grid):
    seen = [[False] * len(row) for row in grid]
    def fill(r, c):
        if r < 0 or r >= len(grid) or c >= len(grid[0]) or c < -1:
            return
        if grid[r][c] == 0 or seen[r][c]:
            return
        seen[r][c] = True
        for dr, dc in ((0, -1), (0, 1), (1, 0), (-1, 0)):
            fill(r + dr, c + dc)
    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 1 and not seen[r][c]:
                count += 1
                fill(r, c)
    return count
`;
const RIGHT = WRAPS.replace('c < -1', 'c < 0');

test('Python is typed, judged, watched, shared and kept', async ({ app, page, context }) => {
  await app.open('board=X_X/___');
  await app.button('Watch my own code').click();
  await expect(app.editor).toContainText('def num_islands(grid):');
  await app.editor.fill(WRAPS);
  await expect(app.verdict).toContainText(/^Wrong.*column -1/, LOADED);
  await expect(app.result).toContainText('Your code returns 1. This board has 2 groups.');
  await app.button('Watch your code').click();
  await expect(app.grid).toHaveAttribute('aria-rowcount', '1');
  await app.button('Go to the wrong step').click();
  await expect(app.sentence).toContainText('counts from the end');
  await expect(app.editor.locator('[aria-current]')).toContainText('grid[r][c] == 0');
  await expectAccessible(page);
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  await page.keyboard.press('Escape');

  await app.button('Back to my board').click();
  await app.editor.fill(RIGHT);
  await expect(app.verdict).toContainText(/^Right/);
  await app.cell(1, 0).click();
  await expect(app.result).toContainText('Your code returns 1. This board has 1 group.');

  // The page's own keys stay out of the editor, and the keyboard finds the way out of it.
  await app.editor.press('ControlOrMeta+End');
  await page.keyboard.type('hp(');
  await expect(app.verdict).toContainText(/^Does not compile. On line 18/);
  await app.editor.press('ControlOrMeta+z');
  await expect(app.verdict).toContainText(/^Right/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(app.button('First step')).toBeFocused();

  const other = drive(await context.newPage());
  await context.pages()[1].goto(link);
  await expect(other.sentence).toContainText('counts from the end', LOADED);
  await other.button('Back to my code').click();
  await expect(other.editor).toContainText('c < 0');
  await other.editor.fill(`# From the other tab\n${RIGHT}`);
  await expect(app.editor).toContainText('From the other tab');
});

test('code that runs away is stopped, and files are a visitor or a class', async ({ app, page }) => {
  test.slow();
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open('panel=code');
  await expect(app.verdict).toContainText('could not be loaded');
  await app.button('Try again').click();
  for (const [body, said] of [
    ['while True: pass', /^Wrong.*never ends/],
    ['return list(map(num_islands, [grid]))', /^(Wrong.*never stops|Not judged.*stopped)/],
    ['return len([0] * 10**8 * 2)', /^Not judged.*memory/],
  ]) {
    await app.editor.fill(`def num_islands(grid):\n    ${body}`);
    await expect(app.verdict).toContainText(said, LOADED);
  }
  await app.drop({ 'mine.py': RIGHT });
  await expect(app.verdict).toContainText(/^Right/, LOADED);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await app.drop({ 'huge.py': `def f():\n${'#'.repeat(200_000)}` });
  await expect(app.alert).toContainText('limit of 200 kB');
  await app.editor.press('End');
  await page.keyboard.type(' # mine');
  await app.drop({ 'other.py': WRAPS });
  await expect(app.alert).toContainText('not saved');
  await expect(app.editor).toContainText('# mine');
  await app.button('Discard them').click();
  await page.reload();
  await expect(app.editor).toContainText('10**8');

  await app.drop({ 'ann.py': RIGHT, 'bo.py': WRAPS });
  await expect(page.getByRole('table', { name: 'Class results' }).getByRole('row')).toHaveText(
    [/Name/, /ann.pyRight/, /bo.pyWrong.*wraps/],
    LOADED,
  );
  await app.button('bo.py').click();
  await expect(app.sentence).toContainText('counts from the end');
});

// Firefox tells of each blocked request as an error of the page, which the `app` fixture would not allow.
test('Python reaches no server, no page and no saved data @main', async ({ page }) => {
  const app = drive(page);
  const probe = await startProbe();
  try {
    await app.open('panel=code');
    await app.editor.waitFor();
    await app.drop({ 'probe.py': probe.source });
    await expect(app.result).toContainText('Your code returns 1000.', LOADED);
    await page.waitForTimeout(1000);
    expect(probe.requests()).toBe(0);
  } finally {
    probe.close();
  }
});

test('an exercise is made from Python, solved from its link, and marks Java from its file', async ({
  app,
  page,
  browser,
}) => {
  const solution = `def perimeter(grid):
    on = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
    return sum((r + dr, c + dc) not in on for r, c in on for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
`;
  await app.open('panel=code');
  await app.editor.fill(solution);
  await expect(app.verdict).toContainText(/^Wrong/, LOADED);
  await app.button('More').click();
  await app.button('Make an exercise').click();
  await app.field('Title').fill('Fence <b>');
  await app.field('Statement').fill('Count the sides\nthat face """water""".');
  await app.field('A board of your own').fill('1101\n0111');
  await app.button('Add this board').click();
  await app.button('Make the link').click();
  const link = await app.field('Link').inputValue();
  const file = await app.download('Download the exercise');
  await expectAccessible(page);
  expect(String(file)).not.toContain('enumerate');

  const visitor = await (await browser.newContext()).newPage();
  const student = drive(visitor);
  await visitor.goto(link);
  await expect(student.select('Exercise').locator(':checked')).toHaveText('Fence <b>');
  await expect(student.editor).toContainText('def perimeter(grid):');
  await student.editor.fill('def perimeter(grid):\n    return 4 * sum(map(sum, grid))');
  await expect(student.verdict).toContainText(/^Wrong.*gives 8, not 6/, LOADED);
  await student.editor.fill(solution);
  await expect(student.verdict).toContainText('Right on all 52 cases');
  await student.cell(0, 9).click();
  await expect(student.result).toHaveText(/^Your code returns 44\.(?! The answer)/);
  await visitor.context().close();

  if (!hasJava) return;
  const folder = test.info().outputPath('class');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '..', 'fence.json'), file);
  writeFileSync(join(folder, 'Fence.java'), PERIMETER);
  const args = ['bin/gridwalk.js', 'check', '--json', '--exercise', join(folder, '..', 'fence.json'), folder];
  expect(JSON.parse(execFileSync('node', args, { encoding: 'utf8', stdio: 'pipe' }))).toMatchObject([
    { exercise: 'Fence <b>', verdict: 'right' },
  ]);
});
