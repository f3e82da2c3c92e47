import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import type { RunEvent } from '../../run/events.ts';
import type { Fault, Report } from '../report.ts';
import type { Case, Step, Trial } from './cases.ts';
import type { Listing } from './listing.ts';
import type { Trace, TraceEvent } from './trace.ts';

/** A board, and its trials in the runner's words, such as `from-text+sizeGroup:3,0`. The first is the one to watch. */
export interface PlannedCase {
  readonly title: string;
  readonly board: Board;
  readonly trials: readonly string[];
}

/** All that is known of a submission that ran. */
export interface Evidence {
  readonly listing: Listing;
  readonly cases: readonly Case[];
  readonly neighbours: Neighbours;
  traceOf(tried: Case, trial: Trial): Trace;
  /** Judges printed text as Check does. */
  checkText(text: string, board?: Board): Report;
}

/** One step, with where it stands. */
export interface Attempt {
  readonly tried: Case;
  readonly trial: Trial;
  readonly step: Step;
}

/** A step is right, or has a fault, or cannot be judged for a reason. A step that is `ignored` says nothing. */
export type Outcome = 'right' | 'ignored' | Fault | { readonly unjudged: string };

export interface Failure extends Attempt {
  readonly fault: Fault;
  /** The method that is held to be wrong. It need not be the one that gave the wrong answer. */
  readonly method: string;
}

/** Something that the events show. It points at a line, and does not say how to mend it. */
export interface Observation {
  /** In a few words, without anything that differs between students. */
  readonly finding: string;
  readonly sentence: string;
  readonly line: number;
  /** Where the run first goes wrong. */
  readonly event?: TraceEvent;
}

/** A trace laid on the board. */
export interface Placement {
  cellOf(event: TraceEvent): Position | undefined;
  /** Whether Step through stops at this read or write. */
  shows(event: TraceEvent): boolean;
  /** What the event does to the picture of the board. */
  effectsOf(event: TraceEvent): RunEvent[];
}

/** How one lesson tries a student's code, and what it makes of the recording. */
export interface CodeLesson {
  /** The class to drive. Without one, the program's `main` is run. */
  readonly className?: string;
  /** A file that matches two of these is taken for this lesson's. Java reads them, ignoring letter case. */
  readonly signs: readonly RegExp[];
  readonly methods: readonly string[];
  readonly optional?: readonly string[];
  plan(): PlannedCase[];
  /** The cases for the board that is on the page. */
  planFor(board: Board): PlannedCase[];
  /** Undefined for a step that only sets things up. */
  methodOf(step: Step): string | undefined;
  /** Gives the judge of single steps. It gets those that returned, and those that ended in one of `normalEndings`. */
  judge(evidence: Evidence): (attempt: Attempt) => Outcome;
  readonly normalEndings?: readonly Step['ending'][];
  /** Moves failures to the method that caused them. */
  blame?(failures: readonly Failure[], evidence: Evidence): Failure[];
  /** The board that a case was really about, if the program makes its own. */
  boardOf?(tried: Case, evidence: Evidence): Board;
  observe(failure: Failure, evidence: Evidence): Observation | undefined;
  place(tried: Case, trial: Trial, evidence: Evidence, failure?: Failure): Placement;
}
