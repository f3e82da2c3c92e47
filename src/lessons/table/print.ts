import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { SearchEnd } from '../../engine/table.ts';
import { printoutOf, spellRow, type Printout } from '../../formats/printout.ts';
import { rowAndColumn } from '../../formats/words.ts';

export const printRaw = (board: Board): Printout =>
  printoutOf(board.rows, (row, maxWidth) => spellRow(board, row, ['0 ', '1 ', '2 '], maxWidth).slice(0, -1));

export const PRETTY_CELLS = ['  ', '* ', '. '];

export const printPretty = (board: Board): Printout =>
  printoutOf(board.rows + 2, (line, maxWidth) =>
    line === 0 || line > board.rows
      ? `+${'--'.repeat(board.cols)}+`
      : `|${spellRow(board, line - 1, PRETTY_CELLS, maxWidth)}|`,
  );

export const searchMessage = (end: SearchEnd, target: number, hit: Position | null): string =>
  hit
    ? `${end === 'first' ? 'First' : 'Last'} ${target} found at ${rowAndColumn(hit)}`
    : `${target} is not in the table`;
