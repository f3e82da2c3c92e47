import { countFindings, feedbackText } from '../code/submissions/feedback.ts';
import type { Marking, MarkingRecord } from '../code/judge/marking.ts';
import { counted } from '../formats/words.ts';

const MOST_NAME_WIDTH = 40;

export function recordOf(marking: Marking): MarkingRecord {
  const { name, student, id, exercise, lesson, verdict, methods, score, message, remarks, board, place } =
    marking;
  return { name, student, id, exercise, lesson, verdict, methods, score, message, remarks, board, place };
}

function classReport(markings: readonly Marking[]): string {
  const width = Math.min(MOST_NAME_WIDTH, Math.max(...markings.map(({ student }) => student.length)));
  const rows = markings.map(({ student, verdict, headline, details, place, remarks }) => {
    const more =
      verdict === 'not-run' ? `: ${details[0]}` : place ? ` (${place.file}, line ${place.line})` : '';
    const lines = [
      `${student.padEnd(width)}  ${headline}${more}`,
      ...remarks.filter((remark) => remark !== details[0]),
    ];
    return lines.map((line) => line.replaceAll('\n', ' ')).join(`\n${' '.repeat(width + 4)}`);
  });
  const right = markings.filter(({ verdict }) => verdict === 'right').length;
  const findings = countFindings(markings).map(
    ([finding, count]) => `${String(count).padStart(4)}  ${finding}`,
  );
  return [...rows, '', `${right} of ${counted(markings.length, 'submission')} right.`, ...findings, ''].join(
    '\n',
  );
}

/** Without control characters, by which a name or a line of source could send commands to the terminal. */
export const readableReport = (markings: readonly Marking[], isClass: boolean): string =>
  (isClass ? classReport(markings) : feedbackText(markings[0])).replace(/(?![\n\t])\p{Cc}/gu, ' ');
