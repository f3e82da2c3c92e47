import type { Position } from '../../engine/geometry.ts';
import type { SearchEnd } from '../../engine/table.ts';
import type { Work } from '../../engine/work.ts';
import { readDigitRow, type DigitRow } from '../digitRows.ts';
import type { Printed } from '../report.ts';
import { HEAD } from '../transcript.ts';

export interface Message {
  readonly kind: 'message';
  readonly printed: Printed;
  /** A message that finds nothing need not say which search it is from. */
  readonly end?: SearchEnd;
  readonly target: number;
  readonly hit: Position | null;
}

/** `heading` is the text just above a table. */
export type Item =
  | { readonly kind: 'raw'; readonly rows: DigitRow[]; readonly heading: string }
  | { readonly kind: 'pretty'; readonly lines: Printed[]; readonly heading: string; closed: boolean }
  | Message;

/** The assignment searches for this. */
const USUAL_TARGET = 1;
const NOT_FOUND =
  /\bnot\b.*\b(?:in|found|find|there|present|exist|occur|appear)|n['’]t\b.*\b(?:in|found|find|there|exist|occur)|\bcannot\b|\bno\b.*\b(?:found|occurrence)/i;

const isEdge = (text: string): boolean => /^\+[- ]*-\+?$|^\+\+$/.test(text.trim().replace(/-{3,}/g, '--'));
const isFramed = (text: string): boolean => /^\|[^a-z]*$/i.test(text.trim());

const endIn = (text: string): SearchEnd | undefined =>
  /first|last/i.exec(text)?.[0].toLowerCase() as SearchEnd | undefined;

function readMessage(printed: Printed, heading: string): Message | null {
  if (printed.text.length > HEAD) return null;
  const text = printed.text.replace(/\b(?:1st|[12]-?d)\b/gi, (word) => (word === '1st' ? 'first' : ''));
  const numbers = [...text.matchAll(/(?<!\w)-?\d+|\d+/g)];
  const end = endIn(text) ?? endIn(heading);
  const headed = endIn(heading) && /-?\d+/.exec(heading)?.[0];
  const targetOf = (others: typeof numbers): number => Number(others[0]?.[0] ?? headed ?? USUAL_TARGET);
  if (NOT_FOUND.test(text)) {
    const plausible = numbers.length === 1 || (numbers.length === 0 && (end || /target|value/i.test(text)));
    return plausible && !/error|command|class|file/i.test(text)
      ? { kind: 'message', printed, end, target: targetOf(numbers), hit: null }
      : null;
  }
  if (!end || numbers.length < 2 || numbers.length > 3) return null;
  const after = (word: RegExp): (typeof numbers)[number] | undefined =>
    numbers.find(({ index }) => word.test(text.slice(0, index)));
  const labelled = [after(/\brow(?: index| number)?\W*$/i), after(/\bcol(?:umn)?(?: index| number)?\W*$/i)];
  const pair = numbers.findIndex(
    ({ index, 0: digits }, place) =>
      place + 1 < numbers.length &&
      /^\s*(?:,|\]\s*\[)\s*$/.test(text.slice(index + digits.length, numbers[place + 1].index)),
  );
  const [row, col] =
    labelled[0] && labelled[1]
      ? [labelled[0], labelled[1]]
      : pair >= 0
        ? numbers.slice(pair)
        : numbers.slice(-2);
  return {
    kind: 'message',
    printed,
    end,
    target: targetOf(numbers.filter((number) => number !== row && number !== col)),
    hit: { row: Number(row[0]), col: Number(col[0]) },
  };
}

export const speaksOfTables = (printed: Printed): boolean =>
  isEdge(printed.text) || readMessage(printed, '') !== null;

export function* parsingTables(lines: readonly Printed[]): Work<Item[]> {
  const items: Item[] = [];
  let heading = '';
  for (const [index, printed] of lines.entries()) {
    if (index % 256 === 0) yield index / lines.length;
    const last = items.at(-1);
    const open =
      last?.kind === 'pretty' && !last.closed && last.lines.at(-1) === lines[index - 1] ? last : null;
    const row = readDigitRow(printed);
    if (open && (isFramed(printed.text) || isEdge(printed.text))) {
      open.lines.push(printed);
      open.closed = isEdge(printed.text);
    } else if (isEdge(printed.text) || isFramed(printed.text))
      items.push({ kind: 'pretty', lines: [printed], heading, closed: false });
    else if (row) {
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
      if (!message) heading = printed.text.slice(0, HEAD);
      continue;
    }
    heading = '';
  }
  return items;
}
