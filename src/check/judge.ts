import type { Board } from '../engine/board.ts';
import type { Crash } from './crash.ts';
import type { CheckOptions, FoundCause, Judgement, PrintedLine } from './report.ts';

/** How one lesson reads and judges a program's output. */
export interface Judge {
  readonly lesson: string;
  /** Completes "Expected …", for a text that no judge can read. */
  readonly expects: string;
  /** Its output may have no keywords to recognise it by, so it goes last, and also gets a text that no judge recognises. */
  readonly fallback?: boolean;
  recognises(line: PrintedLine): boolean;
  /** One judgement for each board in the lines that it understands. */
  judge(lines: readonly PrintedLine[], given: CheckOptions): Judgement[];
  /** The last board printed, for a program that crashed before it said anything about it. */
  lastBoard?(lines: readonly PrintedLine[]): Board | undefined;
  /** The mistakes that would crash in the same way on this board. */
  crashCauses?(board: Board, given: CheckOptions, crash: Crash): FoundCause[];
}
