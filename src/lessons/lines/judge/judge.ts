import { Differences } from '../../../check/differences.ts';
import { boardFromDigits } from '../../../check/digitRows.ts';
import { canTryMistakes } from '../../../check/limits.ts';
import {
  causesOf,
  type CheckOptions,
  type Fault,
  type Judgement,
  type PrintedLine,
} from '../../../check/report.ts';
import type { Board } from '../../../engine/board.ts';
import { onBoard } from '../../../engine/geometry.ts';
import {
  cellOfLine,
  cellsOfLine,
  digitsOf,
  findUniformLines,
  lineLength,
  type Line,
  type UniformLine,
} from '../../../engine/lines.ts';
import { finish } from '../../../engine/work.ts';
import { printDigits } from '../../../formats/printout.ts';
import { counted, describeSize } from '../../../formats/words.ts';
import type { Mistake } from '../../assignment.ts';
import type { LinesFlaw } from '../flaw.ts';
import { LINES } from '../lesson.ts';
import { LINES_MISTAKES, linesText } from '../mistakes.ts';
import { lineName, printSizePrompt, printUniform } from '../print.ts';
import { OWN_NAME, parseLines, type Claim, type LinesOutput } from './parse.ts';
import { judgeSentences } from './textbook.ts';

const DIRECTIONS: Partial<Record<Line['kind'], string>> = {
  forward: ' (the \\ diagonal)',
  backward: ' (the / diagonal)',
};

const brief = (digits: string): string => (digits.length > 30 ? `${digits.slice(0, 30)}…` : digits);
const named = (line: Line): string => lineName(line) + (DIRECTIONS[line.kind] ?? '');

const claimText = (claim: Claim): string => `${lineName(claim)}: ${claim.digits}`;

/** The mistakes that give these lines, in any order, where a right program does not. */
function fittingMistakes(board: Board, claims: readonly Claim[]): Mistake<LinesFlaw>[] {
  const printed = claims.map(claimText).sort().join();
  const fits = (mistake?: Mistake<LinesFlaw>): boolean =>
    linesText(board, mistake).split('\n').slice(0, -1).sort().join() === printed;
  return fits() ? [] : LINES_MISTAKES.filter(fits);
}

/** A diagonal without a telling name is the / one if only that can be meant. */
function withDiagonalsSettled(
  claims: LinesOutput['claims'],
  uniform: readonly UniformLine[],
): LinesOutput['claims'] {
  const named = claims.flatMap(({ kind, eitherDiagonal }) => (eitherDiagonal ? [] : kind));
  const open = uniform.filter(({ kind }) => kind in DIRECTIONS && !named.includes(kind));
  return claims.map((claim) => {
    const index = claim.eitherDiagonal
      ? open.findIndex(({ value }) => claim.digits.startsWith(String(value)))
      : -1;
    return index < 0 ? claim : { ...claim, kind: open.splice(index, 1)[0].kind };
  });
}

const NAMING_OTHERS = 'naming lines that are not uniform';

function claimsFault(
  board: Board,
  uniform: readonly UniformLine[],
  { claims, unread }: LinesOutput,
  differences: Differences,
): Fault | undefined {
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
        lines: [claim.printed.line],
      };
    const line = due.get(name);
    // Words or a sign after the name of a line that is not uniform may say just that.
    if (!line && /^"[^@]*$/.test(claim.digits)) {
      differences.add(NAMING_OTHERS);
      continue;
    }
    const fault = (headline: string, sentence: string): Fault => ({
      headline,
      sentence,
      cells: cellsOfLine(board, claim),
      about: { kind: claim.kind, index: claim.index, name },
      lines: [claim.printed.line],
    });
    if (!line)
      return {
        ...fault(
          'a listed line is not uniform',
          `You list ${named(claim)}, but it is ${brief(digitsOf(board, claim))}.`,
        ),
        isOfDecision: true,
      };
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
  return missing && unread.length === 0
    ? {
        headline: 'a uniform line is missing',
        sentence: `${named(missing)} is all ${missing.value}s, but you do not list it.`,
        cells: cellsOfLine(board, missing),
        about: { ...missing, name: lineName(missing) },
        isOfDecision: true,
      }
    : undefined;
}

function shapeFault({ rows, size }: LinesOutput): Fault | undefined {
  const headline = 'the grid is printed wrongly';
  const odd = rows.find(({ cells }) => cells.length !== (size ?? rows[0].cells.length));
  if (odd)
    return {
      headline,
      sentence: `The row on line ${odd.printed.line} has ${counted(odd.cells.length, 'cell')}, not ${size ?? rows[0].cells.length}.`,
      lines: [odd.printed.line],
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

function compareHeading({ prompt, size, sizeLine, rows }: LinesOutput, differences: Differences): void {
  if (sizeLine && prompt) differences.add('line breaks');
  if (prompt && size === undefined) differences.add('not showing the typed size');
  else if (prompt)
    differences.compare(
      sizeLine ? { ...prompt, text: prompt.text.trimEnd() } : prompt,
      sizeLine ? 'Enter grid size:' : `Enter grid size: ${size}`,
    );
  for (const { printed, cells } of rows) differences.compare(printed, cells);
}

function judgeOutput(output: LinesOutput, given: CheckOptions): Judgement | null {
  const { prompt, sizeLine, rows } = output;
  // Words like "Row 0: 101" may as well be a grid, so without one above them they are not judged.
  if (rows.length === 0 && output.sentences.length > 0) return null;
  if (rows.length === 0 && !output.claims.every(({ printed }) => OWN_NAME.test(printed.text))) return null;
  const heading = [prompt, sizeLine].filter((printed) => printed !== undefined);
  const lines = [
    ...heading,
    ...rows.map(({ printed }) => printed).filter(({ line }) => line !== prompt?.line),
    ...[...output.claims, ...output.sentences].map(({ printed }) => printed),
    ...output.denials,
  ].sort((a, b) => a.line - b.line);
  const base = {
    lesson: LINES.id,
    lines,
    boardFromText: false,
    absent: [],
    differences: [],
    causes: [],
  } as const;
  const misshapen = shapeFault(output);
  if (misshapen) return { ...base, fault: misshapen };
  const board = rows.length > 0 ? boardFromDigits(rows) : given.board;
  if (!board) return null;
  const differences = new Differences();
  compareHeading(output, differences);
  const uniform = finish(findUniformLines(board));
  const claims = withDiagonalsSettled(output.claims, uniform);
  const isTextbook =
    claims.length === 0 && (output.sentences.length > 0 || given.textbookReading !== undefined);
  if (isTextbook) differences.add("the textbook's wording");
  if (output.denials.length > 0) differences.add(NAMING_OTHERS);
  const { fault, isWhole } = isTextbook
    ? judgeSentences(board, output.sentences, output.unread.length > 0, given.textbookReading)
    : {
        fault: claimsFault(board, uniform, { ...output, claims }, differences),
        isWhole: claims.length >= uniform.length,
      };
  const tried = canTryMistakes(board);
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
    doubtful: isWhole ? [] : output.unread,
    causes:
      fault && tried && !isTextbook && !given.verdictOnly ? causesOf(fittingMistakes(board, claims)) : [],
    causesUntried: !tried,
    expected: {
      printouts: [
        ...(prompt ? [printSizePrompt(board)] : []),
        ...(rows.length > 0 ? [printDigits(board)] : []),
        printUniform(board, uniform),
      ],
    },
  };
}

export const judgeLines = (lines: readonly PrintedLine[], given: CheckOptions): Judgement[] =>
  parseLines(lines).flatMap((output) => judgeOutput(output, given) ?? []);
