import { listed } from '../formats/words.ts';
import { aroundDifference } from './differences.ts';
import { verdictOf, type Findings, type FoundCause, type Report, type Verdict } from './report.ts';

/** A report that is wrong elsewhere is asked only about this board. */
const absentFrom = ({ verdict, judgements }: Report<Findings>, findings: Findings): string[] => [
  ...new Set((verdict === 'wrong' ? [findings] : judgements).flatMap(({ absent }) => absent)),
];

/** What keeps a verdict from being complete. */
function gapsOf(report: Report<Findings>, findings: Findings): string[] {
  const [absent, { notJudged }] = [absentFrom(report, findings), report];
  return [
    ...(absent.length > 0 ? [`${listed(absent)} ${absent.length > 1 ? 'are' : 'is'} missing`] : []),
    ...(notJudged ? [`${notJudged} ${notJudged.startsWith('lines') ? 'are' : 'is'} not judged`] : []),
  ];
}

/** The verdict on one board as the page shows it, where `partial` is right but not complete. */
export function standingOf(report: Report<Findings>, index: number): Verdict | 'partial' {
  const findings = report.judgements.at(index);
  if (!findings) return 'unreadable';
  return !findings.fault && gapsOf(report, findings).length > 0 ? 'partial' : verdictOf(findings);
}

function verdictWords(findings: Findings | undefined): string {
  if (!findings) return 'Cannot read this output';
  if (findings.fault) return `Wrong: ${findings.fault.headline}`;
  return findings.differences.length > 0 ? 'Right, though not to the letter' : 'Exact, to the letter';
}

/** Starts with Exact, Right, Right so far, Wrong or Cannot read. */
export const headlineOf = (report: Report<Findings>, index = report.worst): string =>
  standingOf(report, index) === 'partial'
    ? `Right so far: ${gapsOf(report, report.judgements[index]).join(', and ')}`
    : verdictWords(report.judgements.at(index));

/** A mistake that gives the same output on one board may be a coincidence, so it is not called the cause. */
export const causeSentence = ({ title, mistake }: FoundCause): string =>
  mistake ? `This is what you would get if your code ${mistake.name}.` : `Likely cause: ${title}.`;

export const noCauseSentence = (findings: Findings): string =>
  findings.causesUntried
    ? 'The board is too large to try the common mistakes on.'
    : 'None of the common mistakes gives this output.';

/** What was left out of the judgement. */
export function caveatsOf(report: Report<Findings>, findings: Findings): string[] {
  const [absent, { notJudged }] = [absentFrom(report, findings), report];
  return [
    ...(absent.length > 0 ? [`Not in the text, so not judged: ${listed(absent)}.`] : []),
    ...(notJudged ? [`Not judged: ${notJudged}.`] : []),
  ];
}

/** The whole report as plain sentences. */
export function messageOfReport(report: Report): string {
  const { judgements, problem } = report;
  const worst = judgements.at(report.worst);
  if (!worst) return `${verdictWords(worst)}. ${problem}`;
  const differences = worst.differences.map(({ name, example }) => {
    const [got, expected] = example ? aroundDifference(example.got, example.expected) : [];
    return example ? `${name} (line ${example.line} has ${got} for ${expected})` : name;
  });
  const causes = worst.causes.map((cause) => `${causeSentence(cause)} ${cause.hint}`);
  return [
    `${verdictWords(worst)}.`,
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
