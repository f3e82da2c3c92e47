import { ACCEPTED } from './limits.ts';
import { readLiterals } from './literals.ts';
import { readPlainLines, type Found } from './plainLines.ts';
import type { Row, Symbols } from './symbols.ts';

export const noBoard = (): Error => new Error(`There is no board in this text. ${ACCEPTED}`);

/** Removes Python prompts, mail quoting and the like. No line is added or removed, so line numbers stay right. */
function unwrapped(text: string): string {
  return (
    (/^>>> /m.test(text) ? text.replace(/^(?:>>>|\.\.\.) /gm, '    ') : text)
      .replace(/^> /gm, '')
      .replaceAll('System.lineSeparator()', '"\\n"')
      // Gridwalk's own lines, whose brackets would pass for an array.
      .replace(/^[ \t]*Group \d+:.*$/gim, 'Group of cells')
      // Each cell in brackets of its own: [1][0][1].
      .replace(/^[ \t]*(?:\[ ?[^\s\]] ?\] ?){2,4097}$/gm, (line) => line.replace(/[[\]]/g, ' '))
      // A string's contents without its quotes.
      .replace(/^[ \t]*[X_012]+\\n[X_012\\n]+$/gim, (line) => `"${line.trim()}"`)
  );
}

/** A flat list of cells is one row, unless a C declaration such as `[2][3] =` says how to cut it into rows. */
function fromLoneRow(text: string, { cells, line }: Row): Found {
  const [, rows, cols] = /\[(\d{1,4})\]\[(\d{1,4})\] *=/.exec(text)?.map(Number) ?? [];
  const width = rows * cols === cells.length ? cols : cells.length;
  const grid = Array.from({ length: cells.length / width }, (_, row) => ({
    line,
    cells: cells.slice(row * width, (row + 1) * width),
  }));
  return { grids: [grid], used: [[line, line]], doubts: [] };
}

/**
 * Tries the surest forms first: arrays and strings in code, then plain rows, then unlikely arrays and single rows,
 * and last rows inside comments.
 */
export function findBoards(raw: string, symbols: Symbols): Found {
  const text = unwrapped(raw);
  const code = /[[{("'`]/.test(text) ? readLiterals(text, symbols) : null;
  if (code && code.grids.length > 0) return { ...code, doubts: [...code.doubts, ...code.problems] };
  if (code && code.problems.length > 0) throw new Error(code.problems[0]);
  const plain = readPlainLines(text, 1, symbols);
  if (plain.grids.some((rows) => rows.length > 1 && !/[[\]{}()]/.test(rows[0].cells))) return plain;
  if (code && code.unlikely.grids.length > 0) return code.unlikely;
  if (code?.lone.length === 1 && (plain.grids.length === 0 || /[[=(]/.test(text)))
    return fromLoneRow(text, code.lone[0]);
  if (plain.grids.length > 0) return plain;
  const uncommented = text.replace(/^[ \t]*(?:\/\/|[*#]) /gm, '');
  const inComments = uncommented === text ? null : readPlainLines(uncommented, 1, symbols);
  if (inComments?.grids.some((rows) => rows.length > 1)) return inComments;
  throw noBoard();
}
