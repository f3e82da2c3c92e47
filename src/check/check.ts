import { during, mapping, type Work } from '../engine/work.ts';
import type { CauseId } from './causes.ts';
import { judgingGroups, lastPrintedBoard } from './groups/judge.ts';
import { speaksOfGroups } from './groups/parse.ts';
import { HEAD, MAX_OUTPUT } from './limits.ts';
import { judgingLines } from './lines/judge.ts';
import { speaksOfLines } from './lines/parse.ts';
import { verdictOf, type Given, type Judged, type Printed, type Report, type Verdict } from './report.ts';
import { judgingTables } from './table/judge.ts';
import { speaksOfTables } from './table/parse.ts';
import { isCrashLine, readCrash, readingTranscript, type Crash } from './transcript.ts';

const EXPECTED =
  'Expected lines like "Group 1: {(0,0), (1,0)}" or "Number of groups is: 3"; a table followed by its pretty form, a changed table or a search message that says first or last; or "Enter grid size: 3" with its grid.';

const NEVER_RAN = /\.java:\d+: error|Could not find or load main class/;

const SEVERITY: Verdict[] = ['exact', 'equivalent', 'wrong'];

/** Marks by line number, since a Set of a million takes too long to fill in one go. */
function linesOutside(runs: readonly Judged[], lines: readonly Printed[]): Printed[] {
  const taken = new Uint8Array((lines.at(-1)?.line ?? 0) + 1);
  for (const run of runs) for (const { line } of run.lines) taken[line] = 1;
  return lines.filter(({ line }) => !taken[line]);
}

function* judgingLessons(
  lines: readonly Printed[],
  given: Given,
): Work<{ runs: Judged[]; recognised: boolean }> {
  const spoken = [];
  for (const speaks of [speaksOfGroups, speaksOfLines, speaksOfTables])
    spoken.push((yield* mapping(lines, speaks)).includes(true));
  const [groups, uniform, tables] = spoken;
  let runs: Judged[] = [];
  let rest = lines;
  // Each lesson takes the lines it can judge. Raw tables alone say nothing that marks them as Table's.
  for (const judging of [
    groups && judgingGroups,
    uniform && judgingLines,
    (tables || !(groups || uniform)) && judgingTables,
  ]) {
    if (!judging) continue;
    const judged = yield* judging(rest, given);
    rest = linesOutside(judged, rest);
    runs = runs.concat(judged);
  }
  return { runs: runs.sort((a, b) => a.lines[0].line - b.lines[0].line), recognised: spoken.includes(true) };
}

/** The crash replaces the verdict of the run that it cut short. */
function* withCrash(runs: Judged[], crash: Crash, lines: readonly Printed[], given: Given): Work<Judged[]> {
  const crashLine = crash.lines[0].line;
  const above = lines.filter(({ line }) => line <= crashLine);
  const last = runs.findLast((run) => run.lines[0].line <= crashLine);
  const lastLine = last?.lines.reduce((latest, { line }) => Math.max(latest, line), 0) ?? 0;
  const newBoard = yield* lastPrintedBoard(above.filter(({ line }) => line > lastLine));
  const cutShort = newBoard ? undefined : last;
  const base =
    cutShort ??
    ({
      lesson: 'groups',
      board: newBoard,
      boardFromText: newBoard !== undefined,
      lines: [],
      absent: [],
    } as const);
  const board = base.board ?? given.board;
  // With the row count as the width, a tall board is read just past its last column.
  const square = base.lesson === 'groups' && board && board.rows > board.cols && crash.index === board.cols;
  const ids: (CauseId | undefined)[] = [crash.cause, square ? 'assumes-square' : undefined];
  const causes = ids.filter((id) => id !== undefined).map((id) => ({ id }));
  const crashed = {
    ...base,
    lines: [...base.lines, ...crash.lines],
    fault: crash.fault,
    differences: [],
    absent: [],
    causes,
    causesUntried: false,
  };
  return [...runs.filter((run) => run !== cutShort), crashed].sort(
    (a, b) => a.lines[0].line - b.lines[0].line,
  );
}

export function* checking(text: string, given: Given): Work<Report> {
  if (text.length > MAX_OUTPUT) throw new Error('This output is larger than the limit of 16 MB.');
  const all = yield* during(0, 0.2, readingTranscript(text));
  if (all.slice(0, 200).some(({ text: line }) => NEVER_RAN.test(line.slice(0, HEAD)))) {
    const problem = `These are errors from compiling or starting Java, so the program did not run. ${EXPECTED}`;
    if (!all.some((printed) => speaksOfGroups(printed) || speaksOfLines(printed) || speaksOfTables(printed)))
      return { verdict: 'unreadable', runs: [], notJudged: [], problem };
  }
  const ofCrash = yield* during(0.2, 0.3, mapping(all, isCrashLine));
  const [crashLines, lines] = [true, false].map((wanted) =>
    all.filter((_, index) => ofCrash[index] === wanted),
  );
  const { runs: complete, recognised } = yield* during(0.3, 1, judgingLessons(lines, given));
  const runs =
    crashLines.length > 0 ? yield* withCrash(complete, readCrash(crashLines), lines, given) : complete;
  const notJudged = linesOutside(runs, all).map(({ line }) => line);
  if (runs.length === 0) {
    const needsBoard =
      recognised && !given.board
        ? ' Answers need the board they are about, printed above them or passed in.'
        : '';
    return {
      verdict: 'unreadable',
      runs,
      notJudged,
      problem: `Nothing here can be judged, and a board alone is not an answer.${needsBoard} ${EXPECTED}`,
    };
  }
  const worst = runs.reduce((a, b) =>
    SEVERITY.indexOf(verdictOf(b)) > SEVERITY.indexOf(verdictOf(a)) ? b : a,
  );
  return { verdict: verdictOf(worst), runs, worst, notJudged };
}
