import { linesOf } from '../formats/read/lines.ts';
import { LINE_HEAD, MOST_LINES } from './limits.ts';
import type { PrintedLine } from './report.ts';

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
export function readTranscript(raw: string): PrintedLine[] {
  const text = raw
    .replace(/^\uFEFF/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(COLOUR_CODE, '');
  const printed: PrintedLine[] = [];
  for (const { text: whole, line } of linesOf(text)) {
    if (whole.trim() === '' || PROMPT.test(whole.slice(0, LINE_HEAD))) continue;
    const own = whole.slice(0, -LINE_HEAD) + whole.slice(-LINE_HEAD).replace(PROMPT_AFTER, '');
    const parts = MAY_HOLD_ANOTHER.test(own.trimStart().slice(1))
      ? own.split(NEW_STATEMENT).filter((part) => part.trim() !== '')
      : [own];
    for (const part of parts) printed.push({ line, text: part, sharesLine: parts.length > 1 });
    if (printed.length > MOST_LINES)
      throw new Error('This output has more than the limit of 1,000,000 lines.');
  }
  return printed;
}
