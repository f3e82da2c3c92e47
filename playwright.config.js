import { defineConfig } from '@playwright/test';
import { chromiumOptions, findFirefox, findWebKitDriver } from './scripts/findBrowser.js';

const PORT = 4391;
const WEBKIT_TEST = 'webkit.spec.ts';
/** Other browsers take minutes, so they run only where everything is asked for. */
const all = Boolean(process.env.GRIDWALK_REQUIRE_ALL);
const firefox = all && findFirefox();

export default defineConfig({
  testDir: 'e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 720 },
  },
  webServer: { command: `node bin/gridwalk.js --port ${PORT}`, port: PORT },
  projects: [
    {
      name: 'chromium',
      testIgnore: WEBKIT_TEST,
      // The headless shell does not take a click as leave to copy.
      use: { launchOptions: chromiumOptions(), permissions: ['clipboard-read', 'clipboard-write'] },
    },
    ...(firefox
      ? [
          {
            name: 'firefox',
            grep: /@main/,
            use: {
              browserName: 'firefox',
              channel: 'moz-firefox',
              launchOptions: { executablePath: firefox },
            },
          },
        ]
      : []),
    ...(all && findWebKitDriver() ? [{ name: 'webkit', testMatch: WEBKIT_TEST }] : []),
  ],
});
