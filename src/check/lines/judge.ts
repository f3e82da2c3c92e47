import type { Board } from '../../engine/board.ts';
import { onBoard } from '../../engine/geometry.ts';
import { cellOfLine, cellsOfLine, lineLength, uniformLines, type Line } from '../../engine/lines.ts';
import type { Work } from '../../engine/work.ts';
import { lineName, printDigits, printSizePrompt, printUniform } from '../../text/printLines.ts';
import { wholeText } from '../../text/printout.ts';
import { counted, describeSize } from '../../text/words.ts';
import { Differences } from '../differences.ts';
import { readingDigits } from '../digitRows.ts';
import { causesOf, type Fault, type Given, type Judged, type Printed } from '../report.ts';
import { claimText, digitsOf, fittingModels } from './models.ts';
import { parsingLines, type LinesRun } from './parse.ts';

const MOST_CELLS_MODELLED = 2 ** 17;
const DIRECTIONS: Partial<Record<Line['kind'], string>> = {
  forward: ' (the \\ diagonal)',
  backward: ' (the / diagonal)',
};

const brief = (digits: string): string => (digits.length > 30 ? `${digits.slice(0, 30)}…` : digits);
const named = (line: Line): string => lineName(line) + (DIRECTIONS[line.kind] ?? '');

function claimsFault(board: Board, claims: LinesRun['claims'], differences: Differences): Fault | undefined {
  const uniform = uniformLines(board);
  const due = new Map(uniform.map((line) => [lineName(line), line]));
  const listed = new Set<string>();
  for (const [index, claim] of claims.entries()) {
    const name = lineName(claim);
    const exists =
      claim.kind in DIRECTIONS ? board.rows === board.cols : onBoard(board, cellOfLine(board, claim, 0));
    if (!exists)
      return {
        headline: 'no such line',
        sentence: `You list ${name}, but a board of ${describeSize(board)}, counted from 1, has no such line.`,
      };
    const line = due.get(name);
    const fault = (headline: string, sentence: string): Fault => ({
      headline,
      sentence,
      cells: cellsOfLine(board, claim),
    });
    if (!line)
      return fault(
        'a listed line is not uniform',
        `You list ${named(claim)}, but it is ${brief(digitsOf(board, claim))}.`,
      );
    if (listed.has(name)) return fault('a line is listed twice', `You list ${named(claim)} twice.`);
    const digits = String(line.value).repeat(lineLength(board, line));
    if (claim.digits !== digits)
      return fault(
        'a line is printed wrongly',
        `You print ${named(claim)} as ${brief(claim.digits)}, but it is ${brief(digits)}.`,
      );
    listed.add(name);
    if (line !== uniform[index]) differences.add('the order of uniform lines');
    differences.compare(
      claim.printed,
      claimText(claim),
      claim.kind === 'forward' ? 'the name of the \\ diagonal' : 'wording',
    );
  }
  const missing = uniform.find((line) => !listed.has(lineName(line)));
  return (
    missing && {
      headline: 'a uniform line is missing',
      sentence: `${named(missing)} is all ${missing.value}s, but you do not list it.`,
      cells: cellsOfLine(board, missing),
    }
  );
}

function shapeFault({ rows, size }: LinesRun): Fault | undefined {
  const headline = 'the grid is printed wrongly';
  const odd = rows.find(({ cells }) => cells.length !== (size ?? rows[0].cells.length));
  if (odd)
    return {
      headline,
      sentence: `The row on line ${odd.printed.line} has ${counted(odd.cells.length, 'cell')}, not ${size ?? rows[0].cells.length}.`,
    };
  if (size !== undefined && rows.length > 0 && rows.length !== size)
    return { headline, sentence: `The size is ${size}, but the grid has ${counted(rows.length, 'row')}.` };
  const beyond = rows.find(({ cells }) => /[^012]/.test(cells));
  return (
    beyond && {
      headline,
      sentence: `The row on line ${beyond.printed.line} has a value other than 0, 1 or 2.`,
    }
  );
}

function compareHeading({ prompt, size, sizeLine, rows }: LinesRun, differences: Differences): void {
  if (sizeLine) differences.add('line breaks');
  if (prompt && size === undefined) differences.add('not showing the typed size');
  else if (prompt)
    differences.compare(
      { ...prompt, text: prompt.text + (sizeLine?.text ?? '') },
      `Enter grid size: ${size}`,
    );
  for (const { printed, cells } of rows) differences.compare(printed, cells);
}

function* judgingRun(run: LinesRun, given: Given): Work<Judged | null> {
  const { prompt, sizeLine, rows, claims } = run;
  const heading = [prompt, sizeLine].filter((printed) => printed !== undefined);
  const lines = [
    ...heading,
    ...rows.map(({ printed }) => printed).filter(({ line }) => line !== prompt?.line),
    ...claims.map(({ printed }) => printed),
  ];
  const base = {
    lesson: 'lines',
    lines,
    boardFromText: false,
    absent: [],
    differences: [],
    causes: [],
  } as const;
  const misshapen = shapeFault(run);
  if (misshapen) return { ...base, fault: misshapen };
  const board = rows.length > 0 ? yield* readingDigits(rows) : given.board;
  if (!board) return null;
  const differences = new Differences();
  compareHeading(run, differences);
  const fault = claimsFault(board, claims, differences);
  const modelled = board.rows * board.cols <= MOST_CELLS_MODELLED;
  return {
    ...base,
    board,
    boardFromText: rows.length > 0,
    fault,
    differences: differences.found,
    absent: [
      ...(prompt || board.rows !== board.cols ? [] : ['the "Enter grid size" line']),
      ...(rows.length > 0 ? [] : ['the board']),
    ],
    causes: fault && modelled ? causesOf(fittingModels(board, claims)) : [],
    causesUntried: !modelled,
    expected: () =>
      wholeText(
        ...(prompt ? [printSizePrompt(board)] : []),
        ...(rows.length > 0 ? [printDigits(board)] : []),
        printUniform(board, uniformLines(board)),
      ),
  };
}

export function* judgingLines(lines: readonly Printed[], given: Given): Work<Judged[]> {
  const judged = [];
  for (const run of yield* parsingLines(lines)) {
    const one = yield* judgingRun(run, given);
    if (one) judged.push(one);
    yield 1;
  }
  return judged;
}
