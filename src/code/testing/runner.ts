import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { expect, inject, onTestFinished } from 'vitest';
import { planOf } from '../exercises/list.ts';
import { JAVA_OPTIONS } from '../java/options.ts';
import { runnerSource } from '../java/source.ts';
import { markSubmission } from '../judge/mark.ts';
import { runOf } from '../judge/watching.ts';
import { readResult } from '../recording/result.ts';
import { tool } from './jdk.ts';

export const NO_PAGE = { html: '', link: '' };

/** A folder with these files (path to contents), which is removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

async function resultOf(cwd, args) {
  await promisify(execFile)(tool('java'), [...JAVA_OPTIONS, ...args], { cwd });
  return readResult(readFileSync(join(cwd, 'gridwalk-result.json'), 'utf8'));
}

/** Runs `java Gridwalk.java` in a folder, as a student does, and reads its result. */
export function recordAsStudent(cwd, plan = planOf({})) {
  writeFileSync(join(cwd, 'Gridwalk.java'), runnerSource(plan, NO_PAGE));
  return resultOf(cwd, ['Gridwalk.java']);
}

/** The same with the runner that compileRunner.ts made, which is quicker. */
export function record(cwd, args, plan = planOf({})) {
  // The runner removes its own folder.
  const own = mkdtempSync(join(tmpdir(), 'gridwalk-test-'));
  writeFileSync(join(own, 'plan.json'), JSON.stringify(plan));
  return resultOf(cwd, ['-cp', inject('runnerClasses'), `-Dgridwalk.folder=${own}`, 'Runner', ...args]);
}

/** Records these files as one class, and gives each submission by its name. */
export async function recordClass(files, plan) {
  const folder = folderWith(
    Object.fromEntries(Object.entries(files).map(([path, contents]) => [`class/${path}`, contents])),
  );
  const { submissions } = await record(folder, ['--class', 'class'], plan);
  return Object.fromEntries(submissions.map((each) => [each.name, each]));
}

/** Each row is a path, its contents, and what the message and remarks of its submission must match. */
export async function expectMessages(rows, asked = {}) {
  const submissions = await recordClass(Object.fromEntries(rows), planOf(asked));
  const said = Object.values(submissions).map((each) => {
    const { name, message, remarks } = markSubmission(each, asked);
    return [name, [message, ...remarks].join(' ')];
  });
  const expected = rows
    .filter(([, , message]) => message)
    .map(([path, , message]) => [path.split('/')[0], expect.stringMatching(message)]);
  expect(Object.fromEntries(said)).toEqual(Object.fromEntries(expected));
  return submissions;
}

/** The text with each of the pairs replaced everywhere. One that is not there fails the test. */
export const edited = (text, ...pairs) =>
  pairs.reduce((before, [old, next]) => {
    const after = before.replaceAll(old, next);
    if (after === before) throw new Error(`${old} is not in the program.`);
    return after;
  }, text);

export const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, contents]) => [path, new Uint8Array(Buffer.from(contents))]),
      ),
    ),
  );

/** The run of one of a marking's `cases`. */
export function watched(submission, asked, place) {
  const { basis, cases } = markSubmission(submission, asked);
  return runOf({ submission, asked, basis }, cases[place].index);
}
