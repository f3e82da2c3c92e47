// Code that runs as it changes: Python in the page, and Java under a runner that is watching.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { button, closeBrowser, openPage, watchTasks } from './browser.js';
import { byHand, megabytesOf, RUNNER, scratchFolder, STUDENT, writeClass } from './programs.js';
import { median, report } from './stats.js';

const ROUNDS = 21;

function probe() {
  addEventListener('pointerdown', () => (window.pressed = Date.now()), true);
  /** The time at which the first frame in which `holds` is true has been painted. */
  window.painted = (holds) =>
    new Promise((done) => {
      const look = () => {
        if (!holds()) return requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(Date.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(look);
    });
}

/** Does something, and gives the time at which the status with that name came to match. */
async function shownAfter(page, name, pattern, act) {
  await page.evaluate(
    ([name, pattern]) => {
      const text = () => document.querySelector(`[role=status][aria-label="${name}"]`)?.textContent ?? '';
      window.shown = window.painted(() => pattern.test(text()));
    },
    [name, pattern],
  );
  await act();
  return page.evaluate(() => window.shown);
}

/** Clicks a lone cell of the first sample on and off, so that it has 4 groups and 3 by turns. */
async function clickMs(page, name, patternFor) {
  const { x, y, width, height } = await page.getByRole('grid').boundingBox();
  await page.mouse.move(x + width * 0.85, y + height * 0.15);
  const times = [];
  for (let round = 0; round < ROUNDS + 1; round++) {
    await page.waitForTimeout(200);
    const shown = await shownAfter(page, name, patternFor(round % 2 ? 3 : 4), () =>
      page.mouse.down().then(() => page.mouse.up()),
    );
    times.push(shown - (await page.evaluate(() => window.pressed)));
  }
  return median(times);
}

/** Changes the code to a wrong one and back by turns. `change` gives the time from which to count. */
async function verdictMs(page, rounds, change) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const isWrong = round % 2 === 0;
    let start;
    const shown = await shownAfter(page, 'Verdict', isWrong ? /^Wrong/ : /^Right/, async () => {
      start = await change(isWrong);
    });
    times.push(shown - start);
    await page.waitForTimeout(100);
  }
  return median(times);
}

async function python() {
  const page = await openPage({ probes: [probe, watchTasks] });
  const own = await clickMs(page, 'Board summary', (count) => new RegExp(`^${count} `));
  await page.getByRole('tab', { name: 'My code' }).click();
  const loading = page.getByRole('progressbar', { name: 'Loading Python' });
  await loading.waitFor();
  const began = Date.now();
  await loading.waitFor({ state: 'hidden', timeout: 120_000 });
  const start = Date.now() - began;
  await shownAfter(page, 'Verdict', /^Right/, () => button(page, 'Show a worked example').click());
  const click = await clickMs(page, 'Your result', (count) => new RegExp(`^Your code returns ${count}`));
  report(`Python: a click to its answer, ${click} ms, over the page's own ${own} ms`, click / own, 8);
  const verdict = await verdictMs(page, ROUNDS + 1, async (isWrong) => {
    await page.getByRole('textbox', { name: 'Your code' }).press('ControlOrMeta+End');
    const typed = Date.now();
    if (isWrong) await page.keyboard.insertText('def num_islands(grid): return len(grid[0]) * 0');
    else await page.keyboard.press('ControlOrMeta+z');
    return typed;
  });
  report(
    `Python: an edit to its verdict, ${verdict} ms, over Python's start, ${start} ms`,
    verdict / start,
    1 / 3,
  );
  report('Python: ms of the longest task', await page.evaluate(() => window.longest), 200);
  await page.close();
}

async function java() {
  const folder = scratchFolder();
  const hand = median([0, 1, 2].map(() => byHand(STUDENT, folder)));
  writeClass(folder, [STUDENT]);
  const file = join(folder, STUDENT.name, 'FindGroup.java');
  const right = readFileSync(file, 'utf8');
  const wrong = right.replace(/int numGroups\(\)\s*\{/, '$& if (true) return 0;');
  // With nothing on its path, it finds no browser to open.
  const runner = spawn(
    'sh',
    ['-c', 'java=$(command -v java); PATH=/none exec "$java" "$0" --watch', RUNNER],
    {
      cwd: join(folder, STUDENT.name),
      env: { ...process.env, JAVA_TOOL_OPTIONS: `-Duser.home=${folder}` },
    },
  );
  process.on('exit', () => runner.kill());
  const [line] = await once(createInterface({ input: runner.stdout }), 'line');
  const page = await openPage({ probes: [probe, watchTasks] });
  await page.goto(/http:\S+/.exec(line)[0]);
  await page.getByText(/^Right/).waitFor();
  const saves = (count) =>
    verdictMs(page, count, (isWrong) => (writeFileSync(file, isWrong ? wrong : right), Date.now()));
  const save = await saves(50);
  const early = megabytesOf(runner.pid);
  report(
    `Java: a save to its verdict, ${save} ms, over javac and java, ${Math.round(hand)} ms`,
    save / hand,
    0.75,
  );
  const click = await clickMs(page, 'Your result', (count) => new RegExp(`\\b${count} (lines|groups)`));
  report(`Java: a click to its answer, ${click} ms, over javac and java`, click / hand, 0.15);
  await saves(450);
  const late = megabytesOf(runner.pid);
  report(`Java: memory after 500 saves, ${Math.round(late)} MB, over that after 50`, late / early, 1.2);
  runner.kill();
}

// An argument picks one language.
for (const part of [python, java]) if (part.name.includes(process.argv[2] ?? '')) await part();
await closeBrowser();
