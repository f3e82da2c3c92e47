import { checkSize, emptyBoard, toArrays, type Board } from '../engine/board.ts';
import type { Size } from '../engine/geometry.ts';
import { freshSeed, randomBoard } from '../engine/random.ts';
import { makeBorder, resizeBy, search, type SearchEnd } from '../engine/table.ts';
import { wholeText } from '../formats/printout.ts';
import { printPretty, printRaw, searchMessage } from '../lessons/table/print.ts';
import { toBoard, type Grid } from './grid.ts';

type SearchResult =
  { found: true; row: number; col: number; message: string } | { found: false; message: string };

function zeros(size: Size): Board {
  checkSize(size);
  return emptyBoard(size);
}

/** The class of the Table assignment. Cells are row, column, counted from 0. A call that throws changes nothing. */
export class Table {
  #board: Board;

  /** A table of zeros; square if only one side is given. */
  constructor(rows: number, cols: number = rows) {
    this.#board = zeros({ rows, cols });
  }

  static from(grid: Grid): Table {
    const table = new Table(1);
    table.#board = toBoard(grid);
    return table;
  }

  init(rows: number, cols: number): void {
    this.#board = zeros({ rows, cols });
  }

  /** Makes each cell 1 with probability `p`, else 0. A seed gives the same table in every release. */
  randomize(p: number, seed: number = freshSeed()): void {
    this.#board = randomBoard(this.#board, p, seed);
  }

  expand(rows: number, cols: number): void {
    this.#board = resizeBy('expand', this.#board, { rows, cols });
  }

  shrink(rows: number, cols: number): void {
    this.#board = resizeBy('shrink', this.#board, { rows, cols });
  }

  makeBorder(): void {
    this.#board = makeBorder(this.#board);
  }

  searchFirst(target: number): SearchResult {
    return this.#search('first', target);
  }

  searchLast(target: number): SearchResult {
    return this.#search('last', target);
  }

  rawOutput(): string {
    return wholeText(printRaw(this.#board));
  }

  prettyOutput(): string {
    return wholeText(printPretty(this.#board));
  }

  toArray(): number[][] {
    return toArrays(this.#board);
  }

  #search(end: SearchEnd, target: number): SearchResult {
    const hit = search(this.#board, end, target);
    const message = searchMessage(end, target, hit);
    return hit ? { found: true, row: hit.row, col: hit.col, message } : { found: false, message };
  }
}
