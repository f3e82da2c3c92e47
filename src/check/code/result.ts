import type { Neighbours } from '../../engine/neighbours.ts';
import { looksLikeResult, MAX_RESULT_BYTES } from './resultFile.ts';

const VERSION = 1;

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** Here and in all that the runner records, a line is an index into the submission's files joined. */
export interface CompileError {
  readonly line: number;
  /** javac's own name for it, such as `compiler.err.expected`. */
  readonly code: string;
  readonly message: string;
}

export interface Submission {
  readonly name: string;
  readonly lesson?: string;
  readonly files: readonly SourceFile[];
  /** Other files that could as well have been the one to test. */
  readonly rivals: readonly string[];
  readonly errors: readonly CompileError[];
  /** Why it was not run. */
  readonly problem?: string;
  /** What each case did, and the events of each case. They stay packed until they are needed. */
  readonly cases?: string;
  readonly traces: readonly string[];
}

export interface RunnerResult {
  readonly neighbours: Neighbours;
  readonly isClass: boolean;
  readonly submissions: Submission[];
}

type Test = (value: unknown) => boolean;

const isString: Test = (value) => typeof value === 'string';
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([name, test]) => test((value as Record<string, unknown>)[name]));

const isResult = shaped({
  version: (value) => value === VERSION,
  neighbours: (value) => value === 4 || value === 8,
  isClass: (value) => typeof value === 'boolean',
  submissions: listOf(
    shaped({
      name: isString,
      lesson: optional(isString),
      files: listOf(shaped({ name: isString, text: isString })),
      rivals: listOf(isString),
      errors: listOf(shaped({ line: Number.isInteger, code: isString, message: isString })),
      problem: optional(isString),
      cases: optional(isString),
      traces: listOf(isString),
    }),
  ),
});

const AGAIN = 'Run "java Gridwalk.java" again, and use the gridwalk-result.json that it writes.';

/** Reads gridwalk-result.json, or throws an error that says why it cannot. */
export function readResult(text: string): RunnerResult {
  if (text.length > MAX_RESULT_BYTES)
    throw new Error(
      `This result is larger than the limit of ${MAX_RESULT_BYTES / 2 ** 20} MB. Run the class in smaller parts.`,
    );
  if (!looksLikeResult(text)) throw new Error(`This is not a result of Gridwalk's runner. ${AGAIN}`);
  if (Number(/"version"\s*:\s*(\d+)/.exec(text.slice(0, 200))?.[1]) > VERSION)
    throw new Error(
      'This result is from a newer Gridwalk. Open it in the Gridwalk that the runner came from, or download the runner from this one.',
    );
  let parsed: RunnerResult;
  try {
    parsed = JSON.parse(text.trimStart()) as RunnerResult;
  } catch {
    throw new Error(`This result is cut off or damaged. ${AGAIN}`);
  }
  if (!isResult(parsed) || parsed.submissions.length === 0)
    throw new Error(`This result is damaged. ${AGAIN}`);
  return { neighbours: parsed.neighbours, isClass: parsed.isClass, submissions: parsed.submissions };
}
