import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { javaFiles } from '../../../scripts/javaFiles.js';
import { joinRunner } from '../java/join.ts';
import { javac } from './jdk.ts';

/** Compiles the runner once for all its tests, since starting it from source takes seconds. */
export default function compileRunner({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-runner-'));
  writeFileSync(join(folder, 'Runner.java'), joinRunner(javaFiles()));
  const { stderr } = javac(folder, ['Runner.java']);
  if (stderr) throw new Error(stderr);
  provide('runnerClasses', folder);
  return () => rmSync(folder, { recursive: true });
}
