import type { Work } from '../engine/work.ts';
import { linesOf } from '../text/read/clean.ts';
import type { CauseId } from './causes.ts';
import { HEAD, MOST_LINES } from './limits.ts';
import type { Fault, Printed } from './report.ts';

const PROMPT =
  /^\s*(?:\(\w+\) )?(?:\[?[\w.-]+@[\w.-]+|PS [A-Z/]|[A-Z]:\\|"?(?:[A-Z]:\\|\/)\S.*\bjava|[$%>#](?: *$| (?:javac?|mvn|gradle|make|cd|ls|cat|clear|Task)\b| \.\/)|[❯➜]|(?:~\S*|\S+-[\d.]+) ?[$%#]|javac? |Process finished|-+jGRASP|BUILD SUCCESS|run:$)/;
/** A prompt that follows output which lacks its last newline. */
const PROMPT_AFTER = /(?<=[\d)}|+])(?:[a-z][\w.-]{0,40}@[\w.-]+.*[$%#] ?|(?:PS )?[A-Z]:\\.*> ?|[$%] ?)$/i;
/** Where a forgotten newline would have been. */
const NEW_STATEMENT = new RegExp(
  [
    /(?=group ?\d+ ?:|number of groups)(?<=[\d)}\]] {0,3})/,
    /(?=(?:row|col)\[\d+\]:|diagonal-)(?<=\d {0,3})/,
    /(?=last\b)(?<=first.{0,60}\d[).,;]{0,2} {0,3})/,
    /(?=Exception in thread)(?<=\S ?)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
/** Far quicker than the split on a line of megabytes. */
const MAY_HOLD_ANOTHER = /group|row|col|diagonal|last|exception/i;
const COLOUR_CODE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;?]{0,20}[A-Za-z]`, 'g');

/** The lines that the program printed: no blank ones, and no shell prompts. */
export function* readingTranscript(raw: string): Work<Printed[]> {
  const text = raw
    .replace(/^\uFEFF/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(COLOUR_CODE, '');
  const printed: Printed[] = [];
  for (const { text: whole, line, end } of linesOf(text)) {
    if (line % 2048 === 0 || whole.length > 2048) yield end / text.length;
    if (whole.trim() === '' || PROMPT.test(whole.slice(0, HEAD))) continue;
    const own = whole.slice(0, -HEAD) + whole.slice(-HEAD).replace(PROMPT_AFTER, '');
    const parts = MAY_HOLD_ANOTHER.test(own.trimStart().slice(1))
      ? own.split(NEW_STATEMENT).filter((part) => part.trim() !== '')
      : [own];
    for (const part of parts) printed.push({ line, text: part, sharesLine: parts.length > 1 });
    if (printed.length > MOST_LINES)
      throw new Error('This output has more than the limit of 1,000,000 lines.');
  }
  return printed;
}

const THROWN =
  /^\s*(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)*([A-Z]\w*(?:Exception|Error))\b(?::\s*(.*))?/;
const FRAME = /^\s*(?:at [\w$./<>]+\(([^)]*)\)|\.\.\. \d+ more)/;

export interface Crash {
  readonly lines: readonly Printed[];
  readonly fault: Fault;
  readonly cause?: CauseId;
  /** The index that Java's message names as out of bounds. */
  readonly index?: number;
}

export const isCrashLine = ({ text }: Printed): boolean =>
  THROWN.test(text.slice(0, HEAD)) || FRAME.test(text.slice(0, HEAD));

export function readCrash(lines: readonly Printed[]): Crash {
  const heads = lines.map(({ text }) => text.slice(0, HEAD));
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
    cause: name === 'StackOverflowError' ? 'stack-overflow' : outOfBounds ? 'index-out-of-bounds' : undefined,
    index: outOfBounds ? Number(/-?\d+/.exec(detail)?.[0]) : undefined,
  };
}
