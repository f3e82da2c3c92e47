import { MAX_SIDE, type Board } from '../../engine/board.ts';
import type { Size } from '../../engine/geometry.ts';
import type { Resizing, SearchEnd } from '../../engine/table.ts';
import { wholeText } from '../../formats/printout.ts';
import { terminalText, type Run } from '../../run/run.ts';
import { runAlgorithm } from '../assignment.ts';
import { tableAfter, type TableAlgorithm } from './algorithm.ts';
import { MAKE_BORDER } from './border.ts';
import type { TableOptions } from './lesson.ts';
import type { TableMistake } from './mistakes.ts';
import { PRETTY_OUTPUT } from './pretty.ts';
import { printRaw } from './print.ts';
import { resizeAlgorithm } from './resize.ts';
import { searchAlgorithm } from './search.ts';

// The methods of a student's Table class. A mistake changes only those that it is in.

function runMethod(
  id: string,
  algorithm: TableAlgorithm,
  board: Board,
  target: number,
  mistake?: TableMistake,
): Run {
  return runAlgorithm(
    algorithm,
    board,
    { target, resizeTo: null },
    mistake?.algorithms.includes(id) ? mistake : undefined,
  );
}

export const runSearch = (board: Board, end: SearchEnd, target: number, mistake?: TableMistake): Run =>
  runMethod(`search-${end}`, searchAlgorithm(end), board, target, mistake);

export const runBorder = (board: Board, mistake?: TableMistake): Run =>
  runMethod('border', MAKE_BORDER, board, 0, mistake);

export const runResize = (board: Board, method: Resizing, size: Size, mistake?: TableMistake): Run =>
  runMethod(method, resizeAlgorithm(method, size), board, 0, mistake);

export const runPretty = (board: Board, mistake?: TableMistake): Run =>
  runMethod('pretty', PRETTY_OUTPUT, board, 0, mistake);

/** What a main prints that calls every method once. */
export function tableOutput(board: Board, { target }: TableOptions, mistake?: TableMistake): string {
  const size = { rows: Math.min(MAX_SIDE, board.rows + 2), cols: Math.min(MAX_SIDE, board.cols + 2) };
  const expanding = runResize(board, 'expand', size, mistake);
  const text = [
    wholeText(printRaw(board)),
    terminalText(runPretty(board, mistake)),
    ...(['first', 'last'] as const).map((end) => terminalText(runSearch(board, end, target, mistake))),
    `After expand(${size.rows}, ${size.cols}):\n${terminalText(expanding)}`,
  ].join('');
  if (expanding.ending !== 'returned') return text;
  return `${text}After makeBorder():\n${terminalText(runBorder(tableAfter(expanding), mistake))}`;
}
