import { MAX_SIDE, quote } from '../engine/board.ts';
import type { Position, Size } from '../engine/geometry.ts';

// Readers for numbers that people type. Each error names the field, what it takes and what it got.

const shown = (text: string): string => (text.trim() === '' ? 'empty' : quote(text.trim()));

export function readWhole(name: string, text: string, low: number, high: number): number {
  const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= low && value <= high) return value;
  throw new Error(`${name} must be a whole number from ${low} to ${high}, not ${shown(text)}.`);
}

export const readSide = (name: string, text: string): number => readWhole(name, text, 1, MAX_SIDE);

export function readTarget(text: string): number {
  if (/^[+-]?\d{1,15}$/.test(text.trim())) return Number(text);
  throw new Error(`The target must be a whole number of up to 15 digits, not ${shown(text)}.`);
}

/** Takes `0.4`, `0,4` and `40%`. */
export function readDensity(text: string): number {
  const [, digits, percent] = /^(\d+[.,]?\d*|[.,]\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = digits === undefined ? NaN : Number(digits.replace(',', '.') + (percent ? 'e-2' : ''));
  if (value <= 1) return value;
  throw new Error(`Density must be from 0 to 1, like 0.4 or 40%, not ${shown(text)}.`);
}

/** Takes `3,0`, `3 0` and `(3, 0)`. */
export function readPosition(text: string): Position {
  const match = /^\(?\s*(\d{1,9})\s*[,;\s]\s*(\d{1,9})\s*\)?$/.exec(text.trim());
  if (!match) throw new Error(`A cell is a column and a row, like 3,0, not ${shown(text)}.`);
  return { col: Number(match[1]), row: Number(match[2]) };
}

export const writeSize = ({ rows, cols }: Size): string => `${rows}x${cols}`;

export function readSize(text: string): Size {
  const sides = text.split('x');
  if (sides.length !== 2) throw new Error(`A size is rows x columns, like 5x8, not ${quote(text)}.`);
  return { rows: readSide('Rows', sides[0]), cols: readSide('Columns', sides[1]) };
}
