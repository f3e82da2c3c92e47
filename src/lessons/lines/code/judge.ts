import type { Case } from '../../../check/code/cases.ts';
import type { Attempt, Evidence, Outcome } from '../../../check/code/codeLesson.ts';
import type { Judgement } from '../../../check/report.ts';
import { hasValue, type Board } from '../../../engine/board.ts';
import { sameSize } from '../../../engine/geometry.ts';
import { memoByIdentity } from '../../../engine/memo.ts';
import { describeSize } from '../../../formats/words.ts';

const GRID_ROW = /^[\s[|]*\d[\d\s,|\]]*$/;
const CLAIM = /^\W*(?:row|col|(?:\w+\W+){0,3}diag)/i;

/** Nobody presses Enter, so the first row may follow the prompt on its line. */
const afterPrompt = (line: string): string => line.replace(/^.*[:?>]/, '');

const isFirstRow = (line: string, size: number): boolean =>
  GRID_ROW.test(afterPrompt(line)) &&
  afterPrompt(line).replace(/\D/g, '').length === size &&
  !CLAIM.test(line) &&
  !/debug|size (?:is|=)/i.test(line);

/** What the terminal would show, with the typed size, and without debug prints and the program's own prompt. */
function transcriptOf({ board, trials }: Case): string {
  const lines = (trials[0]?.[0].printed ?? '').split('\n');
  const first = lines.findIndex((line) => isFirstRow(line, board.cols));
  const shown = first < 0 ? lines : [afterPrompt(lines[first]), ...lines.slice(first + 1)];
  const kept = shown.filter((line) => GRID_ROW.test(line) || CLAIM.test(line));
  return [`Enter grid size: ${board.rows}`, ...kept].join('\n');
}

const judgementsOf = memoByIdentity((evidence: Evidence) =>
  memoByIdentity((tried: Case) => evidence.checkText(transcriptOf(tried)).judgements.at(0)),
);

/** The grid that the program printed. It need not be the planned one: the program may use its numbers otherwise. */
export const printedBoard = (tried: Case, evidence: Evidence): Board =>
  judgementsOf(evidence)(tried)?.board ?? tried.board;

export function judgeLinesCode(evidence: Evidence): (attempt: Attempt) => Outcome {
  const judgementOf = (tried: Case): Judgement | undefined => judgementsOf(evidence)(tried);
  const shown = evidence.cases.flatMap((tried) => judgementOf(tried)?.board ?? []);
  const lacking = ([0, 1] as const).find((value) => !shown.some((board) => hasValue(board, value)));
  // Lines in words that cannot be read would look like lines that are missing.
  const isUnread = ({ trials }: Case): boolean =>
    (trials[0]?.[0].printed ?? '').split('\n').some((line) => /row|col|diag/i.test(line));
  const readsClaims = evidence.cases.some((tried) =>
    judgementOf(tried)?.lines.some(({ text }) => CLAIM.test(text)),
  );
  const unreadable = !readsClaims && evidence.cases.some(isUnread);

  return ({ tried, step }) => {
    const judgement = judgementOf(tried);
    // A grid of one cell cannot be told from any other number that is printed.
    if (tried.board.rows === 1 && judgement?.fault && !judgement.board) return 'ignored';
    if (!judgement?.board && (step.ending || !judgement?.fault || shown.length === 0)) {
      // A program may refuse a size that it finds too small or too large.
      if (shown.length > 0 && (tried.board.rows < 3 || tried.board.rows > 9)) return 'ignored';
      return {
        unjudged:
          step.ending === 'input'
            ? 'main waits for more input than the size of the grid.'
            : 'main prints no grid of digits of the size that it is given.',
      };
    }
    if (unreadable) return { unjudged: 'main prints no lines like "Row[1]: 111" that could be read.' };
    if (judgement?.fault) return judgement.fault;
    if (judgement?.board && !sameSize(judgement.board, tried.board))
      return {
        headline: 'the grid has the wrong size',
        sentence: `It prints ${describeSize(judgement.board)}.`,
      };
    return lacking === undefined
      ? 'right'
      : {
          headline: `the grid never has a ${lacking}`,
          sentence: `No grid that it printed has a ${lacking}.`,
        };
  };
}
