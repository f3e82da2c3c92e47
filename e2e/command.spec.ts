import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PERIMETER } from '../src/code/testing/functions.ts';
import { expect, hasJava, test } from './driver.ts';

test.skip(!hasJava, 'It needs a JDK.');

/** Marks two students against the solution. */
function markAgainst(solution, ...flags) {
  const cwd = test.info().outputPath();
  mkdirSync(join(cwd, 'class'), { recursive: true });
  writeFileSync(join(cwd, 'Solution.java'), solution);
  writeFileSync(join(cwd, 'class/Zoë.java'), PERIMETER.replace('perimeter', 'edge'));
  writeFileSync(join(cwd, 'class/Ann.java'), PERIMETER.replace('c > 0', 'c > 1'));
  const args = [
    resolve('bin/gridwalk.js'),
    'check',
    '--exercise',
    'Solution.java',
    '--class',
    ...flags,
    'class',
  ];
  return { cwd, ...spawnSync('node', args, { cwd, encoding: 'utf8' }) };
}

test("the command marks a class against an instructor's solution, with a CSV and feedback", () => {
  const { cwd, status, stdout } = markAgainst(PERIMETER, '--csv', '--feedback', 'back');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\uFEFFname,[^]*\nAnn.java,,wrong,[^]*\nZoë.java,,right,/);
  const texts = readdirSync(join(cwd, 'back')).map((name) => readFileSync(join(cwd, 'back', name), 'utf8'));
  expect(texts).toEqual([expect.stringContaining('gives 8, not 6'), expect.stringContaining('Right')]);
});

test('a solution that throws is refused, with the board', () => {
  const { status, stdout, stderr } = markAgainst(PERIMETER.replace('r > 0 && ', ''));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/ArrayIndexOutOfBoundsException[^]*One occupied cell/);
});
