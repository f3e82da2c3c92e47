/** A stretch of lines, as its first and last. */
export type Stretch = readonly [number, number];

const NEWLINE = 10;

/** Each line that is not empty, with its number, without holding them all at once. */
export function* linesOf(text: string, firstLine = 1): Generator<{ text: string; line: number }> {
  for (let start = 0, line = firstLine; start < text.length; start++, line++) {
    if (text.charCodeAt(start) === NEWLINE) continue;
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { text: text.slice(start, end), line };
    start = end;
  }
}

/** Gives the line of an index in `text`. It counts on from the index before, so ask in ascending order. */
export function lineCounter(text: string): (index: number) => number {
  let [counted, line] = [0, 1];
  return (index) => {
    for (; counted < index; counted++) if (text.charCodeAt(counted) === NEWLINE) line++;
    return line;
  };
}

/** Tells whether a line is in any of the stretches. Ask in ascending order. */
export function within(stretches: readonly Stretch[]): (line: number) => boolean {
  const sorted = stretches.toSorted((a, b) => a[0] - b[0]);
  let [next, upTo] = [0, 0];
  return (line) => {
    while (next < sorted.length && sorted[next][0] <= line) upTo = Math.max(upTo, sorted[next++][1]);
    return line <= upTo;
  };
}

/** The text with these lines left empty. */
export function withoutLines(text: string, stretches: readonly Stretch[]): string {
  if (stretches.length === 0) return text;
  const parts: string[] = [];
  let [index, line] = [0, 1];
  function passTo(wanted: number): void {
    for (; line < wanted && index < text.length; line++) index = text.indexOf('\n', index) + 1 || text.length;
  }
  for (const [first, last] of stretches.toSorted((a, b) => a[0] - b[0])) {
    const start = index;
    passTo(first);
    parts.push(text.slice(start, index), '\n'.repeat(Math.max(0, last + 1 - line)));
    passTo(last + 1);
  }
  return [...parts, text.slice(index)].join('');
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
