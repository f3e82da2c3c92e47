import { toArrays, type Board } from '../../engine/board.ts';
import type { Neighbours } from '../../engine/neighbours.ts';
import { counted, describeSize } from '../../formats/words.ts';
import type { CodeLesson, Evidence } from './codeLesson.ts';
import { compilerWords, plainSentence } from './compileErrors.ts';
import { evidenceOf, judgeCases, observe, watchable, type Judged, type Marker } from './judging.ts';
import { fileAt, joinFiles, lineName, lineNumber, methodAt, methodNamed, type Listing } from './listing.ts';
import type { Excerpt, Marking } from './marking.ts';
import type { Submission } from './result.ts';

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

const notRun = (...reasons: string[]): Findings => ({
  verdict: 'not-run',
  headline: 'Not run',
  finding: 'not run',
  details: reasons,
});

function notCompiled({ files, errors }: Submission): Findings {
  const listing = joinFiles(files);
  const [first] = errors;
  const notes = errors.map((error) => `${compilerWords(error)}. ${plainSentence(error) ?? ''}`.trim());
  return {
    verdict: 'no-compile',
    headline: 'Does not compile',
    finding: 'does not compile',
    details: [
      `On ${lineName(listing, first.line)}, the compiler says: ${notes[0]}`,
      ...(errors.length > 1 ? ['Mend the first error first: the others may follow from it.'] : []),
    ],
    place: placeAt(listing, first.line),
    excerpts: errors.map(({ line }, index) => excerptAt(listing, line, notes[index])),
  };
}

function failed(code: CodeLesson, evidence: Evidence, { failures }: Judged): Findings {
  const { listing } = evidence;
  const [first] = failures;
  const board = code.boardOf?.(first.tried, evidence) ?? first.tried.board;
  const seen = observe(code, first, evidence);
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
    cells: [...(first.fault.cells ?? [])],
    failingCase: watchable(evidence).indexOf(first.tried),
    failures: Object.fromEntries(
      [...new Set(failures.map(({ method }) => method))].map((method) => [method, boardsFailed(method)]),
    ),
    ...(line !== undefined && { place: placeAt(listing, line), excerpts: [excerptAt(listing, line)] }),
  };
}

function conclude(code: CodeLesson, evidence: Evidence, judged: Judged): Findings {
  const { methods, failures, reasons } = judged;
  const required = (method: string): boolean => !code.optional?.includes(method);
  const those = (verdict: string): string[] => code.methods.filter((method) => methods[method] === verdict);
  const missing = those('missing').filter(required);
  const lacks = missing.map((method) =>
    method === code.className
      ? `A constructor of ${method} that the assignment asks for is missing.`
      : `The method ${method} is missing.`,
  );
  if (failures.length > 0) {
    const findings = failed(code, evidence, judged);
    return { ...findings, details: [...findings.details, ...lacks, ...reasons] };
  }
  if (those('not-judged').length > 0 || those('right').length === 0)
    return reasons.length + lacks.length > 0
      ? notRun(...reasons, ...lacks)
      : notRun(`There was no way to try ${those('not-judged').join(', ')}.`);
  if (missing.length > 0) {
    const finding = `${missing[0] === code.className ? 'a constructor' : missing[0]} is missing`;
    return { verdict: 'wrong', headline: `Wrong: ${finding}`, finding, details: lacks };
  }
  return {
    verdict: 'right',
    headline: `Right on all ${counted(watchable(evidence).length, 'case')}`,
    finding: '',
    details: those('missing').map((method) => `There is no ${method}, which is optional.`),
  };
}

function findingsOn(submission: Submission, marker: Marker | undefined, neighbours: Neighbours): Findings {
  if (submission.problem !== undefined) return notRun(submission.problem);
  if (!marker) return notRun('It is for a lesson that this Gridwalk does not have.');
  if (submission.errors.length > 0) return notCompiled(submission);
  const { code } = marker;
  const evidence = evidenceOf(submission, marker, neighbours);
  const judged = judgeCases(code, evidence);
  const findings = conclude(code, evidence, judged);
  const cases = watchable(evidence).map((tried) => ({
    title: tried.title,
    rows: linkRows(code.boardOf?.(tried, evidence) ?? tried.board),
    wrong: judged.failures.some((failure) => failure.tried === tried),
  }));
  return { ...findings, methods: judged.methods, cases: findings.verdict === 'not-run' ? [] : cases };
}

/** Never throws, so that one damaged entry does not cost a class its results. */
export function markWith(
  submission: Submission,
  marker: Marker | undefined,
  neighbours: Neighbours,
): Marking {
  let findings: Findings;
  try {
    findings = findingsOn(submission, marker, neighbours);
  } catch {
    findings = notRun('Its recording is damaged. Run "java Gridwalk.java" again.');
  }
  const { name, rivals, files } = submission;
  const choice = `${files[0]?.name} was checked, and not ${rivals.slice(0, 3).join(', ')}${rivals.length > 3 ? ' or others' : ''}. To check another, give its path. For the work of several students, use --class.`;
  const details = rivals.length > 0 ? [...findings.details, choice] : findings.details;
  return {
    name,
    lesson: marker?.judge.lesson ?? null,
    methods: Object.fromEntries(marker?.code.methods.map((method) => [method, 'not-judged']) ?? []),
    message: [`${findings.headline}.`, ...details].join(' '),
    board: null,
    place: null,
    failures: {},
    excerpts: [],
    cells: [],
    cases: [],
    failingCase: null,
    ...findings,
    details,
  };
}
