import { readDigitRow, type DigitRow } from '../../../check/digitRows.ts';
import { LINE_HEAD, MOST_BOARDS } from '../../../check/limits.ts';
import type { PrintedLine } from '../../../check/report.ts';
import { readMessage, type Message } from './messages.ts';

/** `heading` is the text just above a table. */
export type Item =
  | { readonly kind: 'raw'; readonly rows: DigitRow[]; readonly heading: string }
  | { readonly kind: 'pretty'; readonly lines: PrintedLine[]; readonly heading: string; closed: boolean }
  | Message;

/** A prompt whose answer is typed on the next line. */
const ASKS_FOR_NUMBERS = /(?:enter|input)\D*(?:size|row|col|target|value|number|\bn\b|dimension)\D*$/i;

const isEdge = (text: string): boolean => /^\+[- ]*-\+?$|^\+\+$/.test(text.trim().replace(/-{3,}/g, '--'));
const isFramed = (text: string): boolean => /^\|[^a-z]*$/i.test(text.trim());

export const speaksOfTables = (printed: PrintedLine): boolean =>
  isEdge(printed.text) || readMessage(printed, '') !== null;

export function parseTables(lines: readonly PrintedLine[]): Item[] {
  const items: Item[] = [];
  let heading = '';
  for (const [index, printed] of lines.entries()) {
    if (items.length > 4 * MOST_BOARDS) break;
    const last = items.at(-1);
    const open =
      last?.kind === 'pretty' && !last.closed && last.lines.at(-1) === lines[index - 1] ? last : null;
    const row = readDigitRow(printed);
    if (open && (isFramed(printed.text) || isEdge(printed.text))) {
      open.lines.push(printed);
      open.closed = isEdge(printed.text);
    } else if (isEdge(printed.text) || isFramed(printed.text))
      items.push({ kind: 'pretty', lines: [printed], heading, closed: false });
    else if (row && ASKS_FOR_NUMBERS.test(heading)) {
      heading = /target|value/i.test(heading) ? `target ${printed.text}` : '';
      continue;
    } else if (row) {
      const above = last?.kind === 'raw' ? last.rows[last.rows.length - 1] : null;
      if (
        last?.kind === 'raw' &&
        above?.printed.line === printed.line - 1 &&
        above.cells.length === row.cells.length
      )
        last.rows.push(row);
      else items.push({ kind: 'raw', rows: [row], heading });
    } else {
      const message = readMessage(printed, heading);
      if (message) items.push(message);
      // A heading such as "searchFirst:" holds for all the messages under it.
      if (!message) heading = printed.text.slice(0, LINE_HEAD);
      continue;
    }
    heading = '';
  }
  return items;
}
