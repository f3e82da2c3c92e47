import { MISSING_VALUE } from './badFields.ts';
import { MAX_OTHER_LINES, tooManyOtherLines } from './limits.ts';
import { linesOf, within, type Stretch } from './lines.ts';
import { CELL_ASSIGNMENT } from './refusals.ts';
import { symbolOf } from './symbols.ts';

// The last guard against a misreading: whatever form was read, a line that was left out must not look like a row.

interface Look {
  readonly symbols: readonly string[];
  readonly cols: number;
}

/** How much of a line is enough to tell. */
const SAMPLE = 200;
const FAMILIES = [
  ['0', '1', '2'],
  ['X', '_'],
  ['true', 'false'],
];
/** The lessons' answers, which repeat rows that were read or name cells. */
const ANSWER = /^(?:(?:row|col)\[\d+\]|diagonal-\w+): *(\d)\1*$|^number of groups/i;
const COMMENTED_OUT_ROW = /^\s*(?:\/\/|[#%])\s*(?:[[{"]|c\()/;

/** Column numbers, such as `0 1 2 3` or `0123`. In a board with borders, `0 1 2` may be a row. */
function countsUp(fields: readonly string[], { symbols }: Look): boolean {
  const numbers = fields.filter((field) => /^\d+$/.test(field));
  const digits = numbers.length === 1 ? [...numbers[0]] : numbers;
  return (
    digits.length > 2 &&
    digits.some((digit) => !symbols.includes(digit)) &&
    digits.every((digit, index) => Number(digit) % 10 === (Number(digits[0]) + index) % 10)
  );
}

/** The most cells of one family that stand side by side. */
function longestRun(fields: readonly string[], family: readonly string[], { symbols, cols }: Look): number {
  const has = (field: string): boolean => family.includes(symbolOf(field) ?? field);
  let [run, longest] = [0, 0];
  for (const field of fields) {
    run = has(field) || (run > 0 && MISSING_VALUE.test(field)) ? run + 1 : 0;
    longest = Math.max(longest, run);
    if (run > 0 || ![...field].every(has)) continue;
    // Neither a rule such as `_____` nor the year in a title is a row.
    const isRule =
      /^(\D)\1*$/.test(field) && !(symbols.includes(field[0].toUpperCase()) && field.length === cols);
    const isNumber =
      /^\d+$/.test(field) &&
      fields.length > 1 &&
      (field.length !== cols || [...field].some((digit) => !symbols.includes(digit)));
    if (!isRule && !isNumber) longest = Math.max(longest, field.length);
  }
  return longest;
}

/** Next to the board it takes less: only its symbols, or a row's length and no sign of being a title or a rule. */
function couldBeRow(text: string, fields: readonly string[], { symbols, cols }: Look): boolean {
  const isUnbroken = fields[0] === text && !MISSING_VALUE.test(text);
  const cells = isUnbroken ? [...text] : fields;
  const own = cells.filter(
    (cell) => symbols.includes(symbolOf(cell) ?? cell) || MISSING_VALUE.test(cell),
  ).length;
  if (own > 0 && own === cells.length && fields[0] === text) return true;
  if (cells.length !== cols) return false;
  if (!isUnbroken) return own >= Math.max(2, cols / 2);
  return own > 0 ? !/[a-z]{2}/.test(text) : !/[\p{L}=~-]/u.test(text);
}

function looksLikeRow(whole: string, look: Look, touchesBoard: boolean): boolean {
  const text = whole.trim().slice(0, SAMPLE);
  if (ANSWER.test(text)) return false;
  if (CELL_ASSIGNMENT.test(text)) return true;
  const fields: string[] =
    text.replace(/^(?:\/\/+|[#%*]+ )|\\n/g, ' ').match(/[^\s,;|&"'`()[\]{}=:\\]+/g) ?? [];
  // A list with -1 in it is a flood fill's directions.
  if (countsUp(fields, look) || (fields.includes('-1') && /[[{(]/.test(text))) return false;
  const enough = Math.min(Math.max(look.cols, 2), 4);
  if ([look.symbols, ...FAMILIES].some((family) => longestRun(fields, family, look) >= enough)) return true;
  return touchesBoard && couldBeRow(text, fields, look);
}

/** The lines with text that belong to no board, and those of them that look as if they might. */
export function skippedLines(
  text: string,
  used: readonly Stretch[],
  look: Look,
): { skipped: number[]; likeRows: number[] } {
  const isUsed = within(used);
  const touchesBoard = within(used.map(([first, last]) => [first - 1, last + 1]));
  const isInsideCode = within(used.map(([first, last]) => [first + 1, last - 1]));
  const [skipped, likeRows]: number[][] = [[], []];
  let isAllComment = false;
  for (const { text: content, line } of linesOf(text)) {
    if (!isInsideCode(line)) isAllComment = /^\s*(?:\/\/|[#%])/.test(content);
    const isRead = isUsed(line) && (isAllComment || !COMMENTED_OUT_ROW.test(content));
    if (isRead || content.trim() === '') continue;
    if (skipped.push(line) > MAX_OTHER_LINES) throw tooManyOtherLines();
    if (looksLikeRow(content, look, touchesBoard(line))) likeRows.push(line);
  }
  return { skipped, likeRows };
}
