import { looksLikeResult, MAX_RESULT_BYTES, TOO_LARGE } from './resultFile.ts';
import type { RunnerResult, Submission } from './submission.ts';
import { fromVersion1, type Version1 } from './version1.ts';

const VERSION = 2;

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

const isSubmission = shaped({
  name: isString,
  student: optional(isString),
  id: optional(isString),
  feedbackName: optional(isString),
  language: (value) => value === 'java' || value === 'python',
  suite: optional(isString),
  files: listOf(shaped({ name: isString, text: isString })),
  passedOver: listOf(isString),
  unread: listOf(isString),
  remarks: listOf(isString),
  errors: listOf(shaped({ line: Number.isInteger, code: isString, message: isString })),
  problem: optional(isString),
  recordings: listOf(shaped({ suite: isString, cases: isString, traces: listOf(isString) })),
});

const isResult = shaped({
  isClass: (value) => typeof value === 'boolean',
  asked: shaped({
    exercise: optional(isString),
    method: optional(isString),
    custom: optional(isString),
    neighbours: optional((value) => value === 4 || value === 8),
  }),
  submissions: listOf(isSubmission),
});

const AGAIN = 'Run "java Gridwalk.java" again, and use the gridwalk-result.json that it writes.';

/** Reads one submission, as a recorder wrote it. */
export function readSubmission(json: string): Submission {
  const parsed: unknown = JSON.parse(json);
  if (!isSubmission(parsed)) throw new Error('The recording is damaged.');
  return parsed as Submission;
}

/** Reads gridwalk-result.json, or throws an error that says why it cannot. */
export function readResult(text: string): RunnerResult {
  if (text.length > MAX_RESULT_BYTES) throw new Error(TOO_LARGE);
  if (!looksLikeResult(text)) throw new Error(`This is not a result of Gridwalk's runner. ${AGAIN}`);
  const version = Number(/"version"\s*:\s*(\d+)/.exec(text.slice(0, 200))?.[1]);
  if (version > VERSION)
    throw new Error(
      'This result is from a newer Gridwalk. Open it in the Gridwalk that the runner came from, or download the runner from this one.',
    );
  let result: RunnerResult;
  try {
    const parsed: unknown = JSON.parse(text.trimStart());
    result = version === 1 ? fromVersion1(parsed as Version1) : (parsed as RunnerResult);
  } catch {
    throw new Error(`This result is cut off or damaged. ${AGAIN}`);
  }
  if (!isResult(result) || result.submissions.length === 0)
    throw new Error(`This result is damaged. ${AGAIN}`);
  return { isClass: result.isClass, asked: result.asked, submissions: result.submissions };
}
