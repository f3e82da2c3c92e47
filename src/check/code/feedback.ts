import { counted } from '../../formats/words.ts';
import type { Excerpt, Marking } from './marking.ts';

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
  const { name, headline, details, board, excerpts, methods, failures } = marking;
  const verdicts = Object.entries(methods).map(
    ([method, verdict]) =>
      `${method}: ${verdict.replace('-', ' ')}${method in failures ? ` on ${counted(failures[method], 'board')}` : ''}`,
  );
  const anyJudged = Object.values(methods).some((verdict) => verdict !== 'not-judged');
  const paragraphs = [
    [`${name}: ${headline}`, ...details],
    board ? ['The smallest board tried that fails:', ...board.map((row) => `  ${row}`)] : [],
    ...excerpts.map((excerpt) => [excerptText(excerpt)]),
    anyJudged ? verdicts : [],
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

export function classCsv(markings: readonly Marking[]): string {
  const methods = [...new Set(markings.flatMap((marking) => Object.keys(marking.methods)))];
  const rows = markings.map((marking) => [
    marking.name,
    marking.lesson ?? '',
    marking.verdict,
    ...methods.map((method) => marking.methods[method] ?? ''),
    marking.finding,
    marking.place?.file ?? '',
    String(marking.place?.line ?? ''),
    marking.message,
  ]);
  return [['name', 'lesson', 'verdict', ...methods, 'finding', 'file', 'line', 'message'], ...rows]
    .map((row) => `${row.map(csvField).join(',')}\r\n`)
    .join('');
}

/** How many submissions have each finding, the commonest first. */
export function countFindings(markings: readonly Marking[]): [finding: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { finding } of markings) if (finding) counts.set(finding, (counts.get(finding) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
