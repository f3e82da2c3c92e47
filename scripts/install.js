// Installs the dependencies if any is missing or not the version asked for. `start`, `test` and `prepare` share it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');

const missing = Object.entries({ ...dependencies, ...devDependencies }).some(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return !existsSync(manifest) || readJson(manifest).version !== version;
});

if (missing) {
  console.error('Installing dependencies…');
  // The flags undo what NODE_ENV=production, or an outer npm command, would pass down.
  const command =
    'npm ci --include=dev --ignore-scripts --no-audit --global=false --dry-run=false --prefix .';
  process.exit(spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1);
}
