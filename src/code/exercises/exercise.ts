import type { Fault } from '../../check/report.ts';
import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import type { RunEvent } from '../../run/events.ts';
import type { Suite } from '../plan.ts';
import type { Case, Datum, Performed, Trial } from '../recording/cases.ts';
import type { Listing } from '../recording/listing.ts';
import type { Recording } from '../recording/submission.ts';
import type { Trace, TraceEvent } from '../recording/trace.ts';

/** One recording, unpacked, and what it is judged by. */
export interface Evidence extends Pick<Recording, 'function' | 'reading'> {
  /** The recording's place among the submission's. */
  readonly index: number;
  readonly listing: Listing;
  readonly cases: readonly Case[];
  readonly neighbours: Neighbours;
  traceOf(tried: Case, trial: Trial): Trace;
}

/** One step, with where it stands. */
export interface Attempt {
  readonly tried: Case;
  readonly trial: Trial;
  readonly step: Performed;
}

/** A step passes, has a fault, or is skipped for a reason. One that is `ignored` asks for nothing that is required. */
export type Ruling = 'passed' | 'ignored' | Fault | { readonly skipped: string };

/** What the code gave on one board and what is right: as sentences, and whole where it is a grid or a text. */
export interface Telling {
  readonly result?: string;
  readonly truth?: string;
  readonly grids?: {
    readonly got: readonly (readonly Datum[])[];
    readonly right?: readonly (readonly Datum[])[];
  };
  readonly rightText?: string;
}

/** Rules on the steps of one recording, under the reading that fits it best. */
export interface Referee {
  /** It gets the steps that returned, and those whose ending the exercise `allows`. */
  rule(attempt: Attempt): Ruling;
  /** Completes "Read with …", if the reading is not the usual one. */
  readonly reading?: string;
  tell?(attempt: Attempt): Telling;
}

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
  /** Whether stepping stops at this read or write. */
  shows(event: TraceEvent): boolean;
  /** What the event does to the picture of the board. */
  effectsOf(event: TraceEvent): RunEvent[];
}

/** What a program must do, and what is made of a recording of it. Most are made by `functionExercise`. */
export interface Exercise {
  readonly id: string;
  readonly title: string;
  readonly statement: string;
  readonly suite: Suite;
  /** The lesson whose views draw its boards. */
  readonly lesson: string;
  /** Its answers depend on whether corners join cells. */
  readonly usesNeighbours: boolean;
  /** Numbers and booleans in a grid mean what they say, so 0 may not be read as occupied. */
  readonly fixesNumbers?: boolean;
  /** A function of this name is taken to be for this exercise. */
  readonly usualName?: string;
  /** A heading that would work, to tell code that cannot be called. */
  readonly signature?: string;
  /** The body of a right solution in Python, for a student to step through. */
  readonly example?: string;
  /** By their Java names. Without them, it asks for one function under any name. */
  readonly methods?: readonly string[];
  readonly optional?: readonly string[];
  judge(evidence: Evidence): Referee;
  /** Whether a step that did not return may still be right. */
  allows?(attempt: Attempt): boolean;
  /** Moves failures to the method that caused them. */
  blame?(failures: readonly Failure[], evidence: Evidence): Failure[];
  /** The board that a case was really about, if the program makes its own. */
  boardOf?(tried: Case): Board;
  observe(failure: Failure, evidence: Evidence): Observation | undefined;
  place(tried: Case, trial: Trial, evidence: Evidence, failure?: Failure): Placement;
  /** What a marker should know, though it changes no verdict. */
  remarks?(evidence: Evidence): string[];
}
