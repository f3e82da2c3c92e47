export interface Position {
  readonly col: number;
  readonly row: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A rectangle of cells, from its top-left one. */
export interface Area extends Position, Size {}

export const ORIGIN: Position = { col: 0, row: 0 };

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export const samePosition = (a: Position | null, b: Position | null): boolean =>
  a?.col === b?.col && a?.row === b?.row;

export const sameSize = (a: Size, b: Size): boolean => a.rows === b.rows && a.cols === b.cols;

export const onBoard = (size: Size, { col, row }: Position): boolean =>
  col >= 0 && row >= 0 && col < size.cols && row < size.rows;

export const inArea = (area: Area, { col, row }: Position): boolean =>
  col >= area.col && row >= area.row && col < area.col + area.cols && row < area.row + area.rows;

export const withinBoard = (size: Size, area: Area): Area => ({
  ...area,
  rows: clamp(size.rows - area.row, 0, area.rows),
  cols: clamp(size.cols - area.col, 0, area.cols),
});

export const nearestCell = (size: Size, { col, row }: Position): Position => ({
  col: clamp(col, 0, size.cols - 1),
  row: clamp(row, 0, size.rows - 1),
});

/**
 * The cells from one to another, both included. Each shares an edge with the next, except along an exact diagonal
 * while `diagonals` is on.
 */
export function cellsBetween(from: Position, to: Position, { diagonals = true } = {}): Position[] {
  const across = Math.abs(to.col - from.col);
  const down = Math.abs(to.row - from.row);
  const cells = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if (diagonals && across === down) [x, y] = [x + 1, y + 1];
    else if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push({
      col: from.col + x * Math.sign(to.col - from.col),
      row: from.row + y * Math.sign(to.row - from.row),
    });
  }
  return cells;
}

/** The cell with this index in reading order. */
export const positionAt = ({ cols }: Size, index: number): Position => ({
  col: index % cols,
  row: Math.floor(index / cols),
});

/** A cell's index in reading order. */
export const indexOf = ({ cols }: Size, { col, row }: Position): number => row * cols + col;

export const transposed = ({ col, row }: Position): Position => ({ col: row, row: col });
