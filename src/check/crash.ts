import { INDEX_OUT_OF_BOUNDS, STACK_OVERFLOW, type Cause } from './causes.ts';
import { LINE_HEAD } from './limits.ts';
import type { Fault, PrintedLine } from './report.ts';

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

export function readCrash(lines: readonly PrintedLine[]): Crash {
  const heads = lines.map(({ text }) => text.slice(0, LINE_HEAD));
  const [, name = '', detail = ''] = THROWN.exec(heads.find((head) => THROWN.test(head)) ?? '') ?? [];
  const place = FRAME.exec(
    heads.find((head) => FRAME.test(head) && !/at (?:java|jdk|sun)\./.test(head)) ?? '',
  )?.[1];
  const outOfBounds = name.includes('IndexOutOfBounds');
  return {
    lines,
    fault: {
      headline: 'the program crashed',
      sentence: `Your program stopped with ${name || 'an exception'}${detail && ` (${detail.trim()})`}${place ? ` at ${place}` : ''}.`,
    },
    cause: name === 'StackOverflowError' ? STACK_OVERFLOW : outOfBounds ? INDEX_OUT_OF_BOUNDS : undefined,
    exception: name,
    message: detail.trim() || undefined,
  };
}
