import { useEffect, useRef, useState, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { BriefReport } from '../../check/brief.ts';
import { aroundDifference } from '../../check/differences.ts';
import { verdictOf, type Difference } from '../../check/report.ts';
import { caveatsOf, headlineOf, standingOf } from '../../check/sentences.ts';
import { shownJudgement } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { Causes } from './Causes.tsx';
import { HeldBack } from './HeldBack.tsx';
import { TextComparison } from './TextComparison.tsx';

const MOST_LISTED = 200;
const WORDS = {
  exact: 'exact',
  equivalent: 'right',
  partial: 'right so far',
  wrong: 'wrong',
  unreadable: 'unreadable',
};

function DifferenceItem({ name, example }: Difference): ReactNode {
  const [got, expected] = example ? aroundDifference(example.got, example.expected) : [];
  return (
    <li>
      {name}
      {example && (
        <>
          , first on line {example.line}
          <pre className="example">{`yours     ${got}\nexpected  ${expected}`}</pre>
        </>
      )}
    </li>
  );
}

interface Props {
  readonly report: BriefReport;
  readonly shown: number;
}

function BoardChoice({ report, shown }: Props): ReactNode {
  const actions = useActions();
  return (
    <label className="field">
      <span>Showing</span>
      <select value={shown} onChange={(event) => actions.showJudgement(report, Number(event.target.value))}>
        {report.judgements.map(
          (each, index) =>
            (index < MOST_LISTED || index === report.worst) && (
              <option key={index} value={index}>
                {each.noun ?? 'board'} {index + 1} of {report.judgements.length}:{' '}
                {WORDS[standingOf(report, index)]}
              </option>
            ),
        )}
      </select>
    </label>
  );
}

function Details({ report, shown }: Props): ReactNode {
  const actions = useActions();
  const judgement = report.judgements[shown];
  const { suggestion, comparison } = judgement;
  const taken = useGrid(({ options }) => shallow(options, { ...options, ...suggestion?.options }));
  const [comparing, setComparing] = useState(false);
  const verdict = verdictOf(judgement);
  const method = judgement.fault?.method;
  const board = method?.board ?? judgement.board;
  const settings = {
    lesson: judgement.lesson,
    panel: 'step',
    algorithm: null,
    mistake: null,
    step: 1,
  } as const;
  const stepThrough = (): void =>
    board && actions.adoptBoard(board, { ...settings, ...judgement.options, ...method?.settings });
  return (
    <>
      {verdict === 'wrong' && <Causes judgement={judgement} />}
      {verdict === 'equivalent' && (
        <div>
          <p>
            {standingOf(report, shown) === 'partial' ? 'What was judged is right' : 'The answer is the same'}.
            It differs only in:
          </p>
          <ul>
            {judgement.differences.map((difference) => (
              <DifferenceItem key={difference.name} {...difference} />
            ))}
          </ul>
        </div>
      )}
      {verdict === 'wrong' &&
        caveatsOf(report, judgement).map((caveat) => (
          <p key={caveat} className="hint">
            {caveat}
          </p>
        ))}
      {suggestion && (
        <Button
          label={taken ? suggestion.taken : suggestion.offer}
          look="outlined"
          inactive={taken}
          onClick={() => actions.changeSettings(suggestion.options)}
        />
      )}
      {board && <Button label="Step through it" look="outlined" onClick={stepThrough} />}
      {comparison && <Button label="Compare the text" look="outlined" onClick={() => setComparing(true)} />}
      {comparing && comparison && (
        <Dialog title="Your text and the expected one" wide onClose={() => setComparing(false)}>
          <TextComparison {...comparison} />
        </Dialog>
      )}
    </>
  );
}

export function VerdictCard(): ReactNode {
  const actions = useActions();
  const checked = useGrid((state) => state.checked);
  const judgement = useGrid(shownJudgement);
  const showAnswers = useSetting('showAnswers');
  const { report, shown = 0 } = checked ?? {};
  const headline = report && headlineOf(report, shown);
  const status = useRef<HTMLDivElement>(null);
  // On a phone, the card starts below the board.
  useEffect(() => void (headline && status.current?.scrollIntoView({ block: 'nearest' })), [headline]);
  const standing = report ? standingOf(report, shown) : 'none';
  const cannotTell =
    ['partial', 'unreadable'].includes(standing) || (standing === 'wrong' && judgement?.causes.length === 0);
  const wrongElsewhere = report?.verdict === 'wrong' && !judgement?.fault;
  if (report && !showAnswers && standing !== 'unreadable')
    return <HeldBack headline={headline} standing={standing} />;
  return (
    <div className={`verdict ${standing}`}>
      <div ref={status} role="status" aria-label="Verdict">
        {report && (
          <>
            <h2>{headline}</h2>{' '}
            <p>
              {report.problem ?? judgement?.fault?.sentence}
              {wrongElsewhere &&
                `That is for ${judgement?.noun ?? 'board'} ${shown + 1} alone: number ${report.worst + 1} is wrong.`}
            </p>
          </>
        )}
      </div>
      {report && report.judgements.length > 1 && (
        <div>
          <BoardChoice report={report} shown={shown} />
        </div>
      )}
      {report && judgement && <Details report={report} shown={shown} />}
      {cannotTell && (
        <Button
          label="Find out by running it"
          look="outlined"
          onClick={() => actions.changeSettings({ panel: 'code', language: 'java' })}
        />
      )}
    </div>
  );
}
