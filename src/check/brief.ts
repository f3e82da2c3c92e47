import { firstLines, printoutOf, type Limits } from '../formats/printout.ts';
import type { FullReport } from './check.ts';
import { numbersOf, verdictOf, type Findings, type Judgement, type Report } from './report.ts';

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

export type LineState = 'judged' | 'read' | 'wrong' | 'unjudged';

/** More lines than this are not numbered and marked. */
export const MOST_LINES_MARKED = 3000;

export interface BriefReport extends Report<BriefJudgement> {
  /** By line number. Headings, prompts and blank lines have none. */
  readonly lineStates?: Readonly<Partial<Record<number, LineState>>>;
}

export function briefReport({ unjudged, ...report }: FullReport): BriefReport {
  const lineStates: Partial<Record<number, LineState>> = {};
  function mark(lines: readonly number[], state: LineState): void {
    for (const line of lines) if (line <= MOST_LINES_MARKED) lineStates[line] = state;
  }
  mark(unjudged, 'unjudged');
  // Judging stops at the first fault, so beside one no other line is known to be right.
  for (const { lines, fault } of report.judgements) mark(numbersOf(lines), fault ? 'read' : 'judged');
  for (const { fault } of report.judgements) mark(fault?.lines ?? [], 'wrong');
  return { ...report, judgements: report.judgements.map(briefJudgement), lineStates };
}
