import { listed } from '../formats/words.ts';
import { INDEX_OUT_OF_BOUNDS, STACK_OVERFLOW, type Cause } from './causes.ts';
import { LINE_HEAD } from './limits.ts';
import { numbersOf, type Fault, type PrintedLine } from './report.ts';

const THROWN =
  /^\s*(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)*([A-Z]\w*(?:Exception|Error))\b(?::\s*(.*))?/;
const FRAME = /^\s*(?:at [\w$./<>]+\(([^)]*)\)|\.\.\. \d+ more)/;

export interface Crash {
  readonly lines: readonly PrintedLine[];
  readonly fault: Fault;
  readonly cause?: Cause;
  readonly exception: string;
  readonly message?: string;
}

export const isCrashLine = ({ text }: PrintedLine): boolean =>
  THROWN.test(text.slice(0, LINE_HEAD)) || FRAME.test(text.slice(0, LINE_HEAD));

/** Where a trace points: at the lines that repeat if there are any, and else at the first of the user's own. */
function placeIn(heads: readonly string[]): string {
  const own = heads.flatMap((head) =>
    /at (?:java|jdk|sun)\./.test(head) ? [] : (FRAME.exec(head)?.[1] ?? []),
  );
  const counts = new Map<string, number>();
  for (const place of own) counts.set(place, (counts.get(place) ?? 0) + 1);
  const repeating = [...counts.keys()].filter((place) => (counts.get(place) ?? 0) > 1).slice(0, 4);
  const overflowed = heads.some((head) => head.includes('StackOverflowError'));
  if (overflowed && repeating.length > 0) return `. The calls at ${listed(repeating)} repeat over and over`;
  return own.length > 0 ? ` at ${own[0]}` : '';
}

const NULL_ADVICE =
  ' Something used there is null: look for an array or object that is declared, but never made with new.';

export function readCrash(lines: readonly PrintedLine[]): Crash {
  const heads = lines.map(({ text }) => text.slice(0, LINE_HEAD));
  const [, exception = '', detail = ''] = THROWN.exec(heads.find((head) => THROWN.test(head)) ?? '') ?? [];
  const message = detail.trim() || undefined;
  const advice = exception === 'NullPointerException' ? NULL_ADVICE : '';
  return {
    lines,
    exception,
    message,
    fault: {
      headline: 'the program crashed',
      sentence: `Your program stopped with ${exception || 'an exception'}${message ? ` (${message})` : ''}${placeIn(heads)}.${advice}`,
      lines: numbersOf(lines),
    },
    cause:
      exception === 'StackOverflowError'
        ? STACK_OVERFLOW
        : exception.includes('IndexOutOfBounds')
          ? INDEX_OUT_OF_BOUNDS
          : undefined,
  };
}
