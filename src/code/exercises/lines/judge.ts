import type { Judgement } from '../../../check/report.ts';
import { readTranscript } from '../../../check/transcript.ts';
import { hasValue, type Board } from '../../../engine/board.ts';
import { sameSize } from '../../../engine/geometry.ts';
import { memoByIdentity } from '../../../engine/memo.ts';
import { wholeText } from '../../../formats/printout.ts';
import { describeSize, listed } from '../../../formats/words.ts';
import { judgeLines } from '../../../lessons/lines/judge/judge.ts';
import { readSentence, TEXTBOOK_READINGS } from '../../../lessons/lines/judge/textbook.ts';
import type { Case } from '../../recording/cases.ts';
import type { Evidence, Referee } from '../exercise.ts';

const GRID_ROW = /^[\s[|]*\d[\d\s,|\]]*$/;
const CLAIM = /^\W*(?:row|col|(?:\w+\W+){0,3}diag)/i;
const TWO_ON_A_LINE = /(row\[\d+\]|col\[\d+\]|diagonal-\w+): ?\d+ *(?:row\[|col\[|diagonal-)/i;

/** Nobody presses Enter, so the first row may follow the prompt on its line. */
const afterPrompt = (line: string): string => line.replace(/^.*[:?>]/, '');

const isFirstRow = (line: string, size: number): boolean =>
  GRID_ROW.test(afterPrompt(line)) &&
  afterPrompt(line).replace(/\D/g, '').length === size &&
  !CLAIM.test(line) &&
  !/debug|size (?:is|=)/i.test(line);

const linesOf = ({ trials }: Case): string[] => (trials[0]?.[0].printed ?? '').split('\n');

const isSentence = (text: string): boolean => readSentence({ line: 1, text }) !== null;

/** A line in other words that may name a uniform line. */
const isProse = (line: string): boolean =>
  /\b(?:row|col|column)s?\b|diag/i.test(line) && !/debug|checking/i.test(line);

/** Judges what the terminal would show, with the typed size, and without debug prints and the program's own prompt. */
function judgeCase(tried: Case, textbookReading?: number): Judgement | undefined {
  const lines = linesOf(tried);
  const first = lines.findIndex((line) => isFirstRow(line, tried.board.cols));
  const shown = first < 0 ? lines : [afterPrompt(lines[first]), ...lines.slice(first + 1)];
  const kept = shown.filter((line) => GRID_ROW.test(line) || CLAIM.test(line) || isProse(line));
  const transcript = readTranscript([`Enter grid size: ${tried.board.rows}`, ...kept].join('\n'));
  return judgeLines(transcript, { neighbours: 4, verdictOnly: true, textbookReading }).at(0);
}

const judgementOf = memoByIdentity((tried: Case) => judgeCase(tried));

/** The grid that the program printed. It need not be the planned one: the program may use its numbers otherwise. */
export const printedBoard = (tried: Case): Board => judgementOf(tried)?.board ?? tried.board;

/** The index of the reading under which most cases hold, if the program speaks as the textbook does. */
function textbookReadingOf(cases: readonly Case[]): number | undefined {
  if (!cases.some((tried) => linesOf(tried).some(isSentence))) return;
  const doubts = (judgement?: Judgement): boolean => Boolean(judgement?.fault ?? judgement?.doubtful?.length);
  const misses = TEXTBOOK_READINGS.map(
    (_, index) => cases.filter((tried) => doubts(judgeCase(tried, index))).length,
  );
  return misses.indexOf(Math.min(...misses));
}

export function judgeLinesProgram({ cases }: Evidence): Referee {
  const shown = cases.flatMap((tried) => judgementOf(tried)?.board ?? []);
  const lacking = ([0, 1] as const).find((value) => !shown.some((board) => hasValue(board, value)));
  const textbook = textbookReadingOf(cases);
  const { first, isBelow } = TEXTBOOK_READINGS[textbook ?? 0];
  const unusual = [
    first === 1 ? 'rows and columns counted from 1' : [],
    isBelow ? 'the sub-diagonal just below the major one' : [],
  ];

  return {
    reading: listed(unusual.flat()) || undefined,
    tell: ({ tried }) => ({
      rightText:
        textbook === undefined
          ? judgementOf(tried)
              ?.expected?.printouts.map((each) => wholeText(each))
              .join('')
          : undefined,
    }),
    rule({ tried, step }) {
      const judgement = textbook === undefined ? judgementOf(tried) : judgeCase(tried, textbook);
      const { board, fault, doubtful } = judgement ?? {};
      // A grid of one cell cannot be told from any other number that is printed.
      if (tried.board.rows === 1 && fault && !board) return 'ignored';
      if (step.clipped) return { skipped: 'main prints more than is kept. Take out its debug prints.' };
      if (!board && (step.ending || !fault || shown.length === 0)) {
        // A program may refuse a size that it finds too small or too large.
        if (shown.length > 0 && (tried.board.rows < 3 || tried.board.rows > 9)) return 'ignored';
        return {
          skipped:
            step.ending === 'input'
              ? 'main waits for more input than the size of the grid.'
              : 'main prints no grid of digits of the size that it is given.',
        };
      }
      if (board && hasValue(board, 2))
        return {
          headline: 'the grid has a 2',
          sentence: 'Its grid holds a 2, but should hold only 0s and 1s.',
        };
      const [, first] = TWO_ON_A_LINE.exec(step.printed) ?? [];
      if (first)
        return {
          headline: 'it lists two on one line',
          sentence: `You list ${first} and the next on the same line.`,
        };
      if (fault) return fault;
      if (doubtful?.length)
        return {
          skipped: `main prints lines that could not be read, such as "${doubtful[0].text.trim().slice(0, 60)}".`,
        };
      if (board && !sameSize(board, tried.board))
        return { headline: 'the grid has the wrong size', sentence: `It prints ${describeSize(board)}.` };
      return lacking === undefined
        ? 'passed'
        : {
            headline: `the grid never has a ${lacking}`,
            sentence: `No grid that it printed has a ${lacking}.`,
          };
    },
  };
}

/** The textbook says so where no row, or no column, is uniform. The assignment does not ask for that. */
export function missingDenials({ cases }: Evidence): string[] {
  const kinds = cases.map((tried) =>
    linesOf(tried).flatMap((text) => readSentence({ line: 1, text })?.kind ?? []),
  );
  return kinds.some((said) => said.length > 0 && !(said.includes('row') && said.includes('col')))
    ? ['It does not always say so when no row, or no column, is uniform.']
    : [];
}
