import { notACell, unquoted, type Problem } from './found.ts';
import { symbolOf } from './symbols.ts';

// Lines that would be rows, but for a field that cannot be a cell.

/** What programs and spreadsheets write for a value that they lack. */
export const MISSING_VALUE = /^(?:-?nan|<?na>?|#?n\/a|null|none|nil|-?inf|missing|undefined|#[a-z/0]+[!?])$/i;

export const FRACTION = /^-?\d*\.\d+(?:e[+-]?\d+)?$/i;

export const isPlainCell = (field: string): boolean => /^(?:[012X_.#]|true|false)$/i.test(field);

const isCell = (field: string): boolean => symbolOf(unquoted(field)) !== null;

/** Names the first field that cannot be a cell, and its column if that is at an edge and may hold remarks. */
export function badFieldSentence(fields: readonly string[], line: number): string {
  const index = fields.findIndex((field) => !isCell(field));
  const field = fields[index];
  const sentence = notACell(line, field);
  if (MISSING_VALUE.test(field)) return `${sentence} Give each missing value as 0 or 1.`;
  const atEdge = index === 0 || !fields.slice(index + 1).some(isPlainCell);
  return atEdge && /\p{L}/u.test(field) && !FRACTION.test(field)
    ? `${sentence} If column ${index + 1} holds ${index === 0 ? 'labels' : 'remarks'}, remove it.`
    : sentence;
}

export interface NearRow extends Problem {
  /** Present if it is nearly a row only in a board of this width. */
  readonly cols?: number;
}

/** A row with nothing between its cells, and then a remark. */
export function withRemark(text: string, line: number): NearRow | undefined {
  const [, cells, remark] = /^([X_.#]{3,}|[012]{3,})[\s,;|]+(\S.*)/i.exec(text) ?? [];
  // `### Title` is a Markdown heading.
  if (!remark || /^#+$/.test(cells)) return;
  return {
    problem: `${notACell(line, remark)} If a column of remarks follows the rows, remove it.`,
    cols: cells.length,
  };
}

/** Undefined if the line is too unlike a row for its bad field to be an error: it may be a title. */
export function nearRowOf(fields: readonly string[], separator: string, line: number): NearRow | undefined {
  const filled = fields.filter((field) => unquoted(field) !== '');
  const start = filled.slice(0, 8).join(' ');
  if (/^\d+ [x×] \d+ [a-z]{3}/i.test(start)) return;
  const isMissing = (field: string): boolean => MISSING_VALUE.test(field);
  const good = filled.filter((field) => isCell(field) || isMissing(field) || FRACTION.test(field)).length;
  const startsWithWord = /[a-z]{3}/i.test(filled[0]) && !isMissing(filled[0]) && !isCell(filled[0]);
  const mostlyCells = good >= 2 && good >= filled.length * 0.65 && (good > 3 || !startsWithWord);
  const startsWithCells = /^(?:(?:[012] ){3}|(?:[X_] ){3})/i.test(start);
  const onlyCellCharacters = /^(?:[012\s]+|[X_\s]+)$/i.test(filled.join(''));
  if (mostlyCells || startsWithCells || onlyCellCharacters)
    return { problem: badFieldSentence(fields, line) };
  // Fields that line up with a row's, all but one of them cells or empty.
  if (separator !== ' ' && good === filled.length - 1 && (good >= 2 || isPlainCell(filled[0])))
    return { problem: badFieldSentence(fields, line), cols: fields.length };
  return withRemark(start, line);
}
