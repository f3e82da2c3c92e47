import { Fragment, useState, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { BriefJudgement } from '../../check/brief.ts';
import { aroundDifference } from '../../check/differences.ts';
import { verdictOf, type Difference, type Findings, type Report } from '../../check/report.ts';
import { caveatsOf, headlineOf, noCauseSentence } from '../../check/sentences.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useActions, useGrid } from '../storeContext.ts';
import { TextComparison } from './TextComparison.tsx';
import { mistakeToWatch, watchSettings } from './watch.ts';

const MOST_LISTED = 200;
const WORDS = { exact: 'exact', equivalent: 'right', wrong: 'wrong', unreadable: 'unreadable' };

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

function Causes({ judgement }: { judgement: Findings }): ReactNode {
  const actions = useActions();
  const options = useGrid((state) => state.options);
  const own = useGrid(boardOf);
  if (judgement.causes.length === 0) return <p>{noCauseSentence(judgement)}</p>;
  return judgement.causes.map((cause) => {
    const { id, title, hint, mistake, board = judgement.board ?? own } = cause;
    const watched = mistakeToWatch(judgement.lesson, cause, options);
    return (
      <Fragment key={id}>
        <p>
          <strong>
            {judgement.causes.length > 1 ? 'Possible' : 'Likely'} cause: {title}.
          </strong>{' '}
          {hint}
        </p>
        {watched && (
          <Button
            label="Watch this mistake"
            look="outlined"
            onClick={() =>
              actions.adoptBoard(board, watchSettings(judgement, cause, watched, board, options))
            }
          />
        )}
        {mistake && (
          <Button
            label="Smallest board that shows it"
            look="outlined"
            onClick={() => actions.openSmallestBoard(judgement.lesson, mistake)}
          />
        )}
      </Fragment>
    );
  });
}

interface Props {
  readonly report: Report<BriefJudgement>;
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
                board {index + 1} of {report.judgements.length}: {WORDS[verdictOf(each)]}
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
  return (
    <>
      {judgement.fault && shown !== report.worst && <p>{judgement.fault.sentence}</p>}
      {verdict === 'wrong' && <Causes judgement={judgement} />}
      {verdict === 'equivalent' && (
        <div>
          <p>The answer is the same. It differs only in:</p>
          <ul>
            {judgement.differences.map((difference) => (
              <DifferenceItem key={difference.name} {...difference} />
            ))}
          </ul>
        </div>
      )}
      {caveatsOf(report, judgement).map((caveat) => (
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
      {comparison && <Button label="Compare the text" look="outlined" onClick={() => setComparing(true)} />}
      {report.judgements.length > 1 && <BoardChoice report={report} shown={shown} />}
      {comparing && comparison && (
        <Dialog title="Your text and the expected one" wide onClose={() => setComparing(false)}>
          <TextComparison {...comparison} />
        </Dialog>
      )}
    </>
  );
}

export function VerdictCard(): ReactNode {
  const checked = useGrid((state) => state.checked);
  const report = checked?.report;
  const worst = report?.judgements.at(report.worst);
  return (
    <div className={`verdict ${report?.verdict ?? 'none'}`}>
      <div role="status" aria-label="Verdict">
        {report && (
          <>
            <h2>{headlineOf(worst)}</h2> <p>{report.problem ?? worst?.fault?.sentence}</p>
          </>
        )}
      </div>
      {checked && worst && <Details report={checked.report} shown={checked.shown} />}
    </div>
  );
}
