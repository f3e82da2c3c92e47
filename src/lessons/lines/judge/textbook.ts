import { LINE_HEAD } from '../../../check/limits.ts';
import type { Fault, PrintedLine } from '../../../check/report.ts';
import { cellAt, type Board } from '../../../engine/board.ts';
import type { Position } from '../../../engine/geometry.ts';
import { cellsOfLine, type Line, type LineKind } from '../../../engine/lines.ts';

// The textbook's wording of the same exercise: "All 0s on row 1", "No same numbers on the major diagonal".

export interface Sentence {
  readonly printed: PrintedLine;
  /** The sub-diagonal counts as `backward`, whichever line is meant. */
  readonly kind: LineKind;
  /** As printed. */
  readonly number?: number;
  /** Absent if it says that there is no such line. */
  readonly value?: number;
}

/** What the textbook leaves open, the usual way first. */
export const TEXTBOOK_READINGS = [false, true].flatMap((isBelow) =>
  [0, 1].map((first) => ({ first, isBelow })),
);

type Reading = (typeof TEXTBOOK_READINGS)[number];

const SENTENCE =
  /^\s*(?:all ([01])(?: ?['’]?s)?|no same numbers?) (?:on|in) (?:the |an? |any )?(?:(row|col)(?:umn)?s?:?(?: ?(\d+))?|(major|main|sub|minor|anti|)[- ]?diagonal)[\s.!]*$/i;

export function readSentence(printed: PrintedLine): Sentence | null {
  const [said, value, straight, number, diagonal] =
    SENTENCE.exec(printed.text.slice(0, LINE_HEAD).replace(/ +/g, ' ')) ?? [];
  if (!said || (value && straight && !number)) return null;
  const kind = straight
    ? /^r/i.test(straight)
      ? 'row'
      : 'col'
    : /^(ma|$)/i.test(diagonal)
      ? 'forward'
      : 'backward';
  return {
    printed,
    kind,
    number: number ? Number(number) : undefined,
    value: value ? Number(value) : undefined,
  };
}

interface NamedLine extends Line, Pick<Sentence, 'number'> {
  readonly name: string;
  readonly cells: Position[];
  /** What all of its cells hold, if they hold the same. */
  readonly value?: number;
}

function linesOf(board: Board, { first, isBelow }: Reading): NamedLine[] {
  const straight = (kind: LineKind, name: string, length: number): NamedLine[] =>
    Array.from({ length }, (_, index) => ({
      kind,
      index,
      number: index + first,
      name: `${name} ${index + first}`,
      cells: cellsOfLine(board, { kind, index }),
    }));
  const major = cellsOfLine(board, { kind: 'forward', index: 0 });
  const below = major.slice(1).map(({ col, row }) => ({ col: col - 1, row }));
  const lines: NamedLine[] = [
    ...straight('row', 'row', board.rows),
    ...straight('col', 'column', board.cols),
    { kind: 'forward', index: 0, name: 'the major diagonal', cells: major },
    {
      kind: 'backward',
      index: 0,
      name: 'the sub-diagonal',
      cells: isBelow ? below : cellsOfLine(board, { kind: 'backward', index: 0 }),
    },
  ];
  return lines.map((line) => {
    const values = new Set(line.cells.map((at) => cellAt(board, at)));
    return { ...line, value: values.size === 1 ? [...values][0] : undefined };
  });
}

interface Judged {
  readonly fault?: Fault;
  /** Every uniform line is named. */
  readonly isWhole: boolean;
}

function judgeUnder(
  reading: Reading,
  board: Board,
  sentences: readonly Sentence[],
  mayNameMore: boolean,
): Judged {
  const lines = linesOf(board, reading);
  const named = new Set<NamedLine>();
  for (const { printed, kind, number, value } of sentences) {
    const meant = lines.filter(
      (line) => line.kind === kind && (number === undefined || line.number === number),
    );
    const line = meant.find((each) => each.value !== undefined) ?? meant.at(0);
    const wrong = (headline: string, truth: string): Judged => ({
      isWhole: true,
      fault: {
        headline,
        sentence: `You print "${printed.text.trim()}", but ${truth}.`,
        cells: line?.cells,
        about: line,
        lines: [printed.line],
        isOfDecision: true,
      },
    });
    if (!line) return wrong('no such line', `counted from ${reading.first}, the grid has no such line`);
    if (line.cells.length === 0) continue;
    if (line.value !== value)
      return line.value === undefined
        ? wrong(
            'a listed line is not uniform',
            `${line.name} is ${line.cells
              .map((at) => cellAt(board, at))
              .join('')
              .slice(0, 30)}`,
          )
        : wrong(
            value === undefined ? 'a uniform line is denied' : 'a line is printed wrongly',
            `${line.name} is all ${line.value}s`,
          );
    if (value !== undefined && named.has(line))
      return wrong('a line is listed twice', 'that was said already');
    named.add(line);
  }
  const missing = lines.find((line) => line.value !== undefined && !named.has(line));
  if (!missing || mayNameMore) return { isWhole: !missing };
  const sentence = `You do not say that ${missing.name} is all ${missing.value}s.`;
  return {
    isWhole: true,
    fault: {
      headline: 'a uniform line is missing',
      sentence,
      cells: missing.cells,
      about: missing,
      isOfDecision: true,
    },
  };
}

/** Under the reading with that index, or else under the first that holds. */
export function judgeSentences(
  board: Board,
  sentences: readonly Sentence[],
  mayNameMore: boolean,
  index?: number,
): Judged {
  const readings = index === undefined ? TEXTBOOK_READINGS : [TEXTBOOK_READINGS[index]];
  const all = readings.map((reading) => judgeUnder(reading, board, sentences, mayNameMore));
  return all.find(({ fault, isWhole }) => !fault && isWhole) ?? all.find(({ fault }) => !fault) ?? all[0];
}
