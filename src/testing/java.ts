import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'vitest';
import { JAVA_OPTIONS } from '../code/java/options.ts';

const hasJdk = spawnSync('javac', ['-version']).status === 0;

/** Skipped without a JDK, unless GRIDWALK_REQUIRE_ALL is set. */
export const javaTest = test.skipIf(!hasJdk && !process.env.GRIDWALK_REQUIRE_ALL);

/** Compiles `files` (name to source) once, and gives what each main class prints, exceptions included. */
export function runJava(files, mainClasses = ['Main']) {
  const cwd = mkdtempSync(join(tmpdir(), 'gridwalk-java-'));
  try {
    for (const [name, source] of Object.entries(files)) writeFileSync(join(cwd, name), source);
    execFileSync('javac', [...JAVA_OPTIONS.map((option) => `-J${option}`), ...Object.keys(files)], { cwd });
    return mainClasses.map((main) => {
      const { stdout, stderr } = spawnSync('java', [...JAVA_OPTIONS, '-cp', '.', ...main.split(' ')], {
        cwd,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      });
      return (stdout + stderr).replaceAll('\r\n', '\n');
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
