import type { Neighbours } from '../../engine/neighbours.ts';
import type { Attempt, Evidence, Exercise, Failure, Observation, Referee } from '../exercises/exercise.ts';
import { observeEnding } from '../observe/endings.ts';
import { observeTraps } from '../observe/traps.ts';
import { cellCount } from '../plan.ts';
import { readCases, type Case, type Performed } from '../recording/cases.ts';
import { joinFiles } from '../recording/listing.ts';
import type { Submission } from '../recording/submission.ts';
import { readTraces, type Trace } from '../recording/trace.ts';
import { ruleOnEnding } from './endings.ts';
import type { MethodVerdict } from './marking.ts';

/** One recording, held against one exercise. */
export interface Judged {
  readonly exercise: Exercise;
  readonly evidence: Evidence;
  readonly referee: Referee;
  readonly methods: Record<string, MethodVerdict>;
  /** The one to show comes first. */
  readonly failures: readonly Failure[];
  /** Why something was skipped. */
  readonly reasons: readonly string[];
  /** Why the teacher's code could not call something that is required, by the method's name. */
  readonly lacks: ReadonlyMap<string, string>;
  /** False too for a case on which something was skipped, or not tried. */
  passes(tried: Case): boolean;
  /** The share of steps that passed. */
  readonly share: number;
  readonly isRight: boolean;
}

/** Gives the evidence for any number of neighbours, and unpacks only once. */
export function evidenceOf(
  { recordings, files }: Submission,
  index: number,
): (neighbours: Neighbours) => Evidence {
  const [recording, listing] = [recordings[index], joinFiles(files)];
  const cases = readCases(recording.cases);
  const traces = new Map<Case, (trial: number) => Trace>();
  return (neighbours) => ({
    function: recording.function,
    reading: recording.reading,
    index,
    listing,
    cases,
    neighbours,
    traceOf(tried, trial) {
      const ofCase = traces.get(tried) ?? readTraces(recording.traces[cases.indexOf(tried)]);
      traces.set(tried, ofCase);
      return ofCase(tried.trials.indexOf(trial));
    },
  });
}

const attemptsOf = (cases: readonly Case[]): Attempt[] =>
  cases
    .flatMap((tried) => tried.trials.flatMap((trial) => trial.map((step) => ({ tried, trial, step }))))
    .filter(({ step }) => step.ending !== 'oblong');

/** A method that fails on its own comes before one that fails after others, and then the smallest board. */
function bySimplicity(a: Failure, b: Failure): number {
  const isLate = ({ trial, step }: Failure): number => Number(trial.indexOf(step) > 1);
  return isLate(a) - isLate(b) || cellCount(a.tried.board) - cellCount(b.tried.board);
}

function lackOf({
  do: action,
  name,
  ending,
  isPrivate,
  declaredAs,
  mayThrow,
}: Performed): string | undefined {
  const what = action === 'new' ? `A constructor of ${name}` : `The method ${name}`;
  if (ending === 'missing') return `${what} is missing.`;
  if (declaredAs)
    return `The ${action === 'new' ? 'class' : 'method'} ${name} is named ${declaredAs}, so other code cannot find it.`;
  if (mayThrow)
    return `${what} declares ${mayThrow}, so code that calls it as the assignment gives it does not compile.`;
  return isPrivate ? `${what} is private, so another class cannot call it.` : undefined;
}

export function judgeCases(exercise: Exercise, evidence: Evidence): Judged {
  const referee = exercise.judge(evidence);
  const attempts = attemptsOf(evidence.cases);
  const found: Failure[] = [];
  const passed: string[] = [];
  const unpassed = new Set<Case>();
  const [lacks, skipped] = [new Map<string, string>(), new Map<string, string>()];

  for (const attempt of attempts) {
    const { tried, step } = attempt;
    // A step that only sets things up has no name.
    const method = step.do === 'apply' ? (evidence.function?.name ?? '') : step.name;
    const lack = lackOf(step);
    if (lack) lacks.set(method, lack);
    const returned = !step.ending || exercise.allows?.(attempt);
    const ruling = !returned ? ruleOnEnding(step, tried.board) : method ? referee.rule(attempt) : 'ignored';
    if (ruling === 'ignored' ? step.ending : ruling !== 'passed') unpassed.add(tried);
    if (ruling === 'ignored') continue;
    if (ruling === 'passed') passed.push(method);
    else if (method && !('skipped' in ruling)) found.push({ ...attempt, method, fault: ruling });
    // The user's own board is no part of what the exercise requires.
    else if (tried.role !== 'own' && !skipped.has(method))
      skipped.set(method, 'skipped' in ruling ? ruling.skipped : ruling.sentence);
  }

  // If setting up went wrong even once, no answer can be trusted.
  const trusted = !skipped.has('');
  const failures = trusted ? (exercise.blame?.(found, evidence) ?? found).toSorted(bySimplicity) : [];
  // What follows a constructor that had to be stopped was never tried.
  const isCutShort = attempts.some(
    ({ tried, step }) => tried.role !== 'own' && step.do !== 'call' && step.ending === 'untried',
  );
  const verdictOn = (method: string): MethodVerdict => {
    if (failures.some((failure) => failure.method === method)) return 'wrong';
    if (lacks.has(method)) return 'missing';
    const inDoubt = skipped.has(method) || isCutShort || found.some((failure) => failure.method === method);
    return trusted && passed.includes(method) && !inDoubt ? 'right' : 'not-judged';
  };
  const names = exercise.methods ?? [evidence.function?.name ?? ''];
  const methods = Object.fromEntries(names.map((method) => [method, verdictOn(method)]));
  const isRequired = (method: string): boolean => !exercise.optional?.includes(method);
  return {
    exercise,
    evidence,
    referee,
    methods,
    failures,
    // Why a method could not be judged on one board is beside the point once it has failed on another.
    reasons: [...new Set([...skipped].flatMap(([method, why]) => (methods[method] === 'wrong' ? [] : why)))],
    lacks: new Map([...lacks].filter(([method]) => isRequired(method))),
    passes: (tried) => !unpassed.has(tried),
    share: passed.length / attempts.length,
    isRight: names.every(
      (method) => methods[method] === 'right' || (!isRequired(method) && methods[method] === 'missing'),
    ),
  };
}

export const observe = ({ exercise, evidence }: Judged, failure: Failure): Observation | undefined =>
  observeTraps(failure, evidence) ?? exercise.observe(failure, evidence) ?? observeEnding(failure, evidence);

export const isWatchable = (trial: readonly Performed[]): boolean =>
  trial.every(({ ending }) => !['missing', 'unfit', 'oblong', 'untried'].includes(ending ?? ''));

export const watchable = ({ cases }: Evidence): Case[] =>
  cases.filter(({ trials }) => trials.some(isWatchable));
