import { nearRowOf, type NearRow } from './badFields.ts';
import { unquoted } from './found.ts';
import { LONGEST_ROW, tooWide } from './limits.ts';
import type { Row, Symbols } from './symbols.ts';

/** A line that could be a row. Whether it is one depends on the lines around it. */
export interface RowLine extends Row {
  readonly separator: string;
  /** Present if it could be a size or a count: one or two whole numbers. */
  readonly numbers?: readonly number[];
  /** Present if it is three whole numbers, which may be a size and one more. */
  readonly triple?: readonly number[];
  /** It looks like a word, so it is either a title or a row in a grid of letters. */
  readonly wordy?: boolean;
  /** It had a row number in front. */
  readonly numbered?: boolean;
  /** The line with its spaces kept, if it could be part of a maze drawn with one symbol and spaces. */
  readonly drawn?: string;
  /** It was inside the `+---+` frame of the Table lesson's pretty output. */
  readonly framed?: boolean;
  /** It is the first row under a header like `Row,A,B,C`, so its first cell may be a row number. */
  readonly underCorner?: boolean;
}

export interface OtherLine {
  readonly line: number;
  /** A comment does not end the board it stands in; text does. */
  readonly kind: 'comment' | 'text';
  readonly nearRow?: NearRow;
  /** It is a header like `Row,A,B,C` or `V1 V2 V3`, under which the rows may be numbered. */
  readonly hasCorner?: boolean;
}

/** A comment line, or a `+---+---+` line between a table's rows. */
const COMMENT = /^(?:\/\/|\/\*|\*\/$|#+ ?[a-z]{2}.* \S|# [a-z]{2}|[+|]? ?:?-{3,}:? ?[+|])/i;
const TRAILING_COMMENT = /\s(?:\/\/|\/\*|[#%] ?[a-z]{2}).*$/i;
const ROW_NUMBER = /^(?:row )?\d{1,4}(?: ?: *(?=\S)| +(?=[X_.#]{2,}$))/i;
/** What spreadsheets call a column of row numbers. */
const CORNER = /^["']?(?:rows?|id|index|r\W+c|y\W+x)\b/i;
/** A maze drawn with one symbol and spaces. */
const DRAWN = /^(?:[# ]+|[X ]+|[* ]+|[█ ]+|#(?:[# .*]|\b[A-Z]\b)+#)$/i;
const PRETTY_CELLS: Record<string, string> = { ' ': '0', '*': '1', '.': '2' };

function isWordy(text: string): boolean {
  const letters = text.slice(0, 80).toLowerCase().match(/\p{L}/gu) ?? [];
  return new Set(letters).size >= 3 && letters.length * 2 >= Math.min(80, text.length);
}

function numbersIn(text: string): number[] | undefined {
  const match = text.length < 16 && /^(0|[1-9]\d{0,3})(?:(?:\s*[x×,;]\s*|\s+)(0|[1-9]\d{0,3}))?$/.exec(text);
  return match ? match.slice(1).filter(Boolean).map(Number) : undefined;
}

function fieldsOf(text: string, separator: string): string[] {
  if (separator === ' ') return text.split(/ +/);
  // Outer pipes are a table's frame, not empty cells.
  const inner = separator === '|' ? text.replace(/^\||\|$/g, '') : text;
  return inner.split(separator).map((field) => field.trim());
}

/** Whether a header leaves room for row numbers. R and pandas print no name above them. */
function hasCorner([first, ...names]: readonly string[], separator: string): boolean {
  const areNames = names.every((name) => /^["']?[a-z][a-z_. ]*\d+["']?$/i.test(name));
  if (separator === ' ') return areNames && /^[a-z][a-z_.]*[01]$/i.test(first);
  return CORNER.test(first) || (unquoted(first) === '' && areNames);
}

function separated(text: string, separator: string, line: number, symbols: Symbols): RowLine | OtherLine {
  const fields = fieldsOf(text, separator);
  const cells = fields.map((field) => symbols.cellOf(field) ?? symbols.cellOf(unquoted(field)));
  if (!cells.includes(null)) return { line, separator, cells: cells.join('') };
  const filled = fields.filter(Boolean);
  // One field of characters, as from a spreadsheet's single column or between two pipes.
  if (filled.length === 1 && separator !== ' ') return readLine(filled[0], line, symbols);
  if (DRAWN.test(text)) return { line, separator: '', cells: symbols.cellsOf(text) };
  if (hasCorner(fields, separator)) return { line, kind: 'text', hasCorner: true };
  return { line, kind: 'text', nearRow: nearRowOf(fields, separator, line) };
}

/** Classifies one line without looking at its neighbours. Callers pass no blank lines, except those with tabs. */
export function readLine(raw: string, line: number, symbols: Symbols): RowLine | OtherLine {
  const trimmed = raw.trim();
  // Tabs at the ends may be cells, so there they count towards the length.
  if ((raw.includes('\t') ? raw : trimmed).length > LONGEST_ROW) {
    if ('cells' in readLine(trimmed.slice(0, 200).replace(/[\s,;|][^\s,;|]*$/, ''), line, symbols))
      throw tooWide(line);
    return { line, kind: 'text' };
  }
  if (trimmed.startsWith('```')) return { line, kind: 'text' };
  if (COMMENT.test(trimmed.slice(0, 100))) return { line, kind: 'comment' };
  const uncommented = trimmed.replace(TRAILING_COMMENT, '').trimEnd();
  const numbered = ROW_NUMBER.test(uncommented);
  const text = numbered ? uncommented.replace(ROW_NUMBER, '') : uncommented;
  const numbers = numbered ? undefined : numbersIn(text);
  const separator = ['\t', ';', ',', '|', ' '].find((candidate) => text.includes(candidate));
  // Tabs around a lone cell are empty cells; around anything else they are indentation.
  const tabbed =
    separator === '\t' ||
    (raw.includes('\t') && (text === '' || symbols.cellOf(text) !== null) && !/^\d\d/.test(text));
  if (tabbed) return { ...separated(text === trimmed ? raw : text, '\t', line, symbols), numbers };
  const drawn = DRAWN.test(text) && text === trimmed ? raw.trimEnd().toUpperCase() : undefined;
  if (separator)
    return {
      ...separated(text, separator, line, symbols),
      numbers,
      numbered,
      drawn,
      triple: /^\d+ \d+ \d+$/.test(text) ? text.split(' ').map(Number) : undefined,
    };
  const bare = unquoted(text);
  const cells = /^(?:true|false|\d\.0*)$/i.test(bare) ? symbols.cellOf(bare) : null;
  return {
    line,
    separator: '',
    cells: cells ?? symbols.cellsOf(bare),
    numbers,
    numbered,
    drawn,
    wordy: cells === null && isWordy(bare),
  };
}

/** The `|---|:-:|` line under a Markdown table's header. A line like `|-|-|` is one only if it cannot be a row. */
export function isHeaderRule(text: string, header: RowLine | OtherLine, headerText: string): boolean {
  if (text.length > LONGEST_ROW || !headerText.includes('|') || !/^[-:| ]+$/.test(text)) return false;
  if (!text.includes('|') || !text.includes('-')) return false;
  return (
    /--|:-|-:/.test(text) ||
    !('cells' in header) ||
    header.cells.trim() === '' ||
    (!text.includes(' ') && headerText.includes(' '))
  );
}

export const isFrameEdge = (text: string): boolean => /^\+-+\+$/.test(text);

/** A row of `prettyOutput`, as digits. */
export function readFramed(text: string, line: number): RowLine | null {
  if (!/^\|[ *.]+\|$/.test(text) || text.length % 2 === 1) return null;
  if (text.length > LONGEST_ROW) throw tooWide(line);
  const cells = [];
  for (let index = 1; index < text.length - 1; index += 2) {
    if (text[index + 1] !== ' ') return null;
    cells.push(PRETTY_CELLS[text[index]]);
  }
  return { line, separator: '|', cells: cells.join(''), framed: true };
}
