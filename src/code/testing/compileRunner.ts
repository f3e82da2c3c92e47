import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinRunner } from '../java/join.ts';
import { javac } from './jdk.ts';

const JAVA = join(import.meta.dirname, '..', 'java');

/** Compiles the runner once for all its tests, since starting it from source takes seconds. */
export default function compileRunner({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-runner-'));
  const files = readdirSync(JAVA)
    .filter((name) => name.endsWith('.java'))
    .map((name) => [name, readFileSync(join(JAVA, name), 'utf8')]);
  writeFileSync(join(folder, 'Runner.java'), joinRunner(Object.fromEntries(files)));
  const { stderr } = javac(folder, ['Runner.java']);
  if (stderr) throw new Error(stderr);
  provide('runnerClasses', folder);
  return () => rmSync(folder, { recursive: true });
}
