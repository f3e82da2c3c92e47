import type { Cause } from '../check/causes.ts';
import type { Judge } from '../check/judge.ts';
import type { Board } from '../engine/board.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import type { Value } from '../run/events.ts';
import { listingOf, type JavaEdits } from '../run/listing.ts';
import type { Moment } from '../run/moment.ts';
import { record, type Recorder } from '../run/recorder.ts';
import { replayOf, type Replay } from '../run/replay.ts';
import type { Run } from '../run/run.ts';
import type { SharedOptions } from './lesson.ts';
import type { Question } from './question.ts';

/** What is said at a step. The sentence is `what` followed by `why`; `summary` goes in the status line. */
export interface Narration {
  readonly what: string;
  readonly why: string;
  readonly summary: string;
}

/** `Flaw` holds the lesson's switches that make an algorithm go wrong. With none set, it is right. */
export interface Algorithm<Options, Flaw> {
  readonly title: string;
  /** Where it keeps the work that it has still to do. */
  readonly memory?: 'stack' | 'queue';
  /** With labels, as `listingOf` takes it. */
  java(options: Options): string;
  /** Does what the Java does, telling the recorder, and gives what the method returns. */
  run(recorder: Recorder, board: Board, options: Options, flaw: Flaw): Value | undefined;
  /** Needs no sentence for a throw, or for reaching the step limit. */
  narrate(moment: Moment, options: Options, flaw: Flaw): Narration;
  /** Follows "Java throws …", where Java's own message is hard to read. */
  whyThrown?(moment: Moment): string;
  /** The answer of a run that returned, in a few words. */
  answer?(run: Run): string;
  /** The note of steps that are passed over, several at a time. */
  readonly skippedNote?: string;
  /** The note that starts each part of its work, such as each group. */
  readonly sectionNote?: string;
  /** The notes of steps at which a mistake leaves something undone. */
  readonly omissionNotes?: readonly string[];
  /** The algorithms that this one shows side by side. Their runs are its replay's `sides`. */
  readonly sides?: readonly Algorithm<Options, Flaw>[];
  /** For an algorithm that changes the board. */
  boardAfter?(run: Run): Board;
}

/** One way to get a lesson's program wrong. */
export interface Mistake<Flaw> {
  readonly id: string;
  readonly cause: Cause;
  /** Completes "a program that …". */
  readonly name: string;
  /** One sentence, true on any board: what the change does, and why that goes wrong. */
  readonly explanation: string;
  /** One of the usual ways. The others only help Check to recognise an output. */
  readonly common?: boolean;
  /** With any other number of neighbours it is no mistake. */
  readonly neighbours?: Neighbours;
  readonly flaw: Flaw;
  /** The algorithms whose Java shows it, the best first, and how it changes that Java. */
  readonly algorithms: readonly string[];
  readonly java: JavaEdits;
}

/** The part of a lesson that Step through and Check need. */
export interface Assignment<Options, Flaw = object> {
  readonly judge: Judge;
  readonly algorithms: Readonly<Record<string, Algorithm<Options, Flaw>>>;
  readonly mistakes: readonly Mistake<Flaw>[];
  /** Its text and choices must be the same whatever the step turns out to do. Needs no answer for a throw. */
  ask(moment: Moment, algorithm: string, options: Options, flaw: Flaw): Question;
  /** Asked on a worksheet in place of the steps' questions. Its answer is what the run prints. */
  askOnPaper?(moment: Moment, algorithm: string, options: Options): string;
  /** What a whole program prints: a right one, or one with the mistake. */
  output(board: Board, options: Options, mistake?: Mistake<Flaw>): string;
  /** Together they catch every mistake; a test proves it. */
  readonly testBoards: readonly string[];
  /** The assignment has square boards only. */
  readonly square?: boolean;
  /** A program that runs a student's class on some boards, and what it then prints if the class is right. */
  testProgram?(
    boards: readonly Board[],
    options: Options,
  ): { name: string; text: string; output: string; hint: string };
  /** What a teacher should know before marking by this board. */
  markingAdvice?(board: Board, options: Options): string | undefined;
}

/** Runs an algorithm, with a mistake or without. */
export const runAlgorithm = <Options, Flaw extends object>(
  algorithm: Algorithm<Options, Flaw>,
  board: Board,
  options: Options,
  mistake?: Mistake<Flaw>,
  stepLimit?: number,
): Run =>
  record(
    board,
    listingOf(algorithm.java(options), mistake?.java),
    (recorder) => algorithm.run(recorder, board, options, mistake?.flaw ?? ({} as Flaw)),
    stepLimit,
  );

/** The same, ready to be stepped through. */
export const replayAlgorithm = <Options, Flaw extends object>(
  algorithm: Algorithm<Options, Flaw>,
  board: Board,
  options: Options,
  mistake?: Mistake<Flaw>,
  stepLimit?: number,
): Replay => ({
  ...replayOf(runAlgorithm(algorithm, board, options, mistake, stepLimit), algorithm.skippedNote),
  sides: algorithm.sides?.map((side) => replayAlgorithm(side, board, options, undefined, stepLimit)),
});

export const mistakesWith = <Flaw>(
  mistakes: readonly Mistake<Flaw>[],
  { neighbours }: SharedOptions,
): Mistake<Flaw>[] => mistakes.filter((mistake) => (mistake.neighbours ?? neighbours) === neighbours);

export type Sentence = [what: string, why: string];
