// Makes sure that the browser tests have a Chromium, and says which tests are skipped for want of a program.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findFirefox, findWebKitDriver } from './findBrowser.js';

if (!findChromium()) {
  const onDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    onDebian && process.getuid() === 0
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell'
      : 'npx playwright install chromium';
  console.log(`No Chromium found, and GRIDWALK_CHROMIUM names none. Running: ${command}`);
  execSync(command, { stdio: 'inherit' });
}

if (spawnSync('javac', ['-version']).status !== 0) console.log('Skipped the Java tests: no JDK found.');

if (process.env.GRIDWALK_REQUIRE_ALL) {
  if (!findFirefox()) throw new Error('Firefox is required, but none was found.');
  if (!findWebKitDriver())
    throw new Error(
      "The WebKit test needs WebKitWebDriver and xvfb-run (Debian's webkit2gtk-driver, xvfb and xauth).",
    );
}
