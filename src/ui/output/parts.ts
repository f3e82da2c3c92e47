import type { Position, Size } from '../../engine/geometry.ts';
import type { Printout } from '../../formats/printout.ts';
import type { Mark } from '../../store/marks.ts';

/** Some characters of a line that stand for a cell, or have a palette colour as their background. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly cell?: Position;
  readonly colour?: number;
}

/** How a line of text and the board point at each other. */
export interface LineLinks {
  /** In order, and not overlapping. */
  readonly spans: readonly Span[];
  /** The mark shown on the board while the pointer is on this line. */
  mark?(): Mark;
  /** Whether the whole line is highlighted while the pointer is on this cell. */
  covers?(at: Position): boolean;
}

export interface OutputPart {
  readonly printout: Printout;
  /** Left out while answers are hidden. */
  readonly isAnswer?: boolean;
  /** Stays in view however long the rest is. */
  readonly closing?: boolean;
  /** Prose wraps; a picture of the board scrolls. */
  readonly wraps?: boolean;
  /** Gives the part a copy button of its own. */
  readonly copyLabel?: string;
  linksOf?(line: number, text: string): LineLinks;
}

export const NO_LINKS: LineLinks = { spans: [] };

/**
 * Links for text that prints the board row by row. It has `above` lines of heading, each row starts after `indent`
 * characters, and each cell takes `width` characters.
 */
export function rowLinks(size: Size, { above = 0, indent = 0, width = 1 }): OutputPart['linksOf'] {
  return (line, text) => {
    const row = line - above;
    if (row < 0 || row >= size.rows) return NO_LINKS;
    const shown = Math.min(size.cols, Math.ceil((text.length - indent) / width));
    return {
      spans: Array.from({ length: shown }, (_, col) => {
        const start = indent + col * width;
        return { start, end: start + 1, cell: { col, row } };
      }),
      mark: () => ({
        kind: 'box',
        tone: 'ink',
        tinted: true,
        area: { col: 0, row, rows: 1, cols: size.cols },
      }),
    };
  };
}
