import type { Asked } from '../plan.ts';

// The one format that every recorder writes. docs/formats.md describes it.

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** Here and in all that is recorded, a line is an index into the submission's files joined. */
export interface CompileError {
  readonly line: number;
  /** The compiler's own name for it, such as `compiler.err.expected`. */
  readonly code: string;
  readonly message: string;
}

export interface GridFunction {
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly string[];
  readonly returns: boolean;
  readonly cells: 'int' | 'boolean' | 'char' | 'String';
  /** Another function calls it for its answer. */
  readonly isHelper: boolean;
  /** The fields that it relies on and that only other code sets. */
  readonly unset: readonly string[];
  /** Its grid is a field or a global, and it never asks for the size, so it may be written for one size alone. */
  readonly hasOwnSize?: boolean;
  /** The type of cell that Python's type hints give. */
  readonly hinted?: 'int' | 'String' | null;
}

/** One way to take what an exercise leaves open. */
export interface Reading {
  /** One of the suite's forms. */
  readonly form: readonly string[];
  /** What stood for a board's 0, 1 and 2. */
  readonly symbols: readonly string[];
  /** Given where the code does not declare the type of its cells. */
  readonly cells?: GridFunction['cells'];
}

/** One suite, tried on a class or a program, or on one function under one reading. */
export interface Recording {
  readonly suite: string;
  readonly function?: GridFunction;
  readonly reading?: Reading;
  /** What each case did, and the events of each case. They stay packed until they are needed. */
  readonly cases: string;
  readonly traces: readonly string[];
}

export interface Submission {
  readonly name: string;
  /** What a course site's names tell. */
  readonly student?: string;
  readonly id?: string;
  readonly feedbackName?: string;
  readonly language: 'java' | 'python';
  /** Of the JDK that compiled it. */
  readonly release?: number;
  /** The suite for a class or a program that it looks like, which is known even if it does not compile. */
  readonly suite?: string;
  readonly files: readonly SourceFile[];
  /** Other files that could as well have been the one to try. */
  readonly passedOver: readonly string[];
  /** A sentence for each file that could not be read. */
  readonly unread: readonly string[];
  readonly remarks: readonly string[];
  readonly errors: readonly CompileError[];
  /** Why it was not run. */
  readonly problem?: string;
  readonly recordings: readonly Recording[];
}

export interface RunnerResult {
  readonly isClass: boolean;
  readonly asked: Asked;
  readonly submissions: Submission[];
}
