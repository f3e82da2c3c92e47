import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { markSubmission } from '../code/judge/mark.ts';
import { readResult } from '../code/recording/result.ts';
import { checkCommand } from './check.ts';
import { readableReport, recordOf } from './report.ts';

const markings = readResult(readFileSync('src/code/testing/fixtures/result-v1.json', 'utf8')).submissions.map(
  (each) => markSubmission(each, {}),
);

afterEach(() => {
  vi.restoreAllMocks();
});

test('a class is a line for each, with like findings counted together', () => {
  const report = readableReport([...markings, { ...markings[1], student: 'x\u001b[2J' }], true);
  expect(report).toMatch(/^p05 +Wrong: sizeGroup\(1, 0\) gives 1, not 2 \(FindGroup.java, line 60\)$/m);
  expect(report).toContain(
    '1 of 6 submissions right.\n   2  a return value is not what its calls add up to\n',
  );
  expect(report).not.toContain('\u001b');
});

test('--json has only the promised fields', () => {
  expect(Object.keys(recordOf(markings[1])).join()).toBe(
    'name,student,id,exercise,lesson,verdict,methods,score,message,remarks,board,place',
  );
});

test.each([
  [['--json', '--csv']],
  [['a', 'b']],
  [['--neighbours', '6']],
  [['--unknown']],
  [['--exercise', 'nothing']],
  [['no such folder']],
])('check %j exits with 2', async (args) => {
  const complain = vi.spyOn(console, 'error').mockReturnValue();
  expect(await checkCommand(args)).toBe(2);
  expect(complain).toHaveBeenCalledOnce();
});
