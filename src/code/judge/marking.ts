import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import type { RunEvent } from '../../run/events.ts';
import type { Run } from '../../run/run.ts';
import type { Telling } from '../exercises/exercise.ts';
import type { Role } from '../plan.ts';

export type CodeVerdict = 'right' | 'wrong' | 'no-compile' | 'not-run';

export type MethodVerdict = 'right' | 'wrong' | 'missing' | 'not-judged';

/** What `gridwalk check --json` prints for a submission. */
export interface MarkingRecord {
  readonly name: string;
  /** The name in a course site's pattern, or else the same as `name`, and the site's id for that student. */
  readonly student: string;
  readonly id: string | null;
  /** An id, or the title of an instructor's exercise. */
  readonly exercise: string | null;
  /** Null for an exercise that is not one of the three assignments. */
  readonly lesson: string | null;
  readonly verdict: CodeVerdict;
  readonly methods: Record<string, MethodVerdict>;
  /** The share of required methods that are right. */
  readonly score: number;
  readonly message: string;
  readonly remarks: string[];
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

/** What a verdict rests on, so that a run can be shown without choosing again. */
export interface Basis {
  /** Its index among the submission's recordings. */
  readonly recording: number;
  /** Null for a function of no known exercise. */
  readonly exercise: string | null;
  readonly neighbours: Neighbours;
  readonly inDoubt: boolean;
}

export interface Marking extends MarkingRecord {
  /** Absent if nothing ran. */
  readonly basis?: Basis;
  /** The name under which the course site takes feedback back. */
  readonly feedbackName?: string;
  /** The functions between which the user may choose. */
  readonly functions: readonly string[];
  readonly headline: string;
  /** Short, and equal for like findings; empty if it is right. */
  readonly finding: string;
  readonly details: string[];
  /** On how many boards each wrong method failed. */
  readonly failures: Record<string, number>;
  readonly excerpts: Excerpt[];
  /** Those that can be watched. `index` is the case's place in the recording. */
  readonly cases: {
    readonly title: string;
    readonly index: number;
    readonly role?: Role;
    readonly rows: string[];
    readonly wrong: boolean;
    /** A case that was skipped is not wrong, and does not pass. */
    readonly passes: boolean;
  }[];
  readonly failingCase: number | null;
}

/** A student's code on one case, ready to be stepped through. */
export interface CodeRun extends Telling {
  readonly lesson: string;
  readonly board: Board;
  readonly neighbours: Neighbours;
  readonly result: string;
  /** The cell that a function is asked about. */
  readonly asksAt?: Position;
  readonly fillsWith?: number;
  /** The cells are values, and not just empty or occupied. */
  readonly keepsValues: boolean;
  /** The cells that a fault is about. */
  readonly cells: readonly Position[];
  /** The files joined. `firstLine` is the index at which each starts. */
  readonly source: readonly string[];
  readonly files: readonly { name: string; firstLine: number }[];
  readonly events: RunEvent[];
  readonly ending: Run['ending'];
  /** Whether what it does could be placed on the board. */
  readonly placed: boolean;
  readonly passes: boolean;
  /** Counted from 0, among the step events. */
  readonly firstWrongStep?: number;
  readonly whyWrong?: string;
}
