import { looksBinary } from './binary.ts';
import { ACCEPTED, MAX_INPUT, tooLong } from './limits.ts';

const SAMPLE_LENGTH = 4096;

/** Undoes what saving, mailing and word processors do to text, and refuses what is not text. */
export function cleanText(raw: string): string {
  if (raw.length > MAX_INPUT) throw tooLong();
  const start = raw.slice(0, SAMPLE_LENGTH);
  // UTF-16 that was decoded as something else has a NUL beside each character.
  const isUtf16 = /^(?:\uFFFD\uFFFD|\xFF\xFE|\xFE\xFF)?\0?(?:[^\0]\0)+[^\0]?$/.test(start);
  const text = isUtf16 ? raw.replace(/^(?:\uFFFD\uFFFD|\xFF\xFE|\xFE\xFF)|\0/g, '') : raw;
  if (looksBinary(text)) {
    throw new Error(`This is not text; it may be a picture or a workbook. ${ACCEPTED}`);
  }
  return text
    .replace(/\r\r?\n?|[\f\v\u0085\u2028\u2029]/g, (end) => (end === '\r\r' ? '\n\n' : '\n'))
    .replace(/^\xEF\xBB\xBF|[\uFEFF\u200B\u200E\u200F\u2060]|\uFE0F/g, '')
    .replaceAll('\x1a', '')
    .replace(/[\xA0\u2000-\u200A\u202F\u3000]/g, ' ')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
}

/** Each line with its number, without holding them all at once. */
export function* linesOf(text: string, firstLine = 1): Generator<{ text: string; line: number }> {
  for (let start = 0, line = firstLine; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { text: text.slice(start, end), line };
    start = end + 1;
  }
}

/** `line 3`, or `lines 1, 4–6 and 9`. The numbers ascend. */
export function nameLines(lines: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last && line <= last[1] + 1) last[1] = line;
    else ranges.push([line, line]);
  }
  const names = ranges.slice(0, 12).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`));
  const ending = ranges.length > names.length ? `others up to ${lines.at(-1)}` : names.pop();
  return `${lines[0] === lines.at(-1) ? 'line' : 'lines'} ${names.length > 0 ? `${names.join(', ')} and ` : ''}${ending}`;
}
