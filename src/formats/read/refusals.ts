import { badFieldSentence, FRACTION, isPlainCell, MISSING_VALUE, withRemark } from './badFields.ts';

import { ACCEPTED, LONGEST_ROW } from './limits.ts';
import { linesOf } from './lines.ts';
import { symbolOf } from './symbols.ts';

/** How much of a text is searched for the cause of a refusal. */
const SAMPLE = 4 * LONGEST_ROW;

/** Formats whose lines would pass for the rows of some other board. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^ *#Life 1\.0[56]/im, 'a Game of Life pattern in the Life 1.05 or 1.06 format'],
  [
    /^ *x *= *\d+ *, *y *= *\d+ *(?:, *rule\b|\n[\dbo$]+!?$)|^(?=.*[bo])(?=.*\$)[\dbo$]+! *$/m,
    'a Game of Life pattern in the RLE format',
  ],
  [/^\[M2\]/, 'a Game of Life pattern in the macrocell format'],
  [/^%%MatrixMarket/i, 'a Matrix Market file'],
  [
    /^\s*P(?:[23](?:\s+#.*\n)*\s+\d+\s+\d+ *\n(?:#.*\n)* *\d+ *\n *\d+\s+\d|[23] \d+ \d+ \d+\s|[4-6]\n(?:#.*\n)*\d+ \d+\n(?![-\s\dX_.#*@,]*$))/,
    'a grey, colour or binary Netpbm picture; only plain PBM (P1) is read',
  ],
];

export function refuseOtherFormats(text: string): void {
  const start = text.slice(0, 4096);
  const [, name] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (name) throw new Error(`Gridwalk does not read this format. It is ${name}. Save it as rows of cells.`);
}

/** `a[0][1] = 1;` or `a(1, 2) = 1;` */
export const CELL_ASSIGNMENT =
  /\b(?!(?:int|char|bool)\b)\w+(?:\[\d+\]\[\d+\]|[[(]\d+, ?\d+[\])]) *(?:=|<-) *['"]?(?:\d|X|true)\b/i;

/** Why a line that holds a row and something more is not a row. */
function problemOf(text: string, line: number): string | undefined {
  const fields = text.split(/[\t;,|]/.test(text) ? /[\t;,|]/ : / +/).map((field) => field.trim());
  const cells = fields.filter(
    (field) => isPlainCell(field) || MISSING_VALUE.test(field) || FRACTION.test(field),
  );
  if (cells.length >= (fields.includes('') ? 1 : 2) && fields.some((field) => symbolOf(field) === null))
    return badFieldSentence(fields, line);
  return withRemark(text, line)?.problem;
}

/** The error for a text in which no board was found, with the cause if one shows. */
export function noBoard(text: string): Error {
  const isOneLine = !text.trim().includes('\n');
  let above: { line: number; problem?: string } = { line: 0 };
  for (const { text: content, line } of linesOf(text.slice(0, SAMPLE))) {
    if (CELL_ASSIGNMENT.test(content.slice(0, 200)))
      return new Error(
        `Line ${line} sets a single cell. An array that is filled cell by cell is not read; write out its rows.`,
      );
    const problem = problemOf(content.includes('\t') ? content : content.trim(), line);
    if (problem && isOneLine) return new Error(problem);
    if (problem && above.problem && above.line === line - 1) return new Error(above.problem);
    above = { line, problem };
  }
  return new Error(`There is no board in this text. ${ACCEPTED}`);
}
