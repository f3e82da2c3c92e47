/** A row as it was written, before anyone decides which symbols are occupied. */
export interface Row {
  /** One character a cell. A longer symbol has a stand-in from `Symbols`, and an empty field is a space. */
  readonly cells: string;
  readonly line: number;
}

export const BLANK = ' ';
const FIRST_STAND_IN = 0xe000;

const NUMBER = /^-?\d{1,4}(?:\.0*)?(?:e[+-]?0+)?$/i;

/** How a field is written as a symbol, or null if it cannot be a cell. Letter case does not count. */
export function symbolOf(field: string): string | null {
  if (field.length <= 1) return field >= 'a' && field <= 'z' ? field.toUpperCase() : field.trim();
  if (/^(?:true|false)$/i.test(field)) return field.toLowerCase();
  if (NUMBER.test(field)) return /^0\d/.test(field) ? null : String(Number(field));
  return field.length === 2 && [...field].length === 1 ? field : null;
}

/** Gives each longer symbol, such as `true` or `-1`, a private-use character, so that a row is one character a cell. */
export class Symbols {
  readonly #long: string[] = [];
  readonly #cells = new Map<string, string>();

  /** A field's one character in a Row, or null if it cannot be a cell. */
  cellOf(field: string): string | null {
    const known = this.#cells.get(field);
    if (known !== undefined) return known;
    const symbol = symbolOf(field);
    if (symbol === null) return null;
    if (symbol.length > 1 && !this.#long.includes(symbol)) {
      // So many different values are a table of data, not a board.
      if (this.#long.length === 256) return null;
      this.#long.push(symbol);
    }
    const cell =
      symbol.length > 1 ? String.fromCharCode(FIRST_STAND_IN + this.#long.indexOf(symbol)) : symbol || BLANK;
    this.#cells.set(field, cell);
    return cell;
  }

  /** For a row with nothing between its cells. */
  cellsOf(text: string): string {
    return text
      .replace(/[a-z]+/g, (letters) => letters.toUpperCase())
      .replace(/[\u{10000}-\u{10FFFF}]/gu, (char) => this.cellOf(char) ?? '?');
  }

  nameOf(cell: string): string {
    return this.#long[cell.charCodeAt(0) - FIRST_STAND_IN] ?? cell.trim();
  }
}

/** The different characters of some rows, in order of appearance. */
export function alphabetOf(rows: readonly Row[]): Set<string> {
  const found = new Set<string>();
  const seen = new Uint8Array(128);
  for (const { cells } of rows) {
    for (let index = 0; index < cells.length; index++) {
      const code = cells.charCodeAt(index);
      if (code < 128 && seen[code]) continue;
      if (code < 128) seen[code] = 1;
      found.add(cells[index]);
    }
  }
  return found;
}

const USUALLY_EMPTY = ['', '_', '.', '0', 'false', '-', '·', '~', '□', '⬜'];
const USUALLY_OCCUPIED = ['X', 'true', '#', '@', '*', '1', '█', '■', '⬛', 'T', 'Y', 'L', 'O'];

export const isUsual = (symbol: string): boolean =>
  USUALLY_EMPTY.includes(symbol) || USUALLY_OCCUPIED.includes(symbol) || symbol === '2';

/** A 2 means a border cell, unless the text also has larger numbers. */
export const twoIsBorder = (symbols: readonly string[]): boolean =>
  !symbols.some((symbol) => Number(symbol) > 2);

/** The symbols that are not among `these`. A border is left out, so that Swap symbols does not make it occupied. */
export const otherSymbols = (symbols: readonly string[], these: readonly string[]): string[] =>
  symbols.filter((symbol) => !these.includes(symbol) && !(symbol === '2' && twoIsBorder(symbols)));

export function guessOccupied(symbols: readonly string[]): string[] {
  const others = otherSymbols(symbols, USUALLY_EMPTY);
  // Boards of one file may each use their own pair of symbols.
  const certain = others.filter((symbol) => ['X', '1', 'true'].includes(symbol));
  if (certain.length === others.length || others.every((symbol) => Number(symbol) > 0)) return others;
  return [USUALLY_OCCUPIED.find((symbol) => others.includes(symbol)) ?? others[0]];
}

/** Whether the symbols leave no doubt about which is occupied. */
export const speakForThemselves = (symbols: readonly string[]): boolean =>
  [
    ['X', '_'],
    ['0', '1', '2'],
    ['true', 'false'],
  ].some((family) => symbols.every((symbol) => family.includes(symbol)));
