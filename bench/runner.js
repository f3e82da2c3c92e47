// Times the runner against javac and java on each submission, and the marking of a large class.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { boardFromSlashes } from '../lib/formats/rows.js';
import { ASSIGNMENTS } from '../lib/lessons/assignments.js';
import { markSubmission, readResult } from '../lib/lessons/marking.js';
import { DEFAULT_OPTIONS } from '../lib/lessons/settings.js';
import { median, report, timed } from './stats.js';

const RUNNER = resolve('dist/Gridwalk.java');
const PROGRAMS = resolve('src/runner/fixtures/first');
const CLASS_SIZE = 60;
const ROUNDS = 3;

const folder = mkdtempSync(join(tmpdir(), 'gridwalk-bench-'));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function runner(...args) {
  const { ms, result } = timed(() => spawnSync('java', [RUNNER, ...args], { cwd: folder }));
  if (result.status !== 0) throw new Error(`The runner failed: ${result.stderr}`);
  return ms;
}

/** What an assistant does without Gridwalk: compile, then run a driver or the program's own main, once. */
function byHand({ id, lesson }) {
  const cwd = mkdtempSync(join(folder, id));
  cpSync(join(PROGRAMS, 'class', id), cwd, { recursive: true });
  const [file] = readdirSync(cwd);
  const pack = /^package (\w+);/m.exec(readFileSync(join(cwd, file), 'latin1'));
  const { testProgram, testBoards } = ASSIGNMENTS[lesson];
  const driver = testProgram?.(testBoards.map(boardFromSlashes), DEFAULT_OPTIONS);
  if (driver) writeFileSync(join(cwd, driver.name), (pack?.[0] ?? '') + driver.text);
  const main = (pack ? `${pack[1]}.` : '') + (driver?.name ?? file).replace('.java', '');
  return timed(() => {
    if (spawnSync('javac', ['-encoding', 'latin1', '-d', 'out', ...readdirSync(cwd)], { cwd }).status === 0)
      spawnSync('java', ['-cp', 'out', main], { cwd, input: '3\n' });
  }).ms;
}

try {
  // By hand, an endless loop takes as long as one cares to wait, so it is left out.
  const programs = JSON.parse(readFileSync(join(PROGRAMS, 'answers.json'), 'utf8')).filter(
    ({ mistake }) => !mistake?.includes('endless'),
  );
  const student = programs.find(({ lesson, verdict }) => lesson === 'groups' && verdict === 'right');
  const pairs = Array.from({ length: ROUNDS }, () => [
    runner(join(PROGRAMS, 'class', student.id)),
    byHand(student),
  ]);
  const [alone, hand] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  report(`one student, ${Math.round(alone)} ms, over javac and java`, alone / hand, 5);

  const members = Array.from({ length: CLASS_SIZE }, (_, index) => programs[index % programs.length]);
  members.forEach(({ id }, index) =>
    cpSync(join(PROGRAMS, 'class', id), join(folder, 'class', `${id}-${index}`), { recursive: true }),
  );
  const whole = runner('--class', 'class');
  const each = new Map(programs.map((program) => [program, byHand(program)]));
  report(
    `a class of ${CLASS_SIZE}, ${Math.round(whole)} ms, over javac and java on each`,
    whole / sum(members.map((member) => each.get(member))),
    0.5,
  );

  const text = readFileSync(join(folder, 'gridwalk-result.json'), 'utf8');
  const marking = timed(() =>
    readResult(text).submissions.map((submission) => markSubmission(submission, 4)),
  );
  const [kilobytes, ms] = [text.length / 1000, marking.ms].map((total) => Math.round(total / CLASS_SIZE));
  console.log(`A submission takes ${kilobytes} kB of the result, and ${ms} ms to mark.`);
} finally {
  rmSync(folder, { recursive: true });
}
