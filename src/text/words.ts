import type { Position, Size } from '../engine/geometry.ts';

const NUMBERS = new Intl.NumberFormat('en-US');

export const formatNumber = (value: number): string => NUMBERS.format(value);

/** `1 group`, `1,242 groups`. */
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const describeSize = ({ rows, cols }: Size): string =>
  `${rows} row${rows === 1 ? '' : 's'} × ${cols} column${cols === 1 ? '' : 's'}`;

/** As the Groups assignment writes a cell: `(col,row)`. */
export const coordinate = ({ col, row }: Position): string => `(${col},${row})`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
