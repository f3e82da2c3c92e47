// Makes sure that the browser tests have a Chromium, and says which tests are skipped for want of a program.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findFirefox, findWebKitDriver } from './findBrowser.js';

if (!findChromium()) {
  const onDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    onDebian && process.getuid() === 0
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
      : 'npx playwright install chromium';
  console.log(`No Chromium found, and GRIDWALK_CHROMIUM names none. Running: ${command}`);
  execSync(command, { stdio: 'inherit' });
}

if (spawnSync('javac', ['-version']).status !== 0) console.log('Skipped the Java tests: no JDK found.');

if (!findFirefox()) {
  if (process.env.GRIDWALK_REQUIRE_ALL) throw new Error('Firefox is required, but none was found.');
  console.log('Skipped the Firefox tests: no Firefox found, and GRIDWALK_FIREFOX names none.');
}

if (!findWebKitDriver()) {
  const missing = "it needs WebKitWebDriver and xvfb-run (Debian's webkit2gtk-driver, xvfb and xauth)";
  if (process.env.GRIDWALK_REQUIRE_ALL) throw new Error(`The WebKit test is required, but ${missing}.`);
  console.log(`Skipped the WebKit test: ${missing}.`);
}
