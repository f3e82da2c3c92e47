import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { classCsv } from '../check/code/feedback.ts';
import type { Marking, RunnerResult } from '../check/code/marking.ts';
import { messageOf } from '../formats/words.ts';
import { markSubmission, readResult } from '../lessons/marking.ts';
import { runJava } from './java.ts';
import { readableReport, recordOf } from './report.ts';

export const CHECK_USAGE = `Usage: gridwalk check [--class] [--json | --csv] [--neighbours 8] [PATH]

Runs a student's Java on small boards and judges it. Needs JDK 11 or newer.
It runs the code with your own rights and is no sandbox.
  PATH            a .java file, a folder or a zip; default the current folder
  --class         each entry of PATH is one submission
  --json, --csv   print that instead of the readable report
  --neighbours 8  corners join groups too
Exits with 0 if all are right, 1 if any is not, and 2 if it could not check.`;

const OPTIONS = {
  class: { type: 'boolean' },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
  neighbours: { type: 'string', default: '4' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** The result goes to a temporary folder, so that checking leaves nothing behind. */
async function record(path: string, isClass: boolean): Promise<RunnerResult> {
  const runner = fileURLToPath(new URL('../../dist/Gridwalk.java', import.meta.url));
  if (!existsSync(runner)) throw new Error('the runner has not been built. Run "npm run build" first.');
  if (!existsSync(path)) throw new Error(`there is no file or folder ${path}.`);
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-check-'));
  try {
    await runJava([runner, ...(isClass ? ['--class'] : []), path], folder);
    return readResult(readFileSync(join(folder, 'gridwalk-result.json'), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(CHECK_USAGE);
    return 0;
  }
  if (values.json && values.csv) throw new Error('choose --json or --csv, not both.');
  if (positionals.length > 1) throw new Error('give one PATH. For several submissions, use --class FOLDER.');
  if (!/^[48]$/.test(values.neighbours)) throw new Error('--neighbours must be 4 or 8.');
  const { submissions, isClass } = await record(resolve(positionals[0] ?? ''), values.class ?? false);
  const markings: Marking[] = submissions.map((each) =>
    markSubmission(each, values.neighbours === '8' ? 8 : 4),
  );
  process.stdout.write(
    values.json
      ? `${JSON.stringify(markings.map(recordOf), null, 2)}\n`
      : values.csv
        ? classCsv(markings)
        : readableReport(markings, isClass),
  );
  return markings.every(({ verdict }) => verdict === 'right') ? 0 : 1;
}

/** Gives the exit code. */
export const checkCommand = (args: string[]): Promise<number> =>
  run(args).catch((error: unknown) => {
    console.error(`gridwalk: ${messageOf(error)}`);
    return 2;
  });
