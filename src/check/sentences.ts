import { aroundDifference } from './differences.ts';
import type { Findings, Report } from './report.ts';

const listed = (parts: readonly string[]): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;

/** Starts with Exact, Right, Wrong or Cannot read. */
export function headlineOf(findings: Findings | undefined): string {
  if (!findings) return 'Cannot read this output';
  if (findings.fault) return `Wrong: ${findings.fault.headline}`;
  return findings.differences.length > 0 ? 'Right, though not to the letter' : 'Exact, to the letter';
}

export const noCauseSentence = (findings: Findings): string =>
  findings.causesUntried
    ? 'The board is too large to try the common mistakes on.'
    : 'None of the common mistakes gives this output.';

/** What was left out of the judgement. */
export function caveatsOf({ notJudged }: Report<Findings>, findings: Findings): string[] {
  return [
    ...(findings.absent.length > 0 ? [`Not in the text, so not judged: ${listed(findings.absent)}.`] : []),
    ...(notJudged ? [`Not judged: ${notJudged}.`] : []),
  ];
}

/** The whole report as plain sentences. */
export function messageOfReport(report: Report): string {
  const { judgements, problem } = report;
  const worst = judgements.at(report.worst);
  if (!worst) return `${headlineOf(worst)}. ${problem}`;
  const differences = worst.differences.map(({ name, example }) => {
    const [got, expected] = example ? aroundDifference(example.got, example.expected) : [];
    return example ? `${name} (line ${example.line} has ${got} for ${expected})` : name;
  });
  const causes = worst.causes.map(({ title, hint }) => `Likely cause: ${title}. ${hint}`);
  return [
    `${headlineOf(worst)}.`,
    ...(judgements.length > 1 && report.verdict !== 'exact'
      ? [`This is ${worst.noun ?? 'board'} ${report.worst + 1} of ${judgements.length}.`]
      : []),
    ...(worst.fault
      ? [worst.fault.sentence, ...(causes.length > 0 ? causes : [noCauseSentence(worst)])]
      : []),
    ...(!worst.fault && differences.length > 0 ? [`It differs only in ${listed(differences)}.`] : []),
    ...caveatsOf(report, worst),
  ].join(' ');
}
