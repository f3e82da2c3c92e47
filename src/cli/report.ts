import { countFindings, feedbackText } from '../check/code/feedback.ts';
import type { Marking, MarkingRecord } from '../check/code/marking.ts';
import { counted } from '../formats/words.ts';

const MOST_NAME_WIDTH = 40;

export const recordOf = ({
  name,
  lesson,
  verdict,
  methods,
  message,
  board,
  place,
}: Marking): MarkingRecord => ({
  name,
  lesson,
  verdict,
  methods,
  message,
  board,
  place,
});

function classReport(markings: readonly Marking[]): string {
  const width = Math.min(MOST_NAME_WIDTH, Math.max(...markings.map(({ name }) => name.length)));
  const rows = markings.map(({ name, verdict, headline, details, place }) => {
    const more =
      verdict === 'not-run' ? `: ${details[0]}` : place ? ` (${place.file}, line ${place.line})` : '';
    return `${name.padEnd(width)}  ${headline}${more}`.replaceAll('\n', ' ');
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
