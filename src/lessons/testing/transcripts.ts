import { GROUP_RUNS, TABLE_PRETTY, TABLE_RAW } from '../../testing/samples.ts';

export const [SAMPLE] = GROUP_RUNS;
export const SEARCHES = 'First 1 found at row 0, column 0\nLast 1 found at row 4, column 4\n';
export const TABLE = TABLE_RAW + TABLE_PRETTY + SEARCHES;

/** The text from `start` on. */
export const from = (text: string, start: string): string => text.slice(text.indexOf(start));
