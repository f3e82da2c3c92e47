import { useEffect, useRef, type ReactNode } from 'react';
import { feedbackText } from '../../../check/code/feedback.ts';
import type { CodeVerdict, Excerpt, Marking } from '../../../check/code/marking.ts';
import { counted } from '../../../formats/words.ts';
import { Button } from '../../controls/Button.tsx';
import { SourceLines } from '../../controls/SourceLines.tsx';
import { useCopy } from '../../output/useCopy.tsx';
import { useActions } from '../../storeContext.ts';
import { METHOD_WORDS } from './words.ts';

const MOST_EXCERPTS = 5;

/** Every verdict starts with Exact, Right, Wrong or Cannot read. */
const UNJUDGED: Partial<Record<CodeVerdict, string>> = {
  'no-compile': 'Cannot read this code: it does not compile',
  'not-run': 'Cannot read this code: it was not run',
};

function ExcerptView({ excerpt, first }: { excerpt: Excerpt; first: boolean }): ReactNode {
  const { file, firstLine, lines, lit, note } = excerpt;
  return (
    <div>
      {!first && note && (
        <p>
          Line {lit}: {note}
        </p>
      )}
      <SourceLines
        label={`${file}, around line ${lit}`}
        lines={dedent(lines)}
        firstNumber={firstLine}
        lit={lit}
      />
    </div>
  );
}

function dedent(lines: readonly string[]): string[] {
  const indents = lines.filter((line) => line.trim()).map((line) => line.length - line.trimStart().length);
  return lines.map((line) => line.slice(Math.min(...indents)));
}

function Methods({ marking: { methods, failures } }: { marking: Marking }): ReactNode {
  const rows = Object.entries(methods);
  if (rows.every(([, verdict]) => verdict === 'not-judged')) return null;
  return (
    <table className="methods" aria-label="Methods">
      <tbody>
        {rows.map(([method, verdict]) => (
          <tr key={method}>
            <th scope="row">
              <code>{method}</code>
            </th>
            <td className={verdict}>
              {METHOD_WORDS[verdict]}
              {method in failures && ` on ${counted(failures[method], 'board')}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One submission's verdict, with the way to watch any of its runs. */
export function CodeVerdictCard({ marking, caseIndex }: { marking: Marking; caseIndex: number }): ReactNode {
  const actions = useActions();
  const { copy, feedback } = useCopy();
  const { verdict, headline, details, excerpts, cases } = marking;
  const status = useRef<HTMLDivElement>(null);
  // On a phone, the card starts below the board.
  useEffect(() => void status.current?.scrollIntoView({ block: 'nearest' }), [marking]);
  return (
    <>
      <div
        className={`verdict ${{ right: 'exact', wrong: 'wrong', 'no-compile': 'wrong', 'not-run': 'partial' }[verdict]}`}
      >
        <div ref={status} role="status" aria-label="Verdict">
          <h2>{UNJUDGED[verdict] ?? headline}</h2>{' '}
          {details.map((detail) => (
            <p key={detail}>{detail} </p>
          ))}
        </div>
        {excerpts.slice(0, MOST_EXCERPTS).map((excerpt, index) => (
          <ExcerptView key={index} excerpt={excerpt} first={index === 0} />
        ))}
        {cases.length > 0 && (
          <Button label="Watch your code" look="primary" onClick={() => actions.watchCode()} />
        )}
        <Button label="Copy feedback" look="outlined" onClick={() => copy(feedbackText(marking))} />
        {feedback}
      </div>
      {cases.length > 0 && (
        <label className="field case-choice">
          <span>Board to watch</span>
          <select value={caseIndex} onChange={(event) => actions.chooseCase(Number(event.target.value))}>
            {cases.map(({ title, rows, wrong }, index) => (
              <option key={index} value={index}>
                {title}, {rows.length}×{rows[0].length}
                {wrong && ': wrong'}
              </option>
            ))}
          </select>
        </label>
      )}
      <Methods marking={marking} />
    </>
  );
}
