import { MAX_SIDE } from '../../engine/board.ts';
import { counted } from '../words.ts';
import { cleanText } from './clean.ts';
import { findBoards } from './findBoards.ts';
import { MOST_DOUBTS, type Found } from './found.ts';
import { tooTall, tooWide } from './limits.ts';
import { nameLines } from './lines.ts';
import type { Reading, SymbolGrid } from './reading.ts';
import { noBoard } from './refusals.ts';
import { skippedLines } from './skipped.ts';
import { alphabetOf, guessOccupied, speakForThemselves, Symbols, type Row } from './symbols.ts';

/** The rows differ in length. Reading again with `pad` would succeed. */
export class RaggedError extends Error {}

function rectangular(rows: readonly Row[], pad: boolean, notes: string[]): SymbolGrid {
  if (rows.length > MAX_SIDE) throw tooTall(rows[0].line);
  const counts = new Map<number, number>();
  for (const { cells, line } of rows) {
    if (cells.length > MAX_SIDE) throw tooWide(line);
    counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  const cols = Math.max(...counts.keys());
  if (counts.size === 1) return { rows, cols };
  if (pad) {
    notes.push(
      `Padded ${nameLines(rows.filter(({ cells }) => cells.length < cols).map(({ line }) => line))} with empty cells.`,
    );
    return { rows, cols };
  }
  const [[usual]] = [...counts].sort((a, b) => b[1] - a[1]);
  const odd = rows.findIndex(({ cells }) => cells.length !== usual);
  const { line, cells } = rows[odd];
  const sharesLine = rows.some((row, index) => index !== odd && row.line === line);
  const place = sharesLine ? `Line ${line}: row ${odd + 1} of ${rows.length}` : `Line ${line}`;
  throw new RaggedError(
    `${place} has ${counted(cells.length, 'cell')}, but ${rows.length === 2 ? 'the other row has' : 'other rows have'} ${usual}.`,
  );
}

export function readText(raw: string, { pad = false } = {}): Reading {
  const text = cleanText(raw);
  const symbolTable = new Symbols();
  const found = findBoards(text, symbolTable);
  const reading = readingOf(text, found, symbolTable, pad);
  const rows = found.withFirstLine;
  if (!rows || found.grids.length > 1 || rows.some(({ cells }) => cells.length !== rows[0].cells.length))
    return reading;
  const whole = { grids: [rows], used: found.used, doubts: [] };
  return { ...reading, withFirstLine: readingOf(text, whole, symbolTable, pad) };
}

function readingOf(text: string, found: Found, symbolTable: Symbols, pad: boolean): Reading {
  const notes = found.doubts.slice(0, MOST_DOUBTS);
  const grids = found.grids.map((rows) => rectangular(rows, pad, notes)).filter(({ cols }) => cols > 0);
  if (grids.length === 0) throw noBoard(text);
  const cells = [...alphabetOf(found.grids.flat())];
  const symbols = cells.map((cell) => symbolTable.nameOf(cell));
  const { skipped, likeRows } = skippedLines(text, found.used, { symbols, cols: grids[0].cols });
  if (skipped.length > 0) notes.push(`Skipped ${nameLines(skipped)}.`);
  if (likeRows.length > 0) notes.push(`Check ${nameLines(likeRows)}, which may be part of the board.`);
  const hasDoubts = found.doubts.length + likeRows.length > 0;
  const certain = grids.length === 1 && !hasDoubts && speakForThemselves(symbols);
  return { grids, symbols, cells, guess: guessOccupied(symbols), notes, certain };
}
