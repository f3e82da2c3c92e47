import type { Board } from '../engine/board.ts';
import type { Position } from '../engine/geometry.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import type { LessonId } from '../text/settings.ts';
import type { CauseId } from './causes.ts';

export type Verdict = 'exact' | 'equivalent' | 'wrong' | 'unreadable';

/** One line of the pasted text, or one part of it where a newline was forgotten. */
export interface Printed {
  readonly line: number;
  readonly text: string;
  readonly sharesLine?: boolean;
}

/** What the page, or the library's caller, supplies. */
export interface Given {
  readonly board?: Board;
  readonly neighbours: Neighbours;
  /** Spares the search for causes. */
  readonly verdictOnly?: boolean;
}

/** Something really wrong. */
export interface Fault {
  readonly headline: string;
  readonly sentence: string;
  readonly cells?: readonly Position[];
  /** The two cells were wrongly joined. */
  readonly joined?: boolean;
}

/** Something that differs from the assignment's text without being wrong. */
export interface Difference {
  readonly name: string;
  readonly example?: { readonly line: number; readonly got: string; readonly expected: string };
}

/** One way to make a mistake, as a program that can be run. */
export interface Model {
  readonly cause: CauseId;
  /** Only the usual ways have a name, and only they count for what a board catches. */
  readonly name?: string;
  /** What a program with this mistake prints. */
  print(board: Board, question: Question): string;
}

export interface Question {
  readonly neighbours: Neighbours;
  readonly asked: Position;
  readonly target: number;
}

/** The judgement of what was printed about one board. */
export interface Judged {
  readonly lesson: LessonId;
  readonly board?: Board;
  readonly boardFromText: boolean;
  readonly lines: readonly Printed[];
  readonly fault?: Fault;
  readonly differences: readonly Difference[];
  /** Parts of a whole run that were not pasted. */
  readonly absent: readonly string[];
  readonly causes: readonly { readonly id: CauseId; readonly model?: Model }[];
  /** The board was too large to run the models on. */
  readonly causesUntried?: boolean;
  /** The neighbour order that explains the order of cells. */
  readonly order?: string;
  readonly asked?: Position;
  readonly target?: number;
  /** The right text for `lines`, to compare with. */
  expected?(): string;
}

export interface Report {
  readonly verdict: Verdict;
  /** One for each board, in the order printed. */
  readonly runs: readonly Judged[];
  /** The first run with the worst verdict; absent if nothing could be judged. */
  readonly worst?: Judged;
  readonly notJudged: readonly number[];
  /** Why nothing could be judged. */
  readonly problem?: string;
}

export const verdictOf = ({ fault, differences }: Judged): Verdict =>
  fault ? 'wrong' : differences.length > 0 ? 'equivalent' : 'exact';

/** One entry for each cause, with the first model that fits. */
export function causesOf(models: readonly Model[]): Judged['causes'] {
  return models
    .filter((model, index) => models.findIndex(({ cause }) => cause === model.cause) === index)
    .map((model) => ({ id: model.cause, model }));
}
