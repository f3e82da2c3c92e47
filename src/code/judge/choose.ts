import type { Neighbours } from '../../engine/neighbours.ts';
import { listed } from '../../formats/words.ts';
import type { Evidence, Exercise } from '../exercises/exercise.ts';
import { unknownExercise } from '../exercises/gridFunction.ts';
import { askedExercise, EXERCISES } from '../exercises/list.ts';
import { FUNCTION_SUITES } from '../exercises/suites.ts';
import type { Asked } from '../plan.ts';
import { pythonHeading } from '../python/starters.ts';
import type { Submission } from '../recording/submission.ts';
import { evidenceOf, judgeCases, watchable, type Judged } from './judging.ts';

// Which exercise, function and reading a submission is judged under. Where that is in doubt, it asks.

export interface Choice {
  /** What can be watched. Absent if nothing ran. */
  readonly judged?: Judged;
  /** Why no verdict can be given, whatever the cases say. */
  readonly doubt?: string;
  /** The code cannot be called as this exercise needs, and is to be told what would work. */
  readonly wants?: Exercise;
  /** The exercise is only a way to watch it. */
  readonly isUnknown?: boolean;
  /** The functions between which the user may choose. */
  readonly functions?: readonly string[];
  readonly remarks?: readonly string[];
}

/** A function that passes this share of an exercise's steps may well be meant for it. */
const NEAR_SHARE = 0.5;

/** One recording, for any number of neighbours. */
interface Tried {
  readonly suite: string;
  readonly name: string;
  readonly key: string;
  readonly swapsNumbers: boolean;
  evidence(neighbours: Neighbours): Evidence;
}

/** Right before not right, and then the most passed. Of equals the first stays, which is the more usual reading. */
const closest = (all: readonly Judged[]): Judged | undefined =>
  all.toSorted((a, b) => Number(b.isRight) - Number(a.isRight) || b.share - a.share).at(0);

const nameOf = ({ evidence }: Judged): string => evidence.function?.name ?? '';

/** Python's `num_islands` is Java's `numIslands`. */
const hasUsualName = (name: string, { usualName }: Exercise): boolean =>
  name.replaceAll('_', '').toLowerCase() === usualName?.replaceAll('_', '').toLowerCase();

/** Wrong code passes some boards by chance with its symbols swapped, or with cells counted from 1. */
const isFarFetched = ({ evidence: { reading } }: Judged): boolean =>
  reading !== undefined && (reading.symbols[0] === '1' || reading.form.includes('rowFrom1'));

/** For each function that fits the exercise, its closest reading. */
function judgeFunctions(tried: readonly Tried[], exercise: Exercise, neighbours: Neighbours): Judged[] {
  const fitting = tried.filter(
    ({ suite, swapsNumbers }) => suite === exercise.suite.id && !(swapsNumbers && exercise.fixesNumbers),
  );
  return [...new Set(fitting.map(({ key }) => key))].flatMap((key) => {
    const all: Judged[] = [];
    for (const each of fitting)
      if (each.key === key && !all.at(-1)?.isRight) all.push(judgeCases(exercise, each.evidence(neighbours)));
    const likely = all.filter((each) => !isFarFetched(each) || each.share >= 2 / 3);
    return closest(likely.length > 0 ? likely : all) ?? [];
  });
}

function judgeAll(tried: readonly Tried[], neighbours: readonly Neighbours[]): Judged[] {
  return EXERCISES.flatMap((exercise) =>
    neighbours.flatMap((count) => judgeFunctions(tried, exercise, count)),
  );
}

export const describeChoice = ({ exercise, evidence }: Judged): string =>
  `"${exercise.title}"${exercise.usesNeighbours ? `, with ${evidence.neighbours} neighbours` : ''}`;

const whichFunction = (all: readonly Judged[]): Choice => {
  const functions = [...new Set(all.map(nameOf))];
  return { judged: all[0], functions, doubt: `${listed(functions)} could each be the function. Choose one.` };
};

/** Any grid function can be watched. */
function onlyWatched(tried: readonly Tried[], doubt: string): Choice {
  const all = FUNCTION_SUITES.flatMap((suite) => {
    const exercise = unknownExercise(suite);
    return tried
      .filter((each) => each.suite === suite.id)
      .map((each) => judgeCases(exercise, each.evidence(4)));
  });
  // A reading that fits the code runs on most boards. Of those, a cell is likelier than a size.
  const rank = ({ evidence, failures, exercise }: Judged): number =>
    watchable(evidence).length -
    failures.length +
    Number(evidence.reading?.form.length === exercise.suite.forms?.[0].length) / 2;
  const first = all.filter(
    (each) =>
      nameOf(each) ===
      (all.find(({ evidence }) => evidence.function?.returns) ?? all[0]).evidence.function?.name,
  );
  return {
    judged: first.toSorted((a, b) => rank(b) - rank(a)).at(0),
    doubt,
    isUnknown: true,
    functions: [...new Set(all.map(nameOf))],
  };
}

function chooseForUnknown(tried: readonly Tried[], asked: Asked): Choice {
  const all = judgeAll(tried, asked.neighbours === 8 ? [8, 4] : [4, 8]);
  const right = all.find(({ isRight }) => isRight);
  if (!right)
    return onlyWatched(
      tried,
      'It is not right for any built-in exercise. If it is meant for one, choose the exercise.',
    );
  const isSettled = (each: Judged): boolean =>
    all.some((other) => other.isRight && nameOf(other) === nameOf(each));
  const near = all.filter(
    (each) => each.exercise === right.exercise && each.share >= NEAR_SHARE && !isSettled(each),
  );
  return near.length > 0 ? whichFunction([right, ...near]) : { judged: right };
}

/** Why a function that fails the exercise may not be wrong. */
function doubtOf(judged: Judged, others: readonly Judged[], asked: Asked): string | undefined {
  const { function: subject, reading } = judged.evidence;
  const elsewhere = others.find((each) => each.isRight && nameOf(each) === nameOf(judged));
  const guessesSizes = reading?.form.some((role) => /^(rows|cols|side)$/.test(role));
  if (subject?.isHelper && !asked.method && !hasUsualName(subject.name, judged.exercise))
    return `Only ${subject.name} fits, and that is another function's helper.`;
  if (
    elsewhere &&
    (asked.exercise
      ? guessesSizes && elsewhere.exercise.suite !== judged.exercise.suite
      : asked.neighbours !== 8)
  )
    return `${nameOf(judged)} is right for ${describeChoice(elsewhere)}, but not for ${describeChoice(judged)}. Choose the exercise and the neighbours that are meant.`;
  if (subject?.hasOwnSize && !guessesSizes)
    return `${subject.name} is written for the size of its own board, so it cannot be given another.`;
  if (subject?.unset.length)
    return `${subject.name} relies on ${listed(subject.unset)}, which only other code sets.`;
}

function chooseFor(exercise: Exercise, tried: readonly Tried[], asked: Asked): Choice {
  const named = tried.filter(
    ({ name, suite }) => hasUsualName(name, exercise) && suite === exercise.suite.id,
  );
  const all = judgeFunctions(named.length > 0 ? named : tried, exercise, asked.neighbours ?? 4);
  const answering = all.filter(({ share, failures }) => share > 0 || failures.length > 0);
  // A function that returns nothing, such as one that prints the grid, counts only if it is right or alone.
  const returning = answering.filter(
    ({ evidence, isRight }) => isRight || evidence.function?.returns || exercise.suite.keepsValues,
  );
  const candidates = returning.length > 0 ? returning : answering;
  const best = closest(candidates);
  if (!best) {
    const why = all[0]?.reasons[0] ?? `No function fits "${exercise.title}".`;
    // Code that could be called needs no other signature, unless it has no way to answer.
    const canAnswer =
      all[0]?.evidence.function?.returns || all[0]?.evidence.cases.some(({ trials }) => trials[0][0].ending);
    return { ...onlyWatched(tried, why), wants: canAnswer ? undefined : exercise };
  }
  if (best.isRight && candidates.length === 1) return { judged: best };
  // An instructor's boards are not the built-in ones, and what fits those proves nothing.
  const others = asked.custom ? [] : judgeAll(tried, [4, 8]);
  const isForAnother = (each: Judged): boolean =>
    others.some((other) => other.isRight && other.exercise !== exercise && nameOf(other) === nameOf(each));
  const contenders = candidates.filter(
    (each) =>
      each !== best && !each.isRight && !isForAnother(each) && (!best.isRight || each.share >= NEAR_SHARE),
  );
  if (contenders.some((each) => nameOf(each) !== nameOf(best))) return whichFunction([best, ...contenders]);
  if (best.isRight) return { judged: best };
  const elsewhere = others.find((each) => each.isRight && nameOf(each) === nameOf(best));
  const doubt = doubtOf(best, others, asked);
  return {
    judged: best,
    doubt,
    wants: doubt && !elsewhere ? exercise : undefined,
    remarks: elsewhere ? [`It is right for ${describeChoice(elsewhere)}.`] : [],
  };
}

function chooseAmong(submission: Submission, asked: Asked): Choice {
  const chosen = askedExercise(asked);
  const tried = submission.recordings
    .filter((recording) => !asked.method || !recording.function || recording.function.name === asked.method)
    .map((recording): Tried => {
      let unpacked: Tried['evidence'] | undefined;
      const { name = '', line, cells } = recording.function ?? {};
      const swapsNumbers =
        (cells === 'int' || cells === 'boolean') && recording.reading?.symbols.slice(0, 2).join() !== '0,1';
      const evidence: Tried['evidence'] = (neighbours) =>
        (unpacked ??= evidenceOf(submission, submission.recordings.indexOf(recording)))(neighbours);
      return { suite: recording.suite, name, key: `${name} ${line}`, swapsNumbers, evidence };
    });

  const assignment = EXERCISES.find(({ suite }) => suite.id === submission.suite);
  if (assignment) {
    const judged = judgeCases(assignment, tried[0].evidence(asked.neighbours ?? 4));
    const isOther = chosen && chosen !== assignment;
    return {
      judged,
      doubt: isOther ? `It is work for "${assignment.title}", and not for "${chosen.title}".` : undefined,
    };
  }
  if (chosen?.methods) return onlyWatched(tried, `Nothing in it looks like "${chosen.title}".`);
  if (tried.length === 0) {
    const none = asked.method ? `No function named ${asked.method}` : 'No function in it';
    return { doubt: `${none} can be given a grid.`, wants: chosen ?? EXERCISES[0] };
  }
  const known =
    chosen ??
    EXERCISES.find((exercise) =>
      tried.some((each) => hasUsualName(each.name, exercise) && each.suite === exercise.suite.id),
    );
  return known ? chooseFor(known, tried, asked) : chooseForUnknown(tried, asked);
}

export function choose(submission: Submission, asked: Asked): Choice {
  const { doubt, wants, ...choice } = chooseAmong(submission, asked);
  const heading = wants && (submission.language === 'python' ? pythonHeading(wants) : wants.signature);
  return { ...choice, doubt: heading ? `${doubt} This would work: ${heading}` : doubt };
}
