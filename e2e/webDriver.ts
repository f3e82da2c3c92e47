import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { findWebKitDriver } from '../scripts/findBrowser.js';

// Playwright drives only its own build of WebKit, so the system's is driven over WebDriver.

/** The elements that have a role without saying so. */
const NATIVE = { button: 'button', textbox: 'textarea, input', status: 'output' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, address, body) {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${address})`);
  return value;
}

function browserAt(session) {
  const get = (path) => send('GET', `${session}/${path}`);
  const post = (path, body = {}) => send('POST', `${session}/${path}`, body);

  /** The first element with that role whose name, as a screen reader is told it, starts with `name`. */
  async function find(role, name) {
    const value = [`[role='${role}']`, NATIVE[role]].filter(Boolean).join();
    for (const reference of await post('elements', { using: 'css selector', value })) {
      const element = `element/${Object.values(reference)[0]}`;
      // WebKit gives an error for an element that is hidden.
      if ((await get(`${element}/computedlabel`).catch(() => '')).startsWith(name)) return element;
    }
    throw new Error(`There is no ${role} named ${name}.`);
  }

  /** Tries again while the element is absent, or is replaced under it. */
  const using = (role, name, use) =>
    expect(async () => use(await find(role, name))).toPass({ timeout: 30_000 });

  return {
    open: (url) => post('url', { url }),
    reload: () => post('refresh'),
    run: (code) => post('execute/sync', { script: `return (${code})()`, args: [] }),
    click: (role, name) => using(role, name, (element) => post(`${element}/click`)),
    type: (name, text) => using('textbox', name, (element) => post(`${element}/value`, { text })),
    expectStatus: (name, pattern) =>
      using('status', name, async (element) =>
        expect(await get(`${element}/property/textContent`)).toMatch(pattern),
      ),
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webKit: async ({}, use) => {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const home = mkdtempSync(join(tmpdir(), 'gridwalk-webkit-'));
    // A process group of its own, so that the display, the driver and the browser can be ended together.
    const driver = spawn(
      'xvfb-run',
      ['-a', '-s', '-screen 0 1400x900x24', findWebKitDriver(), `--port=${port}`],
      {
        detached: true,
        stdio: 'ignore',
        env: { ...process.env, HOME: home, TMPDIR: home },
      },
    );
    try {
      await expect(() => send('GET', `${address}/status`)).toPass({ timeout: 30_000 });
      const { sessionId } = await send('POST', `${address}/session`, { capabilities: {} });
      await use(browserAt(`${address}/session/${sessionId}`));
      await send('DELETE', `${address}/session/${sessionId}`);
    } finally {
      if (driver.exitCode === null) process.kill(-driver.pid);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

export { expect };
