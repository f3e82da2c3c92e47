import { boardWith, cellAt, type Board } from '../engine/board.ts';
import { inArea, positionAt, type Area, type Size } from '../engine/geometry.ts';
import type { Resizing, SearchEnd } from '../engine/table.ts';
import { wholeText } from '../text/printout.ts';
import { printRaw, searchMessage } from '../text/printTable.ts';
import { counted, describeSize } from '../text/words.ts';
import { java, lineOf, Recorder, type Listing, type Trace } from './trace.ts';

const searchListing = (name: string, rows: string, cols: string): Listing =>
  java(`
boolean search${name}(int target) {
  for (int row = ${rows})
    for (int col = ${cols})
      if (table[row][col] == target) {
        printFound("${name}", target, row, col);
        return true;
      }
  printMissing(target);
  return false;
}`);

const SEARCHES: Record<SearchEnd, Listing> = {
  first: searchListing('First', '0; row < rows; row++', '0; col < cols; col++'),
  last: searchListing('Last', 'rows - 1; row >= 0; row--', 'cols - 1; col >= 0; col--'),
};

export function traceSearch(board: Board, end: SearchEnd, target: number): Trace {
  const listing = SEARCHES[end];
  const recorder = new Recorder(board);
  const cells = board.rows * board.cols;
  recorder.step(() => ({
    listing,
    line: 1,
    what: `The search for ${target} starts`,
    why:
      end === 'first'
        ? ' at the top left, and reads forwards.'
        : ' at the bottom right, and reads backwards, so its first hit is the last.',
    variables: { target },
    summary: '0 cells compared',
  }));
  for (let compared = 1; compared <= cells; compared++) {
    const index = end === 'first' ? compared - 1 : cells - compared;
    const current = positionAt(board, index);
    const value = cellAt(board, current);
    const found = value === target;
    if (found) recorder.print(`${searchMessage(end, target, current)}\n`);
    else recorder.visit(current);
    recorder.step(
      () => ({
        listing,
        line: lineOf(listing, found ? 'return true' : '== target'),
        current,
        outcome: found ? 'found' : undefined,
        what: `Row ${current.row}, column ${current.col} holds ${value}`,
        why: found
          ? ', so the method prints the place and returns, which ends both loops.'
          : `, not ${target}, so the search goes on.`,
        variables: { target, row: current.row, col: current.col, 'table[row][col]': value },
        summary: `${counted(compared, 'cell')} compared`,
      }),
      current,
    );
    if (found) return recorder.finish([listing], true);
  }
  recorder.print(`${searchMessage(end, target, null)}\n`);
  recorder.step(() => ({
    listing,
    line: lineOf(listing, 'return false'),
    what: `No cell holds ${target}`,
    why: ', so the method says so and returns false.',
    variables: { target },
    summary: `${counted(cells, 'cell')} compared`,
  }));
  return recorder.finish([listing], false);
}

const resizeListing = (name: Resizing, rows: string, cols: string): Listing =>
  java(`
void ${name}(int newRows, int newCols) {
  int[][] next = new int[newRows][newCols];
  for (int row = 0; row < ${rows}; row++)
    System.arraycopy(table[row], 0,
        next[row], 0, ${cols});
  table = next;
  rows = newRows;
  cols = newCols;
}`);

const RESIZES: Record<Resizing, Listing> = {
  expand: resizeListing('expand', 'rows', 'cols'),
  shrink: resizeListing('shrink', 'newRows', 'newCols'),
};

function reachArea(recorder: Recorder, { col, row, cols }: Area): void {
  for (let offset = 0; offset < cols; offset++) recorder.reach({ col: col + offset, row });
}

export function traceResize(board: Board, method: Resizing, size: Size): Trace {
  const listing = RESIZES[method];
  const recorder = new Recorder(board);
  const kept = method === 'expand' ? board : size;
  const sizes = { rows: board.rows, cols: board.cols, newRows: size.rows, newCols: size.cols };
  const after = (copied: number): Board =>
    boardWith(size, (at) => (at.row < copied && at.col < kept.cols ? cellAt(board, at) : 0));
  const state = (copied: number) => ({
    listing,
    next: after(copied),
    summary: `${copied} of ${counted(kept.rows, 'row')} copied`,
  });
  recorder.step(() => ({
    ...state(0),
    line: lineOf(listing, 'new int'),
    what: 'An array cannot change its size',
    why: `, so ${method} makes a new one of ${describeSize(size)}, full of zeros.`,
    variables: sizes,
  }));
  for (let row = 0; row < kept.rows; row++) {
    const area = { col: 0, row, rows: 1, cols: kept.cols };
    reachArea(recorder, area);
    recorder.step(() => ({
      ...state(row + 1),
      line: lineOf(listing, 'arraycopy'),
      area,
      what: `Row ${row} is copied`,
      why:
        method === 'expand'
          ? `: its ${counted(kept.cols, 'cell')}, and any after them stay 0.`
          : `: its first ${counted(kept.cols, 'cell')}, since no more fit.`,
      variables: { ...sizes, row },
    }));
  }
  const result = after(kept.rows);
  recorder.print(wholeText(printRaw(result)));
  recorder.step(() => ({
    ...state(kept.rows),
    line: lineOf(listing, 'table = next'),
    what: 'The new array becomes the table',
    why: ', and the old one is thrown away.',
    variables: { ...sizes, rows: size.rows, cols: size.cols },
  }));
  return recorder.finish([listing], result);
}

const MAKE_BORDER = java(`
void makeBorder() {
  Arrays.fill(table[0], 2);
  Arrays.fill(table[rows - 1], 2);
  for (int row = 1; row < rows - 1; row++) {
    table[row][0] = 2;
    table[row][cols - 1] = 2;
  }
}`);

export function traceBorder(board: Board): Trace {
  const { rows, cols } = board;
  const recorder = new Recorder(board);
  const written: Area[] = [];
  const after = (count: number): Board => {
    const byRow = Array.from({ length: rows }, (): Area[] => []);
    for (const area of written.slice(0, count)) byRow[area.row].push(area);
    return boardWith(board, (at) => (byRow[at.row].some((area) => inArea(area, at)) ? 2 : cellAt(board, at)));
  };

  function record(line: number, what: string, why: string, area?: Area): void {
    if (area) reachArea(recorder, area);
    const count = area ? written.push(area) : written.length;
    const variables = { rows, cols, ...(area && count > 2 && { row: area.row }) };
    recorder.step(() => ({
      listing: MAKE_BORDER,
      line,
      area,
      what,
      why,
      variables,
      board: after(count),
      summary: describeSize(board),
    }));
  }
  const line = (text: string): number => lineOf(MAKE_BORDER, text);

  record(0, 'makeBorder starts', ': it overwrites the outer ring, and the size stays.');
  record(line('table[0]'), 'Row 0 is filled with 2', ', since all of the first row is border.', {
    col: 0,
    row: 0,
    rows: 1,
    cols,
  });
  record(
    line('table[rows - 1]'),
    `Row ${rows - 1} is filled with 2`,
    ', since all of the last row is border.',
    { col: 0, row: rows - 1, rows: 1, cols },
  );
  for (let row = 1; row < rows - 1; row++) {
    record(line('[row][0]'), `Row ${row} gets a 2 in column 0`, ', its left end.', {
      col: 0,
      row,
      rows: 1,
      cols: 1,
    });
    record(line('[row][cols - 1]'), `Row ${row} gets a 2 in column ${cols - 1}`, ', its right end.', {
      col: cols - 1,
      row,
      rows: 1,
      cols: 1,
    });
  }
  const result = after(written.length);
  recorder.print(wholeText(printRaw(result)));
  record(MAKE_BORDER.length - 1, 'The border is complete', ', and the cells inside it are as they were.');
  return recorder.finish([MAKE_BORDER], result);
}
