import { firstLines, printoutOf, type Limits } from '../formats/printout.ts';
import { verdictOf, type Findings, type Judgement, type Report } from './report.ts';

/** As much of two texts as is worth showing side by side. */
export const COMPARED: Limits = { lines: 400, width: 2000 };

export interface Comparison {
  readonly got: readonly string[];
  readonly expected: readonly string[];
  /** There are more lines than these. */
  readonly cut: boolean;
  readonly remark?: string;
}

/** A judgement that is plain data, and small enough to hand from a worker to the page without a pause. */
export interface BriefJudgement extends Findings {
  readonly comparison?: Comparison;
}

function briefJudgement({ lines, expected, ...findings }: Judgement): BriefJudgement {
  if (!expected || verdictOf(findings) === 'exact') return findings;
  const got = lines.toSorted((a, b) => a.line - b.line);
  const sides = [[printoutOf(got.length, (index) => got[index].text)], expected.printouts];
  const [yours, right] = sides.map((printouts) =>
    printouts
      .flatMap((printout) => firstLines(printout, COMPARED))
      .slice(0, COMPARED.lines)
      .map(({ text, cut }) => (cut ? `${text}…` : text)),
  );
  const cut = sides.some(
    (printouts) => printouts.reduce((sum, { lineCount }) => sum + lineCount, 0) > COMPARED.lines,
  );
  return { ...findings, comparison: { got: yours, expected: right, cut, remark: expected.remark } };
}

export const briefReport = (report: Report): Report<BriefJudgement> => ({
  ...report,
  judgements: report.judgements.map(briefJudgement),
});
