import { LINE_HEAD } from './limits.ts';
import type { PrintedLine } from './report.ts';

// Tells the talk around the answers from lines that may be answers themselves.

const ASKS =
  /\b(?:enter|input|type|choose|choice|select|option|press|please|how (?:many|big|large))\b|[?>]\s*$/i;
const ANSWER_WORDS =
  /\b(?:found|not|no|none|true|false|yes|is all|are all|matche[sd]|(?:is|are) (?:uniform|the same|equal))\b|n['’]t/i;
/** "Test 3", "Board #2", "1)". */
const NUMBERING =
  /\b(?:test|case|step|part|board|grid|table|maze|run|lab|homework|hw|seed) ?(?:board |case )?[#=]? ?\d+|^\W*\d+[.)] /gi;
const COLUMN_NUMBERS = /^(?:0 +)?1 +2 +3(?: +\d+)*$/;
const ANNOUNCES =
  /^\W*(?:after|before|\w+ing|test|new|original|initial|expand|shr[iau]nk|resiz|search|creat)|\b(?:homework|assignment|lab)\b/i;

export const asksForInput = (text: string): boolean => ASKS.test(text.slice(-LINE_HEAD));

/** A heading, a prompt, a rule, or what was typed under a prompt. */
export function isTalk({ text: whole }: PrintedLine, above?: PrintedLine): boolean {
  const text = whole.trim();
  if (text.length > LINE_HEAD) return false;
  if (COLUMN_NUMBERS.test(text)) return true;
  if (!/\p{L}/u.test(text) || /^[X_\s]+$/i.test(text))
    return (
      /^([-=*~#])\1+$/.test(text) ||
      (/^-?\d+(?:[ ,]+\d+){0,2}$/.test(text) && above !== undefined && asksForInput(above.text))
    );
  if (/(?:[:?]|\.\.\.|…)$|^([-=*#])\1.*\1\1$/.test(text)) return true;
  if (ANSWER_WORDS.test(text)) return false;
  const rest = text.replace(NUMBERING, '');
  return (
    !/\d/.test(rest) ||
    asksForInput(text) ||
    (ANNOUNCES.test(text) &&
      !/(?::|(?<!\b(?:n|rows|cols|columns|target) ?)=|->|\b(?:is|has|at|gives|returned|returns)\b)\W*\d/.test(
        rest,
      ))
  );
}
