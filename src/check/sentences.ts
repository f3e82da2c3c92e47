import { nameLines } from '../text/read/clean.ts';
import { CAUSES } from './causes.ts';
import { aroundDifference } from './differences.ts';
import type { Judged, Report } from './report.ts';

const listed = (parts: readonly string[]): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;

/** Starts with Exact, Right, Wrong or Cannot read. */
export function headlineOf(run: Judged | undefined): string {
  if (!run) return 'Cannot read this output';
  if (run.fault) return `Wrong: ${run.fault.headline}`;
  return run.differences.length > 0 ? 'Right, though not to the letter' : 'Exact, to the letter';
}

export const noCauseSentence = (run: Judged): string =>
  run.causesUntried
    ? 'The board is too large to try the common mistakes on.'
    : 'None of the common mistakes gives this output.';

/** What was left out of the judgement. */
export function caveatsOf({ notJudged }: Report, run: Judged): string[] {
  return [
    ...(run.absent.length > 0 ? [`Not in the text, so not judged: ${listed(run.absent)}.`] : []),
    ...(notJudged.length > 0 ? [`Not judged: ${nameLines(notJudged)}.`] : []),
  ];
}

/** The whole report as plain sentences. */
export function messageOfReport(report: Report): string {
  const { worst, runs, problem } = report;
  if (!worst) return `${headlineOf(worst)}. ${problem}`;
  const differences = worst.differences.map(({ name, example }) => {
    const [got, expected] = example ? aroundDifference(example.got, example.expected) : [];
    return example ? `${name} (line ${example.line} has ${got} for ${expected})` : name;
  });
  const causes = worst.causes.map(({ id }) => `Likely cause: ${CAUSES[id].title}. ${CAUSES[id].hint}`);
  return [
    `${headlineOf(worst)}.`,
    ...(runs.length > 1 && report.verdict !== 'exact'
      ? [
          `This is ${worst.lesson === 'table' ? 'table' : 'board'} ${runs.indexOf(worst) + 1} of ${runs.length}.`,
        ]
      : []),
    ...(worst.fault
      ? [worst.fault.sentence, ...(causes.length > 0 ? causes : [noCauseSentence(worst)])]
      : []),
    ...(!worst.fault && differences.length > 0 ? [`It differs only in ${listed(differences)}.`] : []),
    ...caveatsOf(report, worst),
  ].join(' ');
}
