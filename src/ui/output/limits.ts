import type { Limits } from '../../formats/printout.ts';
import type { OutputPart } from './parts.ts';

// How much of each part of the text the panel shows.

/** Up to this many rows and columns, the board is shown whole, and the panel scrolls. */
export const WHOLE_UP_TO = 64;
export const GENEROUS: Limits = { lines: 100, width: 4000 };

const LEAST: Limits = { lines: 5, width: 30 };
/** Each press of Show more goes on to the next. More than the last would stall the page. */
const MORE_LINES = [100, 400, 1600];
const AVERAGE_WIDTH = 1000;
/** Wider than any row of a board. */
const WIDEST = 10_000;

/** Shares the room, so that every part is in view at once. A short part leaves what it does not need to the others. */
export function fitted(parts: readonly OutputPart[], room: Limits): Limits {
  const width = Math.max(LEAST.width, room.width - 1);
  const linesOf = ({ printout }: OutputPart): number => Math.ceil(printout.estimateLength() / width);
  let free = parts.reduce((lines, part) => lines - (part.closing ? linesOf(part) : 0), room.lines);
  const counts = parts.flatMap((part) => (part.closing ? [] : part.printout.lineCount)).sort((a, b) => a - b);
  let lines = 0;
  for (const [index, count] of counts.entries()) {
    // One line of each share is for the note on what is left out.
    lines = Math.floor(free / (counts.length - index)) - 1;
    if (count > lines) break;
    free -= count > 0 ? count + 1 : 0;
  }
  return { lines: Math.max(LEAST.lines, lines), width };
}

/** The limits that Show more goes on to, or null if there are none that would show more. */
export function nextLimits(now: Limits, lineCount: number, cut: boolean): Limits | null {
  const steps = MORE_LINES.map((lines) => ({
    lines,
    width: Math.min(WIDEST, Math.floor((lines * AVERAGE_WIDTH) / Math.min(lines, lineCount))),
  }));
  const showsMore = ({ lines, width }: Limits): boolean =>
    (lineCount > now.lines && lines > now.lines) || (cut && lines >= now.lines && width > now.width);
  return steps.find(showsMore) ?? null;
}
