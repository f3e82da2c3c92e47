import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { markSubmission, readResult } from '../lessons/marking.ts';
import { checkCommand } from './check.ts';
import { runJava } from './java.ts';
import { readableReport, recordOf } from './report.ts';

const markings = readResult(readFileSync('src/runner/fixtures/result-v1.json', 'utf8')).submissions.map(
  (each) => markSubmission(each, 4),
);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a class is a line for each, with like findings counted together', () => {
  const report = readableReport([...markings, { ...markings[1], name: 'x\u001b[2J' }], true);
  expect(report).toMatch(/^p05 +Wrong: sizeGroup\(1, 0\) gives 1, not 2 \(FindGroup.java, line 60\)$/m);
  expect(report).toContain(
    '1 of 6 submissions right.\n   2  a return value is not what its calls add up to\n',
  );
  expect(report).not.toContain('\u001b');
});

test('--json has only the promised fields', () => {
  expect(Object.keys(recordOf(markings[1])).join()).toBe('name,lesson,verdict,methods,message,board,place');
});

test.each([
  [['--json', '--csv']],
  [['a', 'b']],
  [['--neighbours', '6']],
  [['--unknown']],
  [['no such folder']],
])('check %j exits with 2', async (args) => {
  const complain = vi.spyOn(console, 'error').mockReturnValue();
  expect(await checkCommand(args)).toBe(2);
  expect(complain).toHaveBeenCalledOnce();
});

test('without Java, it says what to install', async () => {
  vi.stubEnv('PATH', '/no/such/folder');
  vi.stubEnv('JAVA_HOME', '');
  await expect(runJava(['Gridwalk.java'], '.')).rejects.toThrow(/Install JDK 11 or newer/);
});
