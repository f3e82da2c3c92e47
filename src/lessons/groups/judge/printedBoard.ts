import type { Differences } from '../../../check/differences.ts';
import { checkPrintedSize } from '../../../check/limits.ts';
import type { Fault, PrintedLine } from '../../../check/report.ts';
import { rowOf, type Board } from '../../../engine/board.ts';
import { sameSize } from '../../../engine/geometry.ts';
import { linesOfPrintout } from '../../../formats/printout.ts';
import { boardFromRows, boardFromSlashes } from '../../../formats/rows.ts';
import { counted, describeSize } from '../../../formats/words.ts';
import { printBoard } from '../print.ts';
import { splitAtBoards, type PrintedBoard } from './parse.ts';

const HEADLINE = 'the board is printed wrongly';

export function shapeFault({ rows }: PrintedBoard): Fault | undefined {
  checkPrintedSize(rows);
  const odd = rows.find(({ cells }) => cells.length !== rows[0].cells.length);
  return (
    odd && {
      headline: HEADLINE,
      sentence: `The row on line ${odd.printed.line} has ${counted(odd.cells.length, 'cell')}, but the first has ${rows[0].cells.length}.`,
      lines: [odd.printed.line],
    }
  );
}

/** Judges the header and the row numbers. Rows without numbers are only the program's input. */
export function layoutFault(
  board: Board,
  { header, rows }: PrintedBoard,
  differences: Differences,
): Fault | undefined {
  const [rightHeader, ...rightRows] = linesOfPrintout(printBoard(board));
  if (header && header.text.replace(/\s/g, '') !== rightHeader.trim()) {
    return {
      headline: HEADLINE,
      sentence: `The header on line ${header.line} should have one digit for each column, counted from 0: ${rightHeader.trim().slice(0, 30)}.`,
      lines: [header.line],
    };
  }
  if (header) differences.compare(header, rightHeader);
  for (const [index, { printed, number }] of rows.entries()) {
    if (number === undefined) continue;
    if (number !== index && number === index % 10) {
      differences.add('row numbers that wrap at 10');
      continue;
    }
    if (number !== index)
      return {
        headline: HEADLINE,
        sentence: `The row on line ${printed.line} is numbered ${number}, but it is row ${index}.`,
        lines: [printed.line],
      };
    differences.compare(printed, rightRows[index], 'punctuation');
  }
}

/** For a printed board that is not the one that the program was given. */
export function misprintFault(given: Board, printed: Board, { rows }: PrintedBoard): Fault {
  const differs = (row: number): boolean => rowOf(given, row).join() !== rowOf(printed, row).join();
  const row = sameSize(given, printed) ? rows.findIndex((_, index) => differs(index)) : -1;
  return {
    headline: HEADLINE,
    sentence: `${
      row < 0
        ? `The board was given with ${describeSize(given)}, but is printed with ${describeSize(printed)}`
        : `Row ${row} is not printed as it was given`
    }. Look at your constructor, and at printBoard.`,
    lines: (row < 0 ? rows : [rows[row]]).map(({ printed: { line } }) => line),
  };
}

export function lastPrintedBoard(lines: readonly PrintedLine[]): Board | undefined {
  const { board: shown, stated } = splitAtBoards(lines).at(-1) ?? {};
  if (stated) return boardFromSlashes(stated.rows);
  return shown && !shapeFault(shown) ? boardFromRows(shown.rows.map(({ cells }) => cells)) : undefined;
}
