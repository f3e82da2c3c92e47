import type { Cause } from '../../check/causes.ts';
import type { Board } from '../../engine/board.ts';
import type { JavaEdits } from '../../run/listing.ts';
import { terminalText } from '../../run/run.ts';
import { runAlgorithm, type Mistake } from '../assignment.ts';
import { CHECK_LINES, DIAGONAL_CELLS } from './algorithm.ts';
import {
  ELSE_IF_DIAGONALS,
  ONES_ONLY,
  SAME_DIAGONAL_TWICE,
  SKIPS_LAST_CELL,
  STOPS_AT_FIRST,
  SWAPPED_DIAGONALS,
  ZERO_BASED,
} from './causes.ts';
import type { LinesFlaw } from './flaw.ts';

type LinesMistake = Mistake<LinesFlaw>;

const mistake = (
  id: string,
  cause: Cause,
  name: string,
  explanation: string,
  flaw: LinesFlaw,
  java: JavaEdits,
): LinesMistake => ({
  id,
  cause,
  name,
  explanation,
  common: true,
  algorithms: ['lines'],
  flaw,
  java,
});

/** Makes the method of one diagonal read the cells of the other. */
const reading = (method: 'forward' | 'backward', cells: 'forward' | 'backward'): JavaEdits => ({
  [`${method}-first`]: DIAGONAL_CELLS[cells].first,
  [`${method}-compare`]: DIAGONAL_CELLS[cells].compare,
});

const SKIPPING_LAST = mistake(
  'skips-last-cell',
  SKIPS_LAST_CELL,
  "never compares a line's last cell",
  'Each loop stops one cell early, so a line that differs only in its last cell is taken for uniform.',
  { skipsLastCell: true },
  {
    'row-loop': 'for (int col = 1; same && col < cols - 1; col++)',
    'col-loop': 'for (int row = 1; same && row < rows - 1; row++)',
    'forward-loop': 'for (int d = 1; same && d < rows - 1; d++)',
    'backward-loop': 'for (int d = 1; same && d < rows - 1; d++)',
  },
);

/** The same mistake in a program that prints a line cell by cell, which the listing does not do. */
const skippingLast = (id: string, printed: (digits: string) => string): LinesMistake => ({
  ...SKIPPING_LAST,
  id,
  common: false,
  algorithms: [],
  flaw: { skipsLastCell: true, printed },
});

export const LINES_MISTAKES: readonly LinesMistake[] = [
  mistake(
    'swapped-diagonals',
    SWAPPED_DIAGONALS,
    "swaps the diagonals' names",
    'Forward is the \\ diagonal and Backward the /, but each method reads the other one, so a uniform diagonal gets the wrong name.',
    { reads: { forward: 'backward', backward: 'forward' } },
    {
      ...reading('forward', 'backward'),
      ...reading('backward', 'forward'),
    },
  ),
  mistake(
    'same-diagonal-twice',
    SAME_DIAGONAL_TWICE,
    'checks the \\ diagonal twice',
    'checkBackward reads the \\ diagonal too, so the / diagonal is never tested and Backward just repeats Forward.',
    { reads: { backward: 'forward' } },
    reading('backward', 'forward'),
  ),
  mistake(
    'backward-twice',
    SAME_DIAGONAL_TWICE,
    'checks the / diagonal twice',
    'checkForward reads the / diagonal too, so the \\ diagonal is never tested and Forward just repeats Backward.',
    { reads: { forward: 'backward' } },
    reading('forward', 'backward'),
  ),
  mistake(
    'zero-based',
    ZERO_BASED,
    'counts from 0',
    'It prints the index itself, but the output counts rows and columns from 1, so each number is one too small.',
    { zeroBased: true },
    {
      'row-print': 'if (same) printRow(row, first);',
      'col-print': 'if (same) printColumn(col, first);',
    },
  ),
  mistake(
    'ones-only',
    ONES_ONLY,
    'looks only for lines of 1s',
    'A line is printed only if its cells are 1, but a line of 0s is uniform too.',
    { onesOnly: true },
    {
      'row-print': 'if (same && first == 1) printRow(row + 1, 1);',
      'col-print': 'if (same && first == 1) printColumn(col + 1, 1);',
      'forward-print': 'if (same && first == 1) printDiagonal("Forward", 1);',
      'backward-print': 'if (same && first == 1) printDiagonal("Backward", 1);',
    },
  ),
  mistake(
    'else-if-diagonals',
    ELSE_IF_DIAGONALS,
    'has else if between the diagonals',
    'The else lets Backward be printed only when Forward is not, so one is missing when both are uniform.',
    { elseIf: true },
    {
      'forward-start': 'boolean forwardSame;\n$& @forward-start',
      'forward-print': '$&\nforwardSame = same;',
      'backward-print': 'if (forwardSame) return;\nelse $&',
    },
  ),
  mistake(
    'stops-at-first',
    STOPS_AT_FIRST,
    'stops at the first uniform row and column',
    'The method returns as soon as it has printed one line, so later uniform rows or columns are never found.',
    { stopsAtFirst: true },
    {
      'row-print': '$&\nif (same) return; @row-return',
      'col-print': '$&\nif (same) return; @col-return',
    },
  ),
  SKIPPING_LAST,
  skippingLast('prints-last-cell', (digits) => digits),
  skippingLast('drops-last-cell', (digits) => digits.slice(0, -1)),
];

/** The uniform lines that a program prints. */
export const linesText = (board: Board, mistake?: LinesMistake): string =>
  terminalText(runAlgorithm(CHECK_LINES, board, {}, mistake));
