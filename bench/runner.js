// Times the runner against javac and java on each submission, and watches its memory as the class grows.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markSubmission } from '../lib/code/judge/mark.js';
import { readResult } from '../lib/code/recording/result.js';
import { byHand, megabytesOf, PROGRAMS, RUNNER, scratchFolder, STUDENT, writeClass } from './programs.js';
import { median, report, timed } from './stats.js';

const CLASS_SIZE = 60;
const ROUNDS = 5;

const folder = scratchFolder();

async function runner(...args) {
  const start = performance.now();
  const child = spawn('java', [RUNNER, ...args], { cwd: folder, stdio: 'ignore' });
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, megabytesOf(child.pid))), 250);
  const [status] = await once(child, 'exit');
  clearInterval(sampling);
  if (status !== 0) throw new Error('The runner failed.');
  return { ms: performance.now() - start, peak };
}

const membersOf = (size) => Array.from({ length: size }, (_, index) => PROGRAMS[index % PROGRAMS.length]);

function runClass(size) {
  const members = membersOf(size).map((each, index) => ({ ...each, name: `${each.name}-${index}` }));
  writeClass(join(folder, `class${size}`), members);
  return runner('--class', `class${size}`);
}

writeClass(folder, [STUDENT]);
const pairs = [];
while (pairs.length < ROUNDS) pairs.push([(await runner(STUDENT.name)).ms, byHand(STUDENT, folder)]);
const [alone, hand] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
report(`one student, ${Math.round(alone)} ms, over javac and java`, alone / hand, 4);

const { ms } = await runClass(CLASS_SIZE);
const each = new Map(PROGRAMS.map((program) => [program, byHand(program, folder)]));
const allByHand = membersOf(CLASS_SIZE).reduce((total, member) => total + each.get(member), 0);
report(`a class of ${CLASS_SIZE}, ${Math.round(ms)} ms, over javac and java on each`, ms / allByHand, 0.3);

const text = readFileSync(join(folder, 'gridwalk-result.json'), 'utf8');
const marking = timed(() => readResult(text).submissions.map((submission) => markSubmission(submission, {})));
const [kilobytes, markMs] = [text.length / 1000, marking.ms].map((total) => Math.round(total / CLASS_SIZE));
console.log(`A submission takes ${kilobytes} kB of the result, and ${markMs} ms to mark.`);

const [few, many] = [(await runClass(30)).peak, (await runClass(300)).peak];
report(
  `peak memory for 300, ${Math.round(many)} MB, over that for 30, ${Math.round(few)} MB`,
  many / few,
  1.2,
);
