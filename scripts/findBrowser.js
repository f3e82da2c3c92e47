import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

function find(setting, candidates) {
  const named = process.env[setting];
  if (named && !existsSync(named)) throw new Error(`${setting} names ${named}, which does not exist.`);
  return named || candidates.find((path) => existsSync(path));
}

export const findChromium = () =>
  find('GRIDWALK_CHROMIUM', [
    // The shell has no browser window round a page, and opens one several times faster.
    ...onPath([
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ]),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ]);

export const findFirefox = () =>
  find('GRIDWALK_FIREFOX', [
    ...onPath(['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ]);

/** Debian's `webkit2gtk-driver`. It has no headless mode, so it also needs a virtual display. */
export const findWebKitDriver = () =>
  ['xvfb-run', 'xauth'].every((name) => onPath([name]).some((path) => existsSync(path)))
    ? find('GRIDWALK_WEBKIT', onPath(['WebKitWebDriver']))
    : undefined;

export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
