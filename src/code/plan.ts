import { toArrays, type Board } from '../engine/board.ts';
import type { Position, Size } from '../engine/geometry.ts';
import type { Neighbours } from '../engine/neighbours.ts';

// What a recorder must make and call, as plain data. It holds no answer and no rule of any exercise.

/** On a larger board, a right program may run out of stack or time. */
export const MOST_OWN_CELLS = 4096;

/** One thing that a recorder does. `name` is the class or method, and `args` the whole numbers that it is given. */
export type Step = {
  readonly name: string;
  readonly args: readonly number[];
  /** The cell that the step asks about. */
  readonly cell?: Position;
} & (
  | { readonly do: 'call' }
  | {
      readonly do: 'new';
      /** In place of `args`: this String, or the case's board as a boolean[][]. */
      readonly text?: string;
      readonly flags?: true;
      /** The object is made, but later steps go on with the one before it. */
      readonly aside?: true;
      /** The object has an int[][] field, which is recorded after each step. */
      readonly keepsCells?: true;
    }
  // Makes an object in the first of these ways that the class allows, and puts the board in its int[][] field.
  | { readonly do: 'put'; readonly ways?: readonly (readonly Step[])[] }
  // Runs main with this input. Its first random numbers are low for each 0 of `draws`, and high for each 1.
  | { readonly do: 'main'; readonly input?: string; readonly draws?: string }
  // Calls a grid function on the board. The recorder fills in `name`, and takes `args` from `values`.
  // With `isRepeat`, Java calls it once beforehand in the same program.
  | { readonly do: 'apply'; readonly values: Readonly<Record<string, number>>; readonly isRepeat?: boolean }
);

export const call = (name: string, ...args: number[]): Step => ({ do: 'call', name, args });

/**
 * `own` is the board on the page, and `sample` the one to show when nothing fails. An `uneven` board is neither
 * square nor symmetric, so its trace shows which of a student's numbers is the column.
 */
export type Role = 'own' | 'sample' | 'uneven';

/** A trial is some steps done to a fresh program. The first trial is the one to watch. */
export interface PlannedCase {
  readonly title: string;
  readonly role?: Role;
  readonly board: Board;
  readonly trials: readonly (readonly Step[])[];
}

/** The board on the page, with the cell and the value that a function is asked about. */
export interface OwnInput {
  readonly board: Board;
  readonly cell?: Position;
  readonly value?: number;
}

/** Cases, and how to find what they are tried on. Exercises that call code in the same way share one. */
export interface Suite {
  readonly id: string;
  readonly kind: 'class' | 'program' | 'function';
  /** Of the class and its methods. Code that declares two of them is taken to be for this suite. */
  readonly names?: readonly string[];
  /** The same for a program, by patterns that its strings match. */
  readonly phrases?: readonly string[];
  /** The orders in which a function may take the `values` of a step, the usual one first. */
  readonly forms?: readonly (readonly string[])[];
  /** The cells are values, and not just empty or occupied. */
  readonly keepsValues?: true;
  cases(): PlannedCase[];
  ownCases(input: OwnInput): PlannedCase[];
}

/** What the user has said about the code. What is absent is worked out, or asked. */
export interface Asked {
  readonly exercise?: string;
  readonly method?: string;
  readonly neighbours?: Neighbours;
  /** An instructor's exercise, packed, where that is the one that is asked for. */
  readonly custom?: string;
}

export interface StoredCase extends Omit<PlannedCase, 'board'> {
  readonly board: string;
}

export interface Plan {
  readonly asked: Asked;
  /** The suite of the exercise that was asked for, and the function. */
  readonly suite?: string;
  readonly method?: string;
  /** What code that cannot be called is told would work. */
  readonly signature?: string;
  /** It asks for more of code that has just been recorded, and of a function only under this reading. */
  readonly again?: true;
  readonly reading?: object;
  readonly suites: readonly (Omit<Suite, 'cases' | 'ownCases'> & { readonly cases: string })[];
}

export const cellCount = ({ rows, cols }: Size): number => rows * cols;

/** As a recorder takes a board: `110/011`. */
export const slashedDigits = (board: Board): string =>
  toArrays(board)
    .map((row) => row.join(''))
    .join('/');

export const ownCase = (board: Board, trials: PlannedCase['trials']): PlannedCase => ({
  title: 'Your board',
  role: 'own',
  board,
  trials,
});

/** The smallest go first, as a recorder gives up on code that it has had to stop. */
export function casesOf(suite: Suite, own?: OwnInput): StoredCase[] {
  const cases = suite.cases().sort((a, b) => cellCount(a.board) - cellCount(b.board));
  if (own && cellCount(own.board) <= MOST_OWN_CELLS) cases.push(...suite.ownCases(own));
  return cases.map((each) => ({ ...each, board: slashedDigits(each.board) }));
}
