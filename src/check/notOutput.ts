import { LINE_HEAD } from './limits.ts';
import type { PrintedLine } from './report.ts';

// Texts that students paste in place of their program's output.

const COMPILER_ERROR =
  /([\w$]+\.java):(\d+): error: (.*)|Unresolved compilation problem|^\s*java: (?:cannot find symbol|.* expected)/;
const NOT_STARTED = /Could not find or load main class|[Mm]ain method not found|can't find main/;
const JAVA_LINE =
  /^\s*(?:(?:public|private|protected|static|import|package|class|return|for|while|if|int|boolean)\b.*[;{)]|.*System\.out\.print.*|[{}])\s*$/;

const LINES_LOOKED_AT = 400;

/** Why a text is no output at all, if it is not. */
export function whyNotOutput(lines: readonly PrintedLine[]): string | undefined {
  const heads = lines.slice(0, LINES_LOOKED_AT).map(({ text }) => text.slice(0, LINE_HEAD));
  const error = heads.map((head) => COMPILER_ERROR.exec(head)).find(Boolean);
  if (error) {
    const [, file, line, message] = error;
    const first = file
      ? ` Start with the first error, on line ${line} of ${file}: ${message.trim().replace(/\.$/, '')}.`
      : '';
    return `Your program does not compile, so it did not run.${first}`;
  }
  if (heads.some((head) => NOT_STARTED.test(head)))
    return 'Java found no main method to start, so the program did not run. Check the class name that you gave it, and the folder that you are in.';
  const code = heads.filter((head) => JAVA_LINE.test(head)).length;
  if (code >= 2 && code * 4 >= heads.length)
    return 'This is Java source, not what it printed. Run the program, and paste its output here.';
}
