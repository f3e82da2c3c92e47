import type { Position, Size } from '../engine/geometry.ts';
import { directionsOf } from '../engine/neighbours.ts';

const NUMBERS = new Intl.NumberFormat('en-US');

export const formatNumber = (value: number): string => NUMBERS.format(value);

/** `1 group`, `1,242 groups`. */
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const describeSize = ({ rows, cols }: Size): string =>
  `${rows} row${rows === 1 ? '' : 's'} × ${cols} column${cols === 1 ? '' : 's'}`;

/** As the Groups assignment writes a cell: `(col,row)`. */
export const coordinate = ({ col, row }: Position): string => `(${col},${row})`;

/** As the Table assignment names a cell. */
export const rowAndColumn = ({ row, col }: Position): string => `row ${row}, column ${col}`;

/** `up, right, down, left`. */
export const describeOrder = (order: string): string =>
  directionsOf(4, order)
    .map(({ name }) => name)
    .join(', ');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const ANSWERS_HIDDEN = 'Answers hidden';

const ORDINALS = new Intl.PluralRules('en-US', { type: 'ordinal' });
const ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** `1st`, `12th`, `22nd`. */
export const ordinal = (count: number): string => count + (ENDINGS[ORDINALS.select(count)] ?? 'th');

export const UNCHANGED = 'Your board is unchanged.';

export const couldNotLoad = (name: string): string =>
  `${name} could not be loaded. ${UNCHANGED} Check the connection, then reload the page.`;

/** `a, b and c`. */
export const listed = (parts: readonly string[]): string =>
  parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
