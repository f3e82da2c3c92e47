import { cutIntoRows, type Found } from './found.ts';
import type { Row } from './symbols.ts';

/** Cells in one pair of brackets, with no brackets around each row. */
export interface FlatList extends Row {
  /** The line of each cell, if they are on more than one. */
  readonly cellLines?: readonly number[];
}

/** C's `[2][3] =` and numpy's `.reshape(2, 3)`, which fill row by row. */
const SHAPE = /\[(\d{1,4})\]\[(\d{1,4})\] *=|\.reshape\(\(?(-1|\d{1,4}), *(-1|\d{1,4})\)(?!, *order)/;
/** MATLAB's and Julia's `reshape([…], 2, 3)`, which fills column by column. */
const COLUMN_SHAPE = /(?<![.\w])reshape\(\[[^\]]*\], *[[(]?(\d{1,4}),? *(\d{1,4})[\])]?\)(?!\.?')/;
const OTHER_SHAPING = /\b(reshape|dim|nrow|ncol) ?[(=]/;

function shaped(text: string, list: FlatList): Row[] | undefined {
  const byRow = SHAPE.exec(text);
  const [rows, cols] = (byRow ?? COLUMN_SHAPE.exec(text))?.slice(1).filter(Boolean).map(Number) ?? [];
  const width = cols === -1 ? list.cells.length / rows : cols;
  const height = rows === -1 ? list.cells.length / cols : rows;
  const fits = Number.isInteger(width) && Number.isInteger(height) && width * height === list.cells.length;
  return fits ? cutIntoRows(list, width, !byRow) : undefined;
}

/** A flat list is cut into rows as the code around it says, or else has a row for each of its lines. */
export function readFlatList(text: string, list: FlatList): Found {
  const { cells, line, cellLines } = list;
  const used: Found['used'] = [[line, cellLines?.at(-1) ?? line]];
  const grid = shaped(text, list);
  if (grid) return { grids: [grid], used, doubts: [] };
  const [, shaping] = OTHER_SHAPING.exec(text) ?? [];
  if (shaping)
    throw new Error(
      `It is not clear what shape ${shaping} gives the ${cells.length} cells from line ${line}. Print the result, and paste that.`,
    );
  if (!cellLines) return { grids: [[{ cells, line }]], used, doubts: [] };
  const rows = [...new Set(cellLines)].map((own) => ({
    cells: cells.slice(cellLines.indexOf(own), cellLines.lastIndexOf(own) + 1),
    line: own,
  }));
  return {
    grids: [rows],
    used,
    doubts: [`The list from line ${line} does not mark its rows, so each line was read as one.`],
  };
}
