import { toArrays, type Board } from '../../engine/board.ts';
import { counted, describeSize } from '../../formats/words.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { askedExercise, EXERCISES } from '../exercises/list.ts';
import type { Asked } from '../plan.ts';
import {
  fileAt,
  joinFiles,
  lineName,
  lineNumber,
  methodAt,
  methodNamed,
  type Listing,
} from '../recording/listing.ts';
import type { Submission } from '../recording/submission.ts';
import { choose, describeChoice, type Choice } from './choose.ts';
import { compilerWords, needsNewerJdk, plainSentence } from './compileErrors.ts';
import { observe, watchable, type Judged } from './judging.ts';
import type { Excerpt, Marking } from './marking.ts';

const LINES_AROUND = 2;
const MOST_LINE_LENGTH = 300;

type Findings = Pick<Marking, 'verdict' | 'headline' | 'finding' | 'details'> & Partial<Marking>;

const linkRows = (board: Board): string[] =>
  toArrays(board).map((row) => row.map((cell) => '_X2'[cell]).join(''));

function excerptAt(listing: Listing, line: number, note?: string): Excerpt {
  const { name, start, end } = fileAt(listing, line);
  const first = Math.max(start, line - LINES_AROUND);
  const lines = listing.source.slice(first, Math.min(end, line + LINES_AROUND + 1));
  return {
    file: name,
    firstLine: first - start + 1,
    lines: lines.map((text) => text.slice(0, MOST_LINE_LENGTH)),
    lit: line - start + 1,
    ...(note && { note }),
  };
}

const placeAt = (listing: Listing, line: number): Marking['place'] => ({
  file: fileAt(listing, line).name,
  line: lineNumber(listing, line),
  method: methodAt(listing, line)?.name ?? null,
});

const notJudged = (...reasons: string[]): Findings => ({
  verdict: 'not-run',
  headline: 'Not judged',
  finding: 'not judged',
  details: reasons,
});

function notCompiled({ files, errors, language, release = Infinity }: Submission): Findings {
  const listing = joinFiles(files);
  const [first] = errors;
  const newer = needsNewerJdk(listing.source, first, release);
  if (newer) return notJudged(newer);
  const notes = errors.map((error) => `${compilerWords(error)}. ${plainSentence(error) ?? ''}`.trim());
  return {
    verdict: 'no-compile',
    headline: 'Does not compile',
    finding: 'does not compile',
    details: [
      `On ${lineName(listing, first.line)}, ${language === 'python' ? 'Python' : 'the compiler'} says: ${notes[0]}`,
      ...(errors.length > 1 ? ['Mend the first error first: the others may follow from it.'] : []),
    ],
    place: placeAt(listing, first.line),
    excerpts: errors.map(({ line }, index) => excerptAt(listing, line, notes[index])),
  };
}

function failed(judged: Judged): Findings {
  const { exercise, evidence, failures } = judged;
  const { listing } = evidence;
  const [first] = failures;
  const board = exercise.boardOf?.(first.tried) ?? first.tried.board;
  const seen = observe(judged, first);
  const line = seen?.line ?? methodNamed(listing, first.method)?.first;
  const boardsFailed = (method: string): number =>
    new Set(failures.filter((each) => each.method === method).map(({ tried }) => tried)).size;
  return {
    verdict: 'wrong',
    headline: `Wrong: ${first.fault.headline}`,
    finding: seen?.finding ?? `${first.method} gives a wrong answer`,
    details: [
      `On a board of ${describeSize(board)}: ${first.fault.sentence}`,
      ...(seen ? [seen.sentence] : []),
    ],
    board: linkRows(board),
    failingCase: watchable(evidence).indexOf(first.tried),
    failures: Object.fromEntries(
      [...new Set(failures.map(({ method }) => method))].map((method) => [method, boardsFailed(method)]),
    ),
    ...(line !== undefined && { place: placeAt(listing, line), excerpts: [excerptAt(listing, line)] }),
  };
}

function conclude(judged: Judged, asked: Asked): Findings {
  const { evidence, methods, failures, reasons, referee } = judged;
  const reading = referee.reading ? [`It is read with ${referee.reading}.`] : [];
  const lacks = [...judged.lacks.values()];
  if (failures.length > 0) {
    const findings = failed(judged);
    return { ...findings, details: [...findings.details, ...lacks, ...reading, ...reasons] };
  }
  // With nothing right, it may be other work that only shares some names.
  if (lacks.length > 0 && (Object.values(methods).includes('right') || reasons.length === 0)) {
    const finding = lacks[0]
      .replace(/^The method |[,.].*/g, '')
      .replace(/^(A|The) /, (word) => word.toLowerCase());
    return { verdict: 'wrong', headline: `Wrong: ${finding}`, finding, details: [...lacks, ...reasons] };
  }
  if (!judged.isRight)
    return notJudged(
      ...reasons,
      ...lacks,
      ...(reasons.length > 0 ? [] : ['Not all that is required could be tried.']),
    );
  const absent = Object.keys(methods).filter((method) => methods[method] === 'missing');
  const solves = evidence.function && (!(asked.exercise ?? asked.custom) || evidence.neighbours === 8);
  return {
    verdict: 'right',
    headline: `Right on all ${counted(watchable(evidence).length, 'case')}`,
    finding: '',
    details: [
      ...(solves ? [`${evidence.function?.name} is right for ${describeChoice(judged)}.`] : []),
      ...reading,
      ...absent.map((method) => `There is no ${method}, which is optional.`),
    ],
  };
}

function findingsOf(
  { judged, doubt, isUnknown, functions = [], remarks = [] }: Choice,
  asked: Asked,
): Findings {
  if (!judged) return notJudged(doubt ?? '');
  const { exercise, evidence, methods, failures } = judged;
  const basis = {
    recording: evidence.index,
    exercise: isUnknown ? null : exercise.id,
    neighbours: evidence.neighbours,
    inDoubt: Boolean(doubt),
  };
  const cases = watchable(evidence).map((tried) => ({
    title: tried.title,
    index: evidence.cases.indexOf(tried),
    role: tried.role,
    rows: linkRows(exercise.boardOf?.(tried) ?? tried.board),
    wrong: !doubt && failures.some((failure) => failure.tried === tried),
    passes: !doubt && judged.passes(tried),
  }));
  if (doubt)
    return {
      ...notJudged(doubt),
      ...(isUnknown && !(asked.exercise ?? asked.custom) && { finding: 'the exercise is not known' }),
      basis,
      cases,
      functions,
      ...(!isUnknown && exercise.methods && namesOf(exercise)),
    };
  const required = Object.keys(methods).filter((method) => !exercise.optional?.includes(method));
  return {
    ...conclude(judged, asked),
    ...namesOf(exercise),
    methods,
    basis,
    cases,
    score: required.filter((method) => methods[method] === 'right').length / required.length,
    remarks: [...remarks, ...(exercise.remarks?.(evidence) ?? [])],
  };
}

const namesOf = (exercise?: Exercise): Pick<Marking, 'exercise' | 'lesson' | 'methods'> => ({
  exercise: exercise?.id ?? null,
  lesson: exercise?.methods ? exercise.lesson : null,
  methods: Object.fromEntries(exercise?.methods?.map((method) => [method, 'not-judged']) ?? []),
});

/** What was not read or not tried may be the work that is meant. */
function withWhatWasLeft(findings: Findings, { files, passedOver, unread }: Submission): Findings {
  const others = `${passedOver.slice(0, 3).join(', ')}${passedOver.length > 3 ? ' or others' : ''}`;
  const choice = `${files[0]?.name} was checked, and not ${others}. To check another, give its path. For the work of several students, use --class.`;
  const left = [...unread, ...(passedOver.length > 0 ? [choice] : [])];
  return files.length === 0
    ? { ...findings, details: [...left, ...findings.details], remarks: left }
    : { ...findings, remarks: [...(findings.remarks ?? []), ...left] };
}

/** Never throws, so that one damaged entry does not cost a class its results. */
export function markSubmission(submission: Submission, asked: Asked): Marking {
  const { name, student = name, id = null, feedbackName, problem, errors, suite } = submission;
  let findings: Findings;
  try {
    if (problem !== undefined) findings = notJudged(problem);
    else
      findings = errors.length > 0 ? notCompiled(submission) : findingsOf(choose(submission, asked), asked);
  } catch {
    findings = notJudged('Its recording is damaged. Run it again.');
  }
  findings = withWhatWasLeft(findings, submission);
  return {
    name,
    student,
    id,
    feedbackName,
    ...namesOf(EXERCISES.find((each) => each.suite.id === suite) ?? askedExercise(asked)),
    score: 0,
    message: [`${findings.headline}.`, ...findings.details].join(' '),
    board: null,
    place: null,
    failures: {},
    excerpts: [],
    cases: [],
    functions: [],
    failingCase: null,
    ...findings,
    remarks: [...submission.remarks, ...(findings.remarks ?? [])],
  };
}
