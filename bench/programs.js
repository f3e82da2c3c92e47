// Students' programs for the benchmarks, and what an assistant does with one without Gridwalk.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runnerImport } from 'vite';
import { boardFromSlashes } from '../lib/formats/rows.js';
import { ASSIGNMENTS } from '../lib/lessons/assignments.js';
import { DEFAULT_OPTIONS } from '../lib/lessons/settings.js';
import { timed } from './stats.js';

export const RUNNER = resolve('dist/Gridwalk.java');
export const { variants, writeClass } = (await runnerImport('./src/code/testing/variants.ts')).module;

/** By hand, an endless loop takes as long as one cares to wait, so it is left out. */
export const PROGRAMS = variants.filter(({ set, why }) => set === 'first' && !why?.includes('endless'));
export const STUDENT = PROGRAMS.find(({ exercise, must }) => exercise === 'find-group' && must === 'right');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** The milliseconds to compile it, and to run a driver or its own main once. */
export function byHand(program, folder) {
  const parent = mkdtempSync(join(folder, 'hand'));
  writeClass(parent, [program]);
  const cwd = join(parent, program.name);
  const [file] = readdirSync(cwd);
  const pack = /^package (\w+);/m.exec(readFileSync(join(cwd, file), 'latin1'));
  const { testProgram, testBoards } = ASSIGNMENTS[program.exercise.replace('find-group', 'groups')];
  const driver = testProgram?.(testBoards.map(boardFromSlashes), DEFAULT_OPTIONS);
  if (driver) writeFileSync(join(cwd, driver.name), (pack?.[0] ?? '') + driver.text);
  const main = (pack ? `${pack[1]}.` : '') + (driver?.name ?? file).replace('.java', '');
  return timed(() => {
    if (spawnSync('javac', ['-encoding', 'latin1', '-d', 'out', ...readdirSync(cwd)], { cwd }).status === 0)
      spawnSync('java', ['-cp', 'out', main], { cwd, input: '3\n' });
  }).ms;
}

/** The resident megabytes of a process and all that it has started. Linux only. */
export function megabytesOf(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1000;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((total, child) => total + megabytesOf(child), own);
  } catch {
    // It has just ended.
    return 0;
  }
}
