import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readExercise, writeExercise } from '../code/exercises/custom.ts';
import { exerciseOf, EXERCISES, planOf } from '../code/exercises/list.ts';
import { markSubmission } from '../code/judge/mark.ts';
import type { Marking } from '../code/judge/marking.ts';
import { solutionAnswers, solutionPlan } from '../code/judge/solving.ts';
import type { Asked } from '../code/plan.ts';
import { pack } from '../code/recording/packing.ts';
import { classCsv, feedbackFiles } from '../code/submissions/feedback.ts';
import { withStraysSetAside } from '../code/submissions/strays.ts';
import { messageOf } from '../formats/words.ts';
import { record } from './java.ts';
import { readableReport, recordOf } from './report.ts';

const IDS = EXERCISES.map(({ id }) => id).join(', ');

export const CHECK_USAGE = `Usage: gridwalk check [--class] [--exercise E] [--method NAME] [--neighbours 4|8]
                      [--feedback DIR] [--json | --csv] [PATH]

Runs Java on many boards and judges it. The code can only compute and print. Needs JDK 11 or newer.
  PATH              a .java file, a folder or a zip; default the current folder
  --class           PATH holds a whole class, as a course site gives it
  --exercise E      ${IDS},
                    an exercise's file, or a .java file that solves your own
  --method NAME     the function to judge, where several fit
  --neighbours 8    corners join groups too
  --feedback DIR    write a text for each student there
  --json, --csv     print that instead of the readable report
Exits with 0 if all are right, 1 if any is not, and 2 if it could not check.`;

const OPTIONS = {
  class: { type: 'boolean' },
  exercise: { type: 'string' },
  method: { type: 'string' },
  neighbours: { type: 'string' },
  feedback: { type: 'string' },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

async function solvedExercise(file: string, method?: string): Promise<string> {
  const [solution] = await record(
    resolve(file),
    false,
    solutionPlan({ added: [], dropped: [] }),
    (each) => each,
  );
  return writeExercise({
    title: basename(file).replace(/\.java$/i, ''),
    statement: '',
    ...solutionAnswers(solution, method),
  });
}

/** What --exercise asks for: a built-in exercise, a solution, or an exercise's file. */
async function exerciseAsked(given: string | undefined, method?: string): Promise<Asked> {
  if (given === undefined || exerciseOf(given)) return { exercise: given };
  if (!existsSync(given)) throw new Error(`--exercise must be a file or one of ${IDS}, not "${given}".`);
  if (/\.py$/i.test(given))
    throw new Error('the command runs Java only. In the page, My code makes an exercise file from Python.');
  try {
    const text = /\.java$/i.test(given) ? await solvedExercise(given, method) : readFileSync(given, 'utf8');
    readExercise(text);
    return { custom: pack(text) };
  } catch (error) {
    throw new Error(`${basename(given)} cannot be marked against. ${messageOf(error)}`, { cause: error });
  }
}

function writeFeedback(folder: string, markings: readonly Marking[]): void {
  for (const [path, text] of feedbackFiles(markings)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(CHECK_USAGE);
    return 0;
  }
  const { exercise, method, neighbours, feedback, class: isClass = false } = values;
  const path = resolve(positionals[0] ?? '');
  if (values.json && values.csv) throw new Error('choose --json or --csv, not both.');
  if (positionals.length > 1) throw new Error('give one PATH. For several submissions, use --class FOLDER.');
  if (!/^[48]$/.test(neighbours ?? '4')) throw new Error('--neighbours must be 4 or 8.');
  if (!existsSync(path)) throw new Error(`there is no file or folder ${path}.`);
  if (/\.py$/i.test(path))
    throw new Error('the command checks Java only. Drop a .py file on My code, in the page.');
  if (feedback !== undefined) mkdirSync(feedback, { recursive: true });

  const asked: Asked = {
    ...(await exerciseAsked(exercise, method)),
    method,
    neighbours: neighbours === undefined ? undefined : neighbours === '8' ? 8 : 4,
  };
  const marked = await record(path, isClass, planOf(asked), (submission) => ({
    ...markSubmission(submission, asked),
    cases: [],
  }));
  const markings = withStraysSetAside(marked);
  if (feedback !== undefined) writeFeedback(feedback, markings);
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
