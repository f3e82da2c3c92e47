import type { ReactNode } from 'react';
import type { CodeVerdict, Marking } from '../../code/judge/marking.ts';
import { firstCaseOf, type Work } from '../../store/code.ts';
import { momentOf } from '../../store/stepping.ts';
import { METHOD_SIGNS, METHOD_WORDS } from '../check/class/words.ts';
import { verdictAlone } from '../check/HeldBack.tsx';
import { Button } from '../controls/Button.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';

const TONES: Record<CodeVerdict, string> = {
  right: 'right',
  wrong: 'wrong',
  'no-compile': 'wrong',
  'not-run': '',
};

/** The box itself, for what is said in place of a verdict too. */
export function Saying({
  headline,
  tone = '',
  children,
  buttons,
  under,
}: {
  headline: string;
  tone?: string;
  children?: ReactNode;
  buttons?: ReactNode;
  under?: ReactNode;
}): ReactNode {
  return (
    <div className={`code-verdict ${tone}`}>
      <div role="status" aria-label="Verdict" tabIndex={0}>
        <strong>{headline}.</strong> {children}
      </div>
      {under}
      {buttons && <div className="row">{buttons}</div>}
    </div>
  );
}

function Methods({ marking: { methods } }: { marking: Marking }): ReactNode {
  const rows = Object.entries(methods);
  if (rows.length < 2 || rows.every(([, verdict]) => verdict === 'not-judged')) return null;
  return (
    <ul className="methods" aria-label="Methods">
      {rows.map(([method, verdict]) => (
        <li
          key={method}
          className={verdict}
          aria-label={`${method}: ${METHOD_WORDS[verdict]}`}
          title={METHOD_WORDS[verdict]}
        >
          {METHOD_SIGNS[verdict]} {method}
        </li>
      ))}
    </ul>
  );
}

export function VerdictBox({ work, isOld }: { work: Work; isOld: boolean }): ReactNode {
  const actions = useActions();
  const { marking, run, watching, isMended, asked, judgedFrom } = work;
  const { verdict, headline, details, remarks, functions, failingCase } = marking;
  const step = useGrid((state) => momentOf(state)?.index);
  if (!useSetting('showAnswers'))
    return (
      <Saying headline={isOld ? 'Running' : verdict === 'wrong' ? verdictAlone(headline) : headline}>
        The answers are hidden.
      </Saying>
    );
  const first = firstCaseOf(marking);
  const wrongStep = marking.basis && run?.firstWrongStep;
  // Code that runs live is on the user's own board already.
  const offersWatching = first && (failingCase !== null || judgedFrom === undefined);
  const buttons = [
    offersWatching && (
      <Button
        key="watch"
        label="Watch your code"
        look={watching === first.title ? 'outlined' : 'primary'}
        onClick={() => actions.watchBoard(first.title, 1)}
      />
    ),
    wrongStep !== undefined && (
      <Button
        key="step"
        label="Go to the wrong step"
        look="outlined"
        inactive={step === wrongStep}
        onClick={() => actions.goToStep(wrongStep)}
      />
    ),
    (functions.length > 1 || (asked.method && judgedFrom !== undefined)) && (
      <select
        key="function"
        aria-label="Function"
        value={asked.method ?? ''}
        onChange={({ target }) => actions.ask({ method: target.value || undefined })}
      >
        <option value="">Which function?</option>
        {(asked.method ? [asked.method] : functions).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    ),
  ].filter(Boolean);
  return (
    <Saying
      headline={isOld ? 'Running' : headline}
      tone={isOld ? 'old' : TONES[verdict]}
      buttons={buttons.length > 0 && buttons}
      under={<Methods marking={marking} />}
    >
      {isOld && <span aria-hidden>{headline}. </span>}
      <span aria-hidden={isOld}>
        {isMended &&
          `The board that failed before passes now${verdict === 'wrong' ? ', but another fails' : ''}. `}
        {details.join(' ')}{' '}
        <span className="hint">{remarks.filter((remark) => !details.includes(remark)).join(' ')}</span>
      </span>
    </Saying>
  );
}
