import { nameLines } from '../formats/read/clean.ts';
import { isCrashLine, readCrash, type Crash } from './crash.ts';
import type { Judge } from './judge.ts';
import { LINE_HEAD, MAX_OUTPUT } from './limits.ts';
import {
  unreadable,
  verdictOf,
  type CheckOptions,
  type Judgement,
  type PrintedLine,
  type Report,
  type Verdict,
} from './report.ts';
import { readTranscript } from './transcript.ts';

const NEVER_RAN = /\.java:\d+: error|Could not find or load main class/;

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
    absent: [],
    causes: [...own, ...(fitting ?? []).filter(({ id }) => id !== crash.cause?.id)],
    causesUntried: false,
  };
  return [...judgements.filter((judgement) => judgement !== base), crashed].sort(byFirstLine);
}

/** Judges what a program printed, by whichever of the judges recognise it. */
export function check(judges: readonly Judge[], text: string, given: CheckOptions): Report {
  if (text.length > MAX_OUTPUT) throw new Error('This output is larger than the limit of 16 MB.');
  const all = readTranscript(text);
  const crashLines = all.filter(isCrashLine);
  const lines = crashLines.length > 0 ? all.filter((line) => !isCrashLine(line)) : all;
  const concerned = judges.filter(({ recognises }) => lines.some(recognises));
  if (
    concerned.length === 0 &&
    all.slice(0, 200).some((line) => NEVER_RAN.test(line.text.slice(0, LINE_HEAD)))
  )
    return unreadable(
      `These are errors from compiling or starting Java, so the program did not run. ${expectedBy(judges)}`,
    );
  const finished = judgeInTurn(
    concerned.length > 0 ? concerned : judges.filter(({ fallback }) => fallback),
    lines,
    given,
  );
  const judgements =
    crashLines.length > 0 ? withCrash(judges, finished, readCrash(crashLines), lines, given) : finished;
  if (judgements.length === 0) {
    const needsBoard =
      concerned.length > 0 && !given.board
        ? ' Answers need the board they are about, printed above them or passed in.'
        : '';
    return unreadable(
      `Nothing here can be judged, and a board alone is not an answer.${needsBoard} ${expectedBy(judges)}`,
    );
  }
  const verdicts = judgements.map(verdictOf);
  const verdict = SEVERITY.findLast((each) => verdicts.includes(each)) ?? 'exact';
  const left = linesOutside(judgements, all).map(({ line }) => line);
  return {
    verdict,
    judgements,
    worst: verdicts.indexOf(verdict),
    notJudged: left.length > 0 ? nameLines(left) : undefined,
  };
}
