import type { Neighbours } from '../../engine/neighbours.ts';
import { check } from '../check.ts';
import type { Judge } from '../judge.ts';
import { callText, readCases, type Case, type Step } from './cases.ts';
import type { Attempt, CodeLesson, Evidence, Failure, Observation } from './codeLesson.ts';
import { observeEnding, outcomeOfEnding } from './endings.ts';
import { joinFiles } from './listing.ts';
import type { MethodVerdict } from './marking.ts';
import { cellCount } from './plan.ts';
import type { Submission } from './result.ts';
import { readTraces, type Trace } from './trace.ts';

/** The parts of a lesson that marking needs. */
export interface Marker {
  readonly code: CodeLesson;
  readonly judge: Judge;
}

export interface Judged {
  readonly methods: Record<string, MethodVerdict>;
  /** The one to show comes first. */
  readonly failures: readonly Failure[];
  /** Why something could not be judged. */
  readonly reasons: readonly string[];
}

export function evidenceOf(submission: Submission, { judge }: Marker, neighbours: Neighbours): Evidence {
  const cases = readCases(submission.cases ?? '');
  const traces = new Map<Case, Trace[]>();
  return {
    listing: joinFiles(submission.files),
    cases,
    neighbours,
    traceOf(tried, trial) {
      const ofCase = traces.get(tried) ?? readTraces(submission.traces[cases.indexOf(tried)]);
      traces.set(tried, ofCase);
      return ofCase[tried.trials.indexOf(trial)];
    },
    checkText: (text, board) => check([judge], text, { board, neighbours, verdictOnly: true }),
  };
}

const attemptsOf = (cases: readonly Case[]): Attempt[] =>
  cases.flatMap((tried) => tried.trials.flatMap((trial) => trial.map((step) => ({ tried, trial, step }))));

/** A method that fails on its own comes before one that fails after others, and then the smallest board. */
function bySimplicity(a: Failure, b: Failure): number {
  const isLate = ({ trial, step }: Failure): number => Number(trial.indexOf(step) > 1);
  return isLate(a) - isLate(b) || cellCount(a.tried.board) - cellCount(b.tried.board);
}

export function judgeCases(code: CodeLesson, evidence: Evidence): Judged {
  const judge = code.judge(evidence);
  const found: Failure[] = [];
  const [passed, missing] = [new Set<string>(), new Set<string>()];
  const unjudged = new Map<string | undefined, string>();
  const nameOf = (step: Step, method = code.className ?? ''): string =>
    step.name === method ? callText(step) : `new ${method}(…)`;

  for (const attempt of attemptsOf(evidence.cases)) {
    const { tried, step } = attempt;
    const method = code.methodOf(step);
    if (step.ending === 'missing') {
      if (method) missing.add(method);
      continue;
    }
    const outcome =
      step.ending && !code.normalEndings?.includes(step.ending)
        ? outcomeOfEnding(step, nameOf(step, method), tried.board)
        : method
          ? judge(attempt)
          : 'ignored';
    if (outcome === 'ignored') continue;
    if (outcome === 'right') passed.add(method ?? '');
    else if ('unjudged' in outcome) unjudged.set(method, unjudged.get(method) ?? outcome.unjudged);
    else if (method) found.push({ ...attempt, method, fault: outcome });
    else unjudged.set(undefined, unjudged.get(undefined) ?? outcome.sentence);
  }

  // If setting up went wrong even once, no answer can be trusted.
  const trusted = !unjudged.has(undefined);
  const failures = trusted ? (code.blame?.(found, evidence) ?? found).toSorted(bySimplicity) : [];
  const verdictOn = (method: string): MethodVerdict => {
    if (failures.some((failure) => failure.method === method)) return 'wrong';
    if (missing.has(method)) return 'missing';
    const excused = found.some((failure) => failure.method === method);
    return trusted && passed.has(method) && !unjudged.has(method) && !excused ? 'right' : 'not-judged';
  };
  return {
    methods: Object.fromEntries(code.methods.map((method) => [method, verdictOn(method)])),
    failures,
    reasons: [...new Set(unjudged.values())],
  };
}

export const observe = (code: CodeLesson, failure: Failure, evidence: Evidence): Observation | undefined =>
  code.observe(failure, evidence) ?? observeEnding(failure, evidence);

export const watchable = ({ cases }: Evidence): Case[] =>
  cases.filter(
    ({ trials }) =>
      trials[0]?.every(({ ending }) => ending !== 'missing' && ending !== 'undriven') || trials.length > 1,
  );
