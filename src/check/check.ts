import { nameLines } from '../formats/read/lines.ts';
import { isCrashLine, readCrash, type Crash } from './crash.ts';
import { isTalk } from './headings.ts';
import type { Judge } from './judge.ts';
import { MAX_OUTPUT } from './limits.ts';
import { whyNotOutput } from './notOutput.ts';
import {
  numbersOf,
  unreadable,
  verdictOf,
  type CheckOptions,
  type Judgement,
  type PrintedLine,
  type Report,
  type Verdict,
} from './report.ts';
import { readTranscript } from './transcript.ts';

const SEVERITY: Verdict[] = ['exact', 'equivalent', 'wrong'];

function expectedBy(judges: readonly Judge[]): string {
  const forms = judges.map(({ expects }) => expects);
  return `Expected ${forms.slice(0, -1).join('; ')}; or ${forms.at(-1)}.`;
}

function linesOutside(judgements: readonly Judgement[], lines: readonly PrintedLine[]): PrintedLine[] {
  const taken = new Set(judgements.flatMap((judgement) => judgement.lines.map(({ line }) => line)));
  return lines.filter(({ line }) => !taken.has(line));
}

const byFirstLine = (a: Judgement, b: Judgement): number => a.lines[0].line - b.lines[0].line;

/** Each judge in turn takes the lines that it can judge. */
function judgeInTurn(
  judges: readonly Judge[],
  lines: readonly PrintedLine[],
  given: CheckOptions,
): Judgement[] {
  let judgements: Judgement[] = [];
  for (const { judge } of judges.toSorted((a, b) => Number(a.fallback ?? 0) - Number(b.fallback ?? 0)))
    judgements = judgements.concat(judge(linesOutside(judgements, lines), given));
  return judgements.sort(byFirstLine);
}

/** The crash replaces the verdict on the board that it cut short. */
function withCrash(
  judges: readonly Judge[],
  judgements: Judgement[],
  crash: Crash,
  lines: readonly PrintedLine[],
  given: CheckOptions,
): Judgement[] {
  const crashLine = crash.lines[0].line;
  const last = judgements.findLast((judgement) => judgement.lines[0].line <= crashLine);
  const lastLine = last?.lines.reduce((latest, { line }) => Math.max(latest, line), 0) ?? 0;
  const between = lines.filter(({ line }) => line > lastLine && line <= crashLine);
  const begun = judges
    .map(({ lesson, lastBoard }) => ({ lesson, board: lastBoard?.(between), boardFromText: true, lines: [] }))
    .find(({ board }) => board);
  const base = begun ??
    last ?? { lesson: judges[0].lesson, board: undefined, boardFromText: false, lines: [] };
  const board = base.board ?? given.board;
  const fitting =
    board && judges.find(({ lesson }) => lesson === base.lesson)?.crashCauses?.(board, given, crash);
  const own = crash.cause ? [fitting?.find(({ id }) => id === crash.cause?.id) ?? crash.cause] : [];
  const crashed: Judgement = {
    ...base,
    lines: [...base.lines, ...crash.lines],
    fault: crash.fault,
    differences: [],
    absent: ['the rest of the output'],
    causes: [...own, ...(fitting ?? []).filter(({ id }) => id !== crash.cause?.id)],
    causesUntried: false,
  };
  return [...judgements.filter((judgement) => judgement !== base), crashed].sort(byFirstLine);
}

export interface FullReport extends Report {
  /** The numbers of the lines that `notJudged` names. */
  readonly unjudged: readonly number[];
}

const nothingJudged = (problem: string): FullReport => ({ ...unreadable(problem), unjudged: [] });

/** Judges what a program printed, by whichever of the judges recognise it. */
export function check(judges: readonly Judge[], text: string, given: CheckOptions): FullReport {
  if (text.length > MAX_OUTPUT) throw new Error('This output is larger than the limit of 16 MB.');
  const all = readTranscript(text);
  const notOutput = whyNotOutput(all);
  if (notOutput) return nothingJudged(notOutput);
  const crashLines = all.filter(isCrashLine);
  const lines = crashLines.length > 0 ? all.filter((line) => !isCrashLine(line)) : all;
  const concerned = judges.filter(({ recognises }) => lines.some(recognises));
  const finished = judgeInTurn(
    concerned.length > 0 ? concerned : judges.filter(({ fallback }) => fallback),
    lines,
    given,
  );
  const judgements =
    crashLines.length > 0 ? withCrash(judges, finished, readCrash(crashLines), lines, given) : finished;
  if (judgements.length === 0) {
    const needsBoard =
      concerned.length > 0 && !given.board && all.every(({ text: line }) => /[a-w]/i.test(line))
        ? ' Answers need the board they are about, printed above them or passed in.'
        : '';
    return nothingJudged(
      `Nothing here can be shown to be right or wrong. A board alone is not an answer, and an answer counts only where it is certain which board it is about.${needsBoard} ${expectedBy(judges)}`,
    );
  }
  const verdicts = judgements.map(verdictOf);
  const verdict = SEVERITY.findLast((each) => verdicts.includes(each)) ?? 'exact';
  const outside = new Set(linesOutside(judgements, all));
  const doubtful = new Set(judgements.flatMap((judgement) => judgement.doubtful ?? []));
  const unjudged = numbersOf(
    all.filter((line, index) => doubtful.has(line) || (outside.has(line) && !isTalk(line, all[index - 1]))),
  );
  return {
    verdict,
    judgements,
    worst: verdicts.indexOf(verdict),
    complete: unjudged.length === 0 && judgements.every(({ absent }) => absent.length === 0),
    unjudged,
    notJudged: unjudged.length > 0 ? nameLines(unjudged) : undefined,
  };
}
