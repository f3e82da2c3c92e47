import { cellAt, type Board } from '../../engine/board.ts';
import { cellsOfLine, type Line, type LineKind } from '../../engine/lines.ts';
import { lineName, printDigits, printSizePrompt } from '../../text/printLines.ts';
import { wholeText } from '../../text/printout.ts';
import type { CauseId } from '../causes.ts';
import type { Model } from '../report.ts';
import type { Claim } from './parse.ts';

interface Quirks {
  /** The line that is read in place of each diagonal. */
  readonly reads?: Partial<Record<LineKind, LineKind>>;
  readonly shift?: number;
  /** What is printed for a line's digits, or null if it is not taken for uniform. */
  shows?(digits: string): string | null;
}

const isUniform = (digits: string): boolean => [...digits].every((digit) => digit === digits[0]);

export const digitsOf = (board: Board, line: Line): string =>
  cellsOfLine(board, line)
    .map((at) => cellAt(board, at))
    .join('');

function claimsOf(
  board: Board,
  { reads = {}, shift = 0, shows = (digits) => (isUniform(digits) ? digits : null) }: Quirks,
): Claim[] {
  const every = (kind: LineKind, length: number): Line[] =>
    Array.from({ length }, (_, index) => ({ kind, index }));
  const diagonals = Number(board.rows === board.cols);
  return [
    ...every('row', board.rows),
    ...every('col', board.cols),
    ...every('forward', diagonals),
    ...every('backward', diagonals),
  ].flatMap(({ kind, index }) => {
    const digits = shows(digitsOf(board, { kind: reads[kind] ?? kind, index }));
    return digits ? [{ kind, index: kind === 'row' || kind === 'col' ? index + shift : 0, digits }] : [];
  });
}

export const claimText = (claim: Claim): string => `${lineName(claim)}: ${claim.digits}`;

const model = (cause: CauseId, quirks: Quirks, name?: string): Model & { quirks: Quirks } => ({
  cause,
  name,
  quirks,
  print: (board) =>
    wholeText(printSizePrompt(board), printDigits(board)) +
    claimsOf(board, quirks)
      .map((claim) => `${claimText(claim)}\n`)
      .join(''),
});

const ignoringLast = (show: (digits: string) => string): Quirks => ({
  shows: (digits) => (isUniform(digits.slice(0, -1)) ? show(digits) : null),
});

export const LINES_MODELS = [
  model(
    'swapped-diagonals',
    { reads: { forward: 'backward', backward: 'forward' } },
    "swaps the diagonals' names",
  ),
  model('same-diagonal-twice', { reads: { backward: 'forward' } }, 'checks the \\ diagonal twice'),
  model('same-diagonal-twice', { reads: { forward: 'backward' } }, 'checks the / diagonal twice'),
  model('zero-based', { shift: -1 }, 'counts from 0'),
  model(
    'ones-only',
    { shows: (digits) => (/^1+$/.test(digits) ? digits : null) },
    'looks only for lines of 1s',
  ),
  model(
    'skips-last-cell',
    ignoringLast((digits) => digits[0].repeat(digits.length)),
    "never compares a line's last cell",
  ),
  model(
    'skips-last-cell',
    ignoringLast((digits) => digits),
  ),
  model(
    'skips-last-cell',
    ignoringLast((digits) => digits.slice(0, -1)),
  ),
];

export function fittingModels(board: Board, claims: readonly Claim[]): Model[] {
  const asSet = (all: readonly Claim[]): string => all.map(claimText).sort().join('\n');
  const printed = asSet(claims);
  return printed === asSet(claimsOf(board, {}))
    ? []
    : LINES_MODELS.filter(({ quirks }) => asSet(claimsOf(board, quirks)) === printed);
}
