// The longest time for which each heavy action keeps the page from answering, at twice the pixel density.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, closeBrowser, openPage, watchTasks } from './browser.js';
import { OUTPUTS } from './outputs.js';
import { PROGRAMS, RUNNER, scratchFolder, writeClass } from './programs.js';
import { median, report } from './stats.js';

const TRIES = 3;
const GOAL_MS = 200;

const tab = (page, name) => page.getByRole('tab', { name }).click();

/** Handing the text over is the benchmark's own work, so it comes before the timing. */
const holdText = (page, text) => page.evaluate((text) => void (window.text = text), text);
const paste = (target) =>
  target.evaluate((element) => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => window.text, files: [] };
    // Only the page's own tasks are reported.
    setTimeout(() => element.dispatchEvent(event));
  });

const exporting = (name) => ({
  side: 4096,
  density: 0.593,
  prepare: (page) => button(page, 'Export').click(),
  act: (page) => Promise.all([page.waitForEvent('download'), button(page, name).click()]),
});

const checking = (output) => ({
  async prepare(page) {
    await tab(page, 'Check');
    await holdText(page, output());
  },
  async act(page) {
    await paste(page.getByRole('textbox', { name: "Your program's output" }));
    await page.getByRole('status', { name: 'Verdict' }).getByRole('heading').waitFor();
  },
});

const recorded = (page) => page.getByText(/^Step [\d,]+ of/).waitFor();

const editingInSteps = (algorithm) => ({
  side: 200,
  density: 1,
  async prepare(page) {
    await page.getByRole('radio', { name: '8' }).click();
    await tab(page, 'Step through');
    await page.getByRole('combobox', { name: 'Algorithm' }).selectOption(algorithm);
    await recorded(page);
  },
  act: (page) =>
    page
      .getByRole('grid')
      .first()
      .click()
      .then(() => recorded(page)),
});

/** A result of 300 submissions: those of a real run, over and over. */
function largeResult() {
  const folder = scratchFolder();
  writeClass(join(folder, 'class'), PROGRAMS);
  const args = [RUNNER, '--class', 'class'];
  execFileSync('java', args, { cwd: folder, stdio: 'ignore' });
  const path = join(folder, 'gridwalk-result.json');
  const { submissions, ...result } = JSON.parse(readFileSync(path, 'utf8'));
  const many = Array.from({ length: 300 }, (_, index) => ({
    ...submissions[index % submissions.length],
    name: `Student ${index}`,
  }));
  writeFileSync(path, JSON.stringify({ ...result, submissions: many }));
  return path;
}

let resultPath;

const ACTIONS = {
  'open a result of 300 submissions, and sort it': {
    prepare: (page) => tab(page, 'Check'),
    async act(page) {
      await page.locator('input[type=file]').setInputFiles((resultPath ??= largeResult()));
      await button(page, 'Student 299').waitFor({ timeout: 300_000 });
      await button(page, 'Verdict').click();
    },
  },
  'export a 4096² board as a PNG': exporting('PNG'),
  'export it as an SVG': exporting('SVG'),
  'preview a pasted 4096² board': {
    prepare: (page) => holdText(page, `${'#..#'.repeat(1024)}\n`.repeat(4096)),
    async act(page) {
      await paste(page.locator('body'));
      await button(page, 'Use this board').waitFor();
    },
  },
  'fill a 4096² board at random': {
    side: 4096,
    density: 0,
    async prepare(page) {
      await button(page, 'Random settings').click();
      await page.getByRole('textbox', { name: 'Density' }).fill('0.593');
    },
    act: (page) => button(page, 'Fill the board').click(),
  },
  'switch to Lines on an empty 4096² board': { side: 4096, density: 0, act: (page) => tab(page, 'Lines') },
  'edit a full 200×200 board while stepping with 8 neighbours': editingInSteps('find-groups'),
  'do so with recursion beside the queue': editingInSteps('side-by-side'),
  ...Object.fromEntries(Object.entries(OUTPUTS).map(([name, output]) => [`check ${name}`, checking(output)])),
};

async function longestTask({ side, density, prepare, act }) {
  const page = await openPage({ probes: [watchTasks], side, density, deviceScaleFactor: 2 });
  await prepare?.(page);
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.longest = 0));
  await act(page);
  await page.waitForTimeout(500);
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  const longest = await page.evaluate(() => window.longest);
  await page.close();
  return longest;
}

// An argument picks the actions that have it in their name.
for (const [name, action] of Object.entries(ACTIONS).filter(([each]) =>
  each.includes(process.argv[2] ?? ''),
)) {
  const times = [];
  while (times.length < TRIES) times.push(await longestTask(action));
  report(`ms of the longest task, to ${name}`, median(times), GOAL_MS);
}
await closeBrowser();
