import { rowOf, type Board } from '../engine/board.ts';

/** Text that is generated as it is read, because a large board's text can be hundreds of megabytes. */
export interface Printout {
  readonly lineCount: number;
  /** About how many characters in all, for a progress bar. */
  estimateLength(): number;
  /**
   * The text in order. A piece holds at most one newline, at its end. A line may stop short once it is longer
   * than `maxWidth`.
   */
  pieces(maxWidth: number): Iterable<string>;
}

/** `lineAt` gives a line without its newline. */
export function printoutOf(lineCount: number, lineAt: (index: number, maxWidth: number) => string): Printout {
  return {
    lineCount,
    estimateLength: () => (lineCount === 0 ? 0 : lineCount * (lineAt(lineCount >> 1, Infinity).length + 1)),
    *pieces(maxWidth) {
      for (let index = 0; index < lineCount; index++) yield `${lineAt(index, maxWidth)}\n`;
    },
  };
}

export const printLine = (line: string): Printout => printoutOf(1, () => line);

export function wholeText(...printouts: Printout[]): string {
  return printouts.map((printout) => [...printout.pieces(Infinity)].join('')).join('');
}

/** Each line without its newline, for a printout whose pieces are whole lines. */
export const linesOfPrintout = (printout: Printout): string[] =>
  Array.from(printout.pieces(Infinity), (piece) => piece.slice(0, -1));

/** One row, each cell written as `symbols[value]`. The symbols are ASCII and of equal length. */
export function spellRow(board: Board, row: number, symbols: readonly string[], maxWidth = Infinity): string {
  const width = symbols[0].length;
  const cells = rowOf(board, row).subarray(0, Math.min(board.cols, maxWidth + 1));
  const codes = new Array<number>(cells.length * width);
  for (let offset = 0; offset < width; offset++) {
    const codeOf = symbols.map((symbol) => symbol.charCodeAt(offset));
    for (let col = 0; col < cells.length; col++) codes[col * width + offset] = codeOf[cells[col]];
  }
  return String.fromCharCode(...codes);
}

export const printDigits = (board: Board): Printout =>
  printoutOf(board.rows, (row, maxWidth) => spellRow(board, row, ['0', '1', '2'], maxWidth));

export interface Limits {
  readonly lines: number;
  readonly width: number;
}

/** The first lines of a printout, without their newlines. */
export function firstLines(printout: Printout, { lines, width }: Limits): { text: string; cut: boolean }[] {
  const found = [];
  let text = '';
  for (const piece of printout.pieces(width)) {
    text += piece;
    if (!piece.endsWith('\n')) continue;
    found.push({ text: text.slice(0, Math.min(width, text.length - 1)), cut: text.length - 1 > width });
    if (found.length === lines) break;
    text = '';
  }
  return found;
}
