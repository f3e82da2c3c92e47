import { MAX_SIDE } from '../../../engine/board.ts';
import { counted } from '../../words.ts';
import { notACell, type Found } from '../found.ts';
import { LONGEST_ROW, tooTall, tooWide } from '../limits.ts';
import { lineCounter, linesOf } from '../lines.ts';
import type { Row } from '../symbols.ts';

const PBM_HEADER = /^\s*P1(?:\s|#.*\n)+(\d+)(?:\s|#.*\n)+(\d+)(?=[\s#])/;

/** A plain PBM picture: `P1`, its width and height, and then its cells, wherever the lines break. */
export function readPbm(text: string): Found | null {
  const header = PBM_HEADER.exec(text.slice(0, 4096));
  if (!header) return null;
  const [cols, rows] = header.slice(1).map(Number);
  const line = lineCounter(text)(header[0].length);
  const cells = new Uint8Array(Math.min(cols, MAX_SIDE) * Math.min(rows, MAX_SIDE));
  let [count, lastLine] = [0, line];
  let lookTurned = rows !== cols;
  for (const { text: content, line: own } of linesOf(text.slice(header[0].length), line)) {
    const before = count;
    for (let index = 0; index < content.length && content[index] !== '#'; index++) {
      const char = content[index];
      if (char === '0' || char === '1') cells[count++] = Number(char);
      // Above other cells, P1 is only a title.
      else if (char > ' ' && count === 0) return null;
      else if (char > ' ') throw new Error(`${notACell(own, char)} A PBM picture has only 0 and 1.`);
    }
    if (count > before) [lastLine, lookTurned] = [own, lookTurned && count - before === rows];
  }
  if (cols > MAX_SIDE) throw tooWide(line);
  if (rows > MAX_SIDE) throw tooTall(line);
  if (count === 0 || count !== cols * rows)
    throw new Error(
      `Line ${line} says that this PBM picture is ${cols} wide and ${rows} high, but it has ${counted(count, 'cell')}.`,
    );
  const grid = Array.from({ length: rows }, (_, row) => ({
    cells: cells.subarray(row * cols, (row + 1) * cols).join(''),
    line,
  }));
  return {
    grids: [grid],
    used: [[1, lastLine]],
    doubts: lookTurned
      ? [
          `Line ${line} was read as PBM has it, the width first, though each line has ${counted(rows, 'cell')}.`,
        ]
      : [],
  };
}

/** Game of Life's `.cells` picture, which may leave out the dead cells at the end of a row, and so whole rows. */
export function readLifeCells(text: string): Found | null {
  if (!/^! ?\w/.test(text)) return null;
  const rows: Row[] = [];
  for (const { text: content, line } of linesOf(text)) {
    if (content.startsWith('!')) continue;
    if (content.length > LONGEST_ROW || !/^[.O*]*$/.test(content.trimEnd())) return null;
    const first = rows.at(0)?.line ?? line;
    if (line - first >= MAX_SIDE) throw tooTall(first);
    while (first + rows.length < line) rows.push({ cells: '', line: first + rows.length });
    if (content.length > MAX_SIDE) throw tooWide(line);
    rows.push({ cells: content.trimEnd(), line });
  }
  if (rows.length === 0) return null;
  const cols = Math.max(...rows.map(({ cells }) => cells.length));
  return {
    grids: [rows.map(({ cells, line }) => ({ cells: cells.padEnd(cols, '.'), line }))],
    used: [[rows[0].line, rows[rows.length - 1].line]],
    doubts: [],
  };
}
