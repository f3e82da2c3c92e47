import type { Board } from '../engine/board.ts';
import type { Position } from '../engine/geometry.ts';
import type { Line } from '../engine/lines.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import type { Printout } from '../formats/printout.ts';
import type { Cause } from './causes.ts';

export type Verdict = 'exact' | 'equivalent' | 'wrong' | 'unreadable';

/** One line of the pasted text, or one part of it where a newline was forgotten. */
export interface PrintedLine {
  readonly line: number;
  readonly text: string;
  readonly sharesLine?: boolean;
}

/** What the page, or the library's caller, supplies. */
export interface CheckOptions {
  readonly board?: Board;
  readonly neighbours: Neighbours;
  /** Which reading of the textbook's sentences to hold a text to. Without it, any one will do. */
  readonly textbookReading?: number;
  /** Spares the search for causes. */
  readonly verdictOnly?: boolean;
}

/** Settings for Step through, and the board to run on if it is not the judgement's own. */
export interface Stepping {
  readonly board?: Board;
  readonly settings?: object;
}

/** Something really wrong. */
export interface Fault {
  readonly headline: string;
  readonly sentence: string;
  readonly cells?: readonly Position[];
  /** The numbers of the printed lines that are wrong. */
  readonly lines?: readonly number[];
  /** How Step through shows the method in question. */
  readonly method?: Stepping;
  /** The row, column or diagonal that it is about, named as the program names it. */
  readonly about?: Line & { readonly name: string };
  /** A line was wrongly listed or left out, as opposed to printed wrongly. */
  readonly isOfDecision?: boolean;
  /** The two cells were wrongly joined. */
  readonly joined?: boolean;
}

/** Something that differs from the assignment's text without being wrong. */
export interface Difference {
  readonly name: string;
  readonly example?: { readonly line: number; readonly got: string; readonly expected: string };
}

export interface FoundCause extends Cause, Stepping {
  /** The mistake that gives this very output. Its name completes "a program that …". */
  readonly mistake?: { readonly id: string; readonly name: string };
}

/** The judgement of what was printed about one board. */
export interface Judgement {
  /** Lines that may hold a part of this answer in other words. They count as not judged, even if they look like talk. */
  readonly doubtful?: readonly PrintedLine[];
  readonly lesson: string;
  /** What the lesson calls a board, if not that. */
  readonly noun?: string;
  readonly board?: Board;
  readonly boardFromText: boolean;
  readonly lines: readonly PrintedLine[];
  readonly fault?: Fault;
  readonly differences: readonly Difference[];
  /** Parts of a whole output that were not pasted. */
  readonly absent: readonly string[];
  readonly causes: readonly FoundCause[];
  /** The board was too large to run the mistakes on. */
  readonly causesUntried?: boolean;
  /** The lesson's options that the text shows, such as the cell it asks about. */
  readonly options?: object;
  /** Options that make Gridwalk's text match this one, with the button's label before and after they are taken. */
  readonly suggestion?: { readonly options: object; readonly offer: string; readonly taken: string };
  /** The right text for `lines`, to compare with, and what a reader of the two should know. */
  readonly expected?: { readonly printouts: readonly Printout[]; readonly remark?: string };
}

export interface Report<Each = Judgement> {
  readonly verdict: Verdict;
  /** One for each board, in the order printed. */
  readonly judgements: readonly Each[];
  /** The index of the first judgement with the worst verdict. */
  readonly worst: number;
  /** Every answer was judged, and no part that the assignment prints is absent. */
  readonly complete: boolean;
  /** The lines that may be answers but were not judged, as in "lines 1 and 4–6". */
  readonly notJudged?: string;
  /** Why nothing could be judged. */
  readonly problem?: string;
}

/** A judgement without its text, which is all that a verdict's sentences need. */
export type Findings = Omit<Judgement, 'lines' | 'expected' | 'doubtful'>;

export const unreadable = (problem: string): Report<never> => ({
  verdict: 'unreadable',
  judgements: [],
  worst: 0,
  complete: false,
  problem,
});

export const verdictOf = ({ fault, differences }: Findings): Verdict =>
  fault ? 'wrong' : differences.length > 0 ? 'equivalent' : 'exact';

/** One entry for each cause, with the first of its mistakes. */
export const causesOf = (
  mistakes: readonly { id: string; name: string; cause: Cause }[],
  stepping?: Stepping,
): FoundCause[] =>
  firstOfEach(mistakes.map(({ id, name, cause }) => ({ ...cause, ...stepping, mistake: { id, name } })));

export const firstOfEach = (causes: readonly FoundCause[]): FoundCause[] =>
  causes.filter(({ id }, index) => causes.findIndex((other) => other.id === id) === index);

export const numbersOf = (lines: readonly PrintedLine[]): number[] => lines.map(({ line }) => line);
