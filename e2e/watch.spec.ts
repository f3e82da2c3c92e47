import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { COUNTING } from '../src/code/testing/functions.ts';
import { expect, hasJava, test as base } from './driver.ts';

const WRONG = COUNTING.replace('sink(g, r, c - 1);', '');

/** Finds java, and then starts it with nothing on its path, so that the runner finds no browser to open. */
const START =
  'java=${JAVA_HOME:+$JAVA_HOME/bin/}java; java=$(command -v "$java"); PATH=/none exec "$java" Gridwalk.java --watch';

const test = base.extend({
  folder: async ({ app }, use) => {
    base.skip(!hasJava, 'It needs a JDK.');
    const [cwd, home] = ['work', 'home'].map((name) => base.info().outputPath(name));
    for (const each of [cwd, home]) mkdirSync(each, { recursive: true });
    const runners = [];
    const stop = (runner) => !runner.killed && runner.kill() && once(runner, 'exit');
    await use({
      save: (name, text) => writeFileSync(join(cwd, name), text),
      rename: (from, to) => renameSync(join(cwd, from), join(cwd, to)),
      download: async () =>
        writeFileSync(join(cwd, 'Gridwalk.java'), await app.download('Download Gridwalk.java')),
      async start() {
        const runner = spawn('sh', ['-c', START], {
          cwd,
          env: { ...process.env, JAVA_TOOL_OPTIONS: `-Duser.home=${home}` },
        });
        runners.push(runner);
        const [line] = await once(createInterface({ input: runner.stdout }), 'line');
        return { address: /http:\/\/127\.0\.0\.1:\S+/.exec(line)[0], stop: () => stop(runner) };
      },
    });
    await Promise.all(runners.map(stop));
  },
});

const statusOf = (address, { method = 'GET', path, headers, body }) =>
  new Promise((settle, fail) =>
    request(new URL(path, address), { method, headers }, (response) => settle(response.resume().statusCode))
      .on('error', fail)
      .end(body),
  );

async function mendAndClick(app, folder) {
  await expect(app.verdict).toContainText(/^Wrong/);
  folder.save('Solution.java', COUNTING);
  await expect(app.verdict).toContainText(/^Right.*failed before passes now/);
  await expect(app.result).toContainText('Your code returns 2.');
  await app.cell(1, 0).click();
  await expect(app.result).toContainText('Your code returns 1.');
}

test('with --watch, every save and every click shows in the page', async ({ app, page, folder }) => {
  await app.open('board=X_X/___&panel=code&language=java');
  await folder.download();
  folder.save('Solution.java', WRONG);
  const runner = await folder.start();
  await page.goto(runner.address);
  await mendAndClick(app, folder);

  await app.button('First step').click();
  for (let step = 0; step < 4; step++) await app.button('Next step').click();
  await expect(app.sentence).toHaveText(/^sink\(…, -1, 0\) is called.*r < 0 is true \(r is -1\)/);
  await expect(page.getByRole('list', { name: 'Call stack' }).getByRole('listitem').last()).toContainText(
    'total 1',
  );

  folder.save('Solution.tmp', COUNTING.replace('total++;', 'total++'));
  folder.rename('Solution.tmp', 'Solution.java');
  await expect(app.verdict).toContainText(/^Does not compile.*line 7/);
  await expect(app.result).toContainText(/returns 1.*out of date/);

  const secret = /runner=(\w+)/.exec(runner.address)[1];
  await app.button('Share').click();
  expect((await app.field('Link').inputValue()) + page.url()).not.toContain(secret);
  await page.keyboard.press('Escape');
  const headers = { Authorization: `Bearer ${secret}` };
  const asks = [
    [403, { path: '/changes' }],
    [403, { path: '/record', method: 'POST', body: '{}' }],
    [403, { path: '/changes', headers: { ...headers, Host: 'example.com' } }],
    [403, { path: '/changes', headers: { ...headers, Origin: 'http://example.com' } }],
    [404, { path: '/Solution.java', headers }],
    [413, { path: '/record', method: 'POST', headers, body: ' '.repeat(2_000_001) }],
    [400, { path: '/record', method: 'POST', headers, body: 'class A {}' }],
    [200, { path: '/changes', headers }],
  ];
  for (const [status, ask] of asks) expect(await statusOf(runner.address, ask), ask.path).toBe(status);

  await runner.stop();
  await expect(app.alert).toContainText('The runner has stopped');
  await expect(app.result).toContainText('Your code returns 1.');
  folder.save('Solution.java', COUNTING);
  await folder.start();
  await expect(app.verdict).toContainText(/^Right/);
  await expect(app.sentence).toHaveText(/^sink\(…, -1, 0\) is called/);
});

test("the offline file's runner does the same, beside a second one", async ({ app, page, folder }) => {
  await page.goto(`${pathToFileURL(resolve('dist/gridwalk.html'))}#board=X_X/___&panel=code`);
  await expect(app.verdict).toContainText('leaves Python out');
  await app.button('Use Java').click();
  await folder.download();
  folder.save('Solution.java', WRONG);
  const [first, second] = [await folder.start(), await folder.start()];
  expect(new URL(second.address).port).not.toBe(new URL(first.address).port);
  await page.goto(second.address);
  await mendAndClick(app, folder);
});
