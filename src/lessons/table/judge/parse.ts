import { readDigitRow, type DigitRow } from '../../../check/digitRows.ts';
import { asksForInput } from '../../../check/headings.ts';
import { LINE_HEAD, MOST_BOARDS } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import { readMessage, type Message } from './messages.ts';

/** Lines that print a table, or two with nothing between them. */
export interface Block {
  readonly kind: 'raw' | 'pretty';
  readonly lines: PrintedLine[];
  /** A raw table's. A cell that is not one digit is a `?`. */
  readonly rows: DigitRow[];
  /** The text since the block before it. */
  readonly said: readonly string[];
  /** It follows a prompt and is narrow, so its first line may have been typed. */
  readonly maybeTyped?: boolean;
}

export type Item = Block | Message;

const isEdge = (text: string): boolean => /^\+[- ]*-\+?$|^\+\+$/.test(text.trim().replace(/-{3,}/g, '--'));
const isFramed = (text: string): boolean => /^\|[^a-z]*$/i.test(text.trim());

const ROW_LABEL = /^\s*(?:row ?)?\[?\d{1,4}\]? ?[:|](?= *\[?\d)/i;
/** With piped input, the newline that ends a prompt is never printed. */
const PROMPT_END = /\p{L}.{0,20}[:?>]$/u;
/** It has no `u` flag, with which a line of millions of digits would overflow the stack. */
const AFTER_PROMPT = /^(.{0,320}[:?>] *)([\d[][\d\s,[\]]*|\+-[-+]*)$/;

export const speaksOfTables = (printed: PrintedLine): boolean =>
  isEdge(printed.text) || readMessage(printed, '') !== null;

/** The rows in a line: one, or all of them where it is what `Arrays.deepToString` gives. */
function rowsIn(printed: PrintedLine): DigitRow[] {
  const text = printed.text.replace(ROW_LABEL, '');
  const spaced = /\d[\s,]+\d/.test(text);
  return text.split(/\],? *\[(?=\d[\s,])/).flatMap((part) => {
    const row = readDigitRow({ ...printed, text: part });
    return row
      ? {
          printed,
          cells: spaced && /\d\d/.test(part) ? part.replace(/\d\d+/g, '?').replace(/[^\d?]/g, '') : row.cells,
        }
      : [];
  });
}

/** Parts a prompt from the start of a table on the same line. */
function withPromptsApart(lines: readonly PrintedLine[]): PrintedLine[] {
  return lines.flatMap((printed, index) => {
    const [, prompt, rest] =
      (/\p{L}/u.test(printed.text.slice(0, LINE_HEAD)) &&
        !ROW_LABEL.test(printed.text) &&
        AFTER_PROMPT.exec(printed.text)) ||
      [];
    if (rest === undefined || !PROMPT_END.test(prompt.trimEnd()) || readMessage(printed, '')) return printed;
    const [own, next] = [{ ...printed, text: rest, sharesLine: true }, lines.at(index + 1)];
    const width = rowsIn(own).at(0)?.cells.length;
    const goesOn = next?.line === printed.line + 1 && rowsIn(next).at(0)?.cells.length === width;
    return isEdge(rest) || goesOn || (width ?? 0) > 2 || rowsIn(own).length > 1
      ? [{ ...printed, text: prompt }, own]
      : printed;
  });
}

export function parseTables(all: readonly PrintedLine[]): Item[] {
  const lines = withPromptsApart(all);
  const items: Item[] = [];
  let said: string[] = [];
  let heading = '';
  function begin(block: Omit<Block, 'said'>): void {
    items.push({ ...block, said });
    [said, heading] = [[], ''];
  }
  for (const [index, printed] of lines.entries()) {
    if (items.length > 4 * MOST_BOARDS) break;
    const last = items.at(-1);
    const above = last?.kind !== 'message' && last?.lines.at(-1) === lines[index - 1] ? last : undefined;
    const rows = rowsIn(printed);
    const prompted = !above && said.length > 0 && asksForInput(said[said.length - 1]);
    const next = lines.at(index + 1);
    const width = rows.at(0)?.cells.length ?? 0;
    const alone =
      rows.length === 1 && !(next?.line === printed.line + 1 && rowsIn(next).at(0)?.cells.length === width);
    if (isEdge(printed.text) || isFramed(printed.text)) {
      const open = above?.kind === 'pretty' && !(above.lines.length > 1 && isEdge(lines[index - 1].text));
      if (open) above.lines.push(printed);
      else begin({ kind: 'pretty', lines: [printed], rows: [] });
    } else if (rows.length === 0) {
      const message = readMessage(printed, heading, last?.kind === 'message' ? last : undefined);
      if (message) items.push({ ...message, said: [...said.slice(-20)] });
      else said.push(printed.text.slice(0, LINE_HEAD));
      heading = message ? '' : said[said.length - 1];
    } else if (prompted && width <= 3 && /[^012]/.test(rows[0].cells)) {
      // What was typed belongs to its prompt.
      heading = said[said.length - 1] += ` ${printed.text.trim().replace(/\s+/g, ', ')}`;
    } else if (
      next &&
      ROW_LABEL.test(next.text) &&
      !ROW_LABEL.test(printed.text) &&
      /^0?12|^01/.test(rows[0].cells)
    ) {
      // Column numbers, above rows that are numbered too.
    } else if (
      above?.kind === 'raw' &&
      lines[index - 1].line === printed.line - 1 &&
      above.rows[0].cells.length === width &&
      rows.length === 1
    ) {
      above.lines.push(printed);
      above.rows.push(rows[0]);
    } else if (prompted && alone && width === 1) heading = said[said.length - 1] += ` ${rows[0].cells}`;
    else begin({ kind: 'raw', lines: [printed], rows, maybeTyped: prompted && width <= 2 });
  }
  return items;
}
