import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { hasJava } from './driver.ts';

// What the outer `npm test` passes down would point these commands back at this folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:config_(?:local_)?prefix|package_|lifecycle_)/i.test(name),
  ),
);
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const UNBUILT = /(?:^|[\\/])(?:node_modules|dist|lib|test-results|\.git)$/;

function bareCopy(source) {
  cpSync('.', source, { recursive: true, filter: (path) => !UNBUILT.test(path) });
  return source;
}

const packed = (source) => join(source, run('npm pack --silent', source).trim().split('\n').at(-1));

/** Each of these installs and builds all over again, which takes most of a minute. */
const FROM_NOTHING = {
  'npm pack in a bare copy': (source) => packed(bareCopy(source)),
  'a git+file URL': (source) => {
    bareCopy(source);
    run(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test',
      source,
    );
    return `git+${pathToFileURL(source)}`;
  },
};

const ROUTES = {
  'npm pack of this build': (source) => {
    run('npm pkg delete scripts.prepare', bareCopy(source));
    for (const built of ['dist', 'lib']) cpSync(built, join(source, built), { recursive: true });
    return packed(source);
  },
  ...(process.env.GRIDWALK_REQUIRE_ALL && FROM_NOTHING),
};

for (const [route, packageFrom] of Object.entries(ROUTES)) {
  test(`installed from ${route}, the library and the command work`, async ({ request }) => {
    test.setTimeout(600_000);
    const folder = mkdtempSync(join(tmpdir(), 'gridwalk-'));
    const user = join(folder, 'user');
    let server;
    try {
      mkdirSync(user);
      writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
      run(`npm install --prefer-offline --no-audit "${packageFrom(join(folder, 'source'))}"`, user);
      expect(existsSync(join(user, 'node_modules/react'))).toBe(false);

      const program = `import * as all from 'gridwalk';\nconsole.log(Object.keys(all) + ' ' + new all.FindGroup(all.readBoards('X_X').boards[0]).numGroups());\n`;
      writeFileSync(join(user, 'use.js'), program);
      expect(run('node use.js', user)).toBe('FindGroup,Table,checkOutput,printUniformLines,readBoards 2\n');
      writeFileSync(
        join(user, 'typed.ts'),
        `${program}// @ts-expect-error The types must be real, not any.\nnew all.Table('3');\n`,
      );
      run(
        `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --noEmit --module nodenext typed.ts`,
        user,
      );

      expect(run('npm exec --no -- gridwalk --help', user)).toContain('Usage: gridwalk');
      expect(
        readdirSync(join(user, 'node_modules/gridwalk'), { recursive: true })
          .filter((path) => path.endsWith('.java'))
          .sort(),
      ).toEqual([join('dist', 'Gridwalk.java'), join('dist', 'assets', 'Runner.java')]);
      if (hasJava) {
        const submission = resolve('src/code/testing/programs/bases/visited-array');
        const [record] = JSON.parse(run(`npm exec --no -- gridwalk check --json "${submission}"`, user));
        expect(record).toMatchObject({ name: 'visited-array', lesson: 'groups', verdict: 'right' });
      }
      server = spawn('node', ['node_modules/gridwalk/bin/gridwalk.js', '--port', '0'], { cwd: user });
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, 'data'));
      expect(await (await request.get(address)).text()).toContain('<title>Gridwalk');
    } finally {
      server?.kill();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

test('the command names a bad option', ({ baseURL }) => {
  const errorOf = (...args) =>
    spawnSync('node', ['bin/gridwalk.js', ...args], { encoding: 'utf8', timeout: 20_000 }).stderr;
  expect(errorOf('--port', '80a')).toContain('--port must be a whole number');
  expect(errorOf('--colour')).toContain('Usage');
  expect(errorOf('--port', new URL(baseURL).port)).toContain('is in use');
});

test('the lockfile names no registry', () =>
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"'));
