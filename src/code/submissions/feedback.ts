import { strToU8, zipSync } from 'fflate';
import { counted } from '../../formats/words.ts';
import type { Excerpt, Marking } from '../judge/marking.ts';

function excerptText({ file, firstLine, lines, lit, note }: Excerpt): string {
  const width = String(firstLine + lines.length - 1).length;
  const numbered = lines.map((text, index) => {
    const line = firstLine + index;
    return `${line === lit ? '>' : ' '} ${String(line).padStart(width)}  ${text}`.trimEnd();
  });
  return [`${file}, line ${lit}${note ? `: ${note}` : ''}`, ...numbered].join('\n');
}

/** What an assistant can paste into a comment for the student. */
export function feedbackText(marking: Marking): string {
  const { student, headline, details, board, excerpts, methods, failures, remarks } = marking;
  const verdicts = Object.entries(methods).map(
    ([method, verdict]) =>
      `${method}: ${verdict.replace('-', ' ')}${method in failures ? ` on ${counted(failures[method], 'board')}` : ''}`,
  );
  const anyJudged = Object.values(methods).some((verdict) => verdict !== 'not-judged');
  const paragraphs = [
    [`${student}: ${headline}`, ...details],
    board ? ['The smallest board tried that fails:', ...board.map((row) => `  ${row}`)] : [],
    ...excerpts.map((excerpt) => [excerptText(excerpt)]),
    anyJudged ? verdicts : [],
    remarks,
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}

/**
 * A spreadsheet runs a cell that starts like a formula, even in quotes; an apostrophe makes it text. Some split
 * lines at semicolons or tabs instead of commas, so what follows those is made safe too.
 */
function csvField(text: string): string {
  const safe = text.replace(/(?<=^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])|^(?=\s)/g, "'");
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** A function under any name gets no column, since each student would have their own. */
export const statedMethods = ({ lesson, methods }: Marking): string[] => (lesson ? Object.keys(methods) : []);

export function classCsv(markings: readonly Marking[]): string {
  const methods = [...new Set(markings.flatMap(statedMethods))];
  const rows = markings.map((marking) => [
    marking.name,
    marking.lesson ?? '',
    marking.verdict,
    ...methods.map((method) => marking.methods[method] ?? ''),
    marking.finding,
    marking.place?.file ?? '',
    String(marking.place?.line ?? ''),
    marking.message,
    marking.student,
    marking.id ?? '',
    marking.exercise ?? '',
    marking.verdict === 'not-run' ? '' : String(Math.round(marking.score * 100) / 100),
    marking.remarks.join(' '),
  ]);
  const heading = [
    'name',
    'lesson',
    'verdict',
    ...methods,
    'finding',
    'file',
    'line',
    'message',
    'student',
    'id',
    'exercise',
    'score',
    'remarks',
  ];
  // The mark at the start tells Excel that the names are UTF-8.
  return `\ufeff${[heading, ...rows].map((row) => `${row.map(csvField).join(',')}\r\n`).join('')}`;
}

const safePart = (part: string): string =>
  part.replace(/[\p{Cc}\\/:*?"<>|]|^\.|\.$/gu, '_').slice(0, 200) || '_';

/** Everyone's feedback by its path, which is the one that the course site takes back if it has any. */
export function feedbackFiles(markings: readonly Marking[]): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  for (const marking of markings) {
    const parts = marking.feedbackName?.split('/', 2) ?? [
      `${marking.name.replace(/\.(java|py|zip)$/i, '')}.txt`,
    ];
    const wanted = parts.map(safePart).join('/');
    let path = wanted;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++)
      path = wanted.replace(/(\.txt)?$/, ` (${copy})$1`);
    taken.add(path.toLowerCase());
    files.set(path, feedbackText(marking));
  }
  return files;
}

export const feedbackZip = (markings: readonly Marking[]): Uint8Array =>
  zipSync(Object.fromEntries(Array.from(feedbackFiles(markings), ([path, text]) => [path, strToU8(text)])));

/** How many submissions have each finding, the commonest first. */
export function countFindings(markings: readonly Marking[]): [finding: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { finding } of markings) if (finding) counts.set(finding, (counts.get(finding) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
