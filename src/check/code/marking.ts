import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { RunEvent } from '../../run/events.ts';
import type { Run } from '../../run/run.ts';

export type { RunnerResult, Submission } from './result.ts';

export type CodeVerdict = 'right' | 'wrong' | 'no-compile' | 'not-run';

export type MethodVerdict = 'right' | 'wrong' | 'missing' | 'not-judged';

/** What `gridwalk check --json` prints for a submission. */
export interface MarkingRecord {
  readonly name: string;
  readonly lesson: string | null;
  readonly verdict: CodeVerdict;
  readonly methods: Record<string, MethodVerdict>;
  readonly message: string;
  /** The smallest board tried that fails, as a link's rows. */
  readonly board: string[] | null;
  /** Where the evidence points. */
  readonly place: { readonly file: string; readonly line: number; readonly method: string | null } | null;
}

/** A few lines of source. `firstLine` and `lit` are line numbers in the file, from 1. */
export interface Excerpt {
  readonly file: string;
  readonly firstLine: number;
  readonly lines: string[];
  readonly lit: number;
  readonly note?: string;
}

export interface Marking extends MarkingRecord {
  readonly headline: string;
  /** Short, and equal for like findings; empty if it is right. */
  readonly finding: string;
  readonly details: string[];
  /** On how many boards each wrong method failed. */
  readonly failures: Record<string, number>;
  readonly excerpts: Excerpt[];
  /** To mark on the failing board. */
  readonly cells: Position[];
  /** Those that can be watched. */
  readonly cases: { readonly title: string; readonly rows: string[]; readonly wrong: boolean }[];
  readonly failingCase: number | null;
}

/** A student's code on one case, ready for Step through. */
export interface Recording {
  readonly lesson: string;
  readonly board: Board;
  /** The files joined. `firstLine` is the index at which each starts. */
  readonly source: readonly string[];
  readonly files: readonly { name: string; firstLine: number }[];
  readonly events: RunEvent[];
  readonly ending: Run['ending'];
  /** Whether what it does could be placed on the board. */
  readonly placed: boolean;
  /** Counted from 0, among the step events. */
  readonly firstWrongStep?: number;
  readonly whyWrong?: string;
}
