import { Fragment, useState, type ReactNode } from 'react';
import { CAUSES } from '../../check/causes.ts';
import { aroundDifference } from '../../check/differences.ts';
import { verdictOf, type Difference, type Judged, type Report } from '../../check/report.ts';
import { caveatsOf, headlineOf, noCauseSentence } from '../../check/sentences.ts';
import { changeSettings } from '../../state/changes.ts';
import { openSmallestBoard } from '../../state/checking.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { TextComparison } from './TextComparison.tsx';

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

function Causes({ run }: { run: Judged }): ReactNode {
  const store = useGridStore();
  if (run.causes.length === 0) return <p>{noCauseSentence(run)}</p>;
  return run.causes.map(({ id, model }) => (
    <Fragment key={id}>
      <p>
        <strong>
          {run.causes.length > 1 ? 'Possible' : 'Likely'} cause: {CAUSES[id].title}.
        </strong>{' '}
        {CAUSES[id].hint}
      </p>
      {model && (
        <Button
          label="Smallest board that shows it"
          look="outlined"
          onClick={() => openSmallestBoard(store, run, model)}
        />
      )}
    </Fragment>
  ));
}

function RunChoice({ report, run }: { report: Report; run: Judged }): ReactNode {
  const store = useGridStore();
  return (
    <label className="field">
      <span>Showing</span>
      <select
        value={report.runs.indexOf(run)}
        onChange={(event) =>
          store.setState({ checked: { report, shown: report.runs[Number(event.target.value)] } })
        }
      >
        {report.runs.map(
          (each, index) =>
            (index < MOST_LISTED || each === report.worst) && (
              <option key={index} value={index}>
                board {index + 1} of {report.runs.length}: {WORDS[verdictOf(each)]}
              </option>
            ),
        )}
      </select>
    </label>
  );
}

function Details({ report, run }: { report: Report; run: Judged }): ReactNode {
  const store = useGridStore();
  const order = useSetting('order');
  const [comparing, setComparing] = useState(false);
  const verdict = verdictOf(run);
  return (
    <>
      {run.fault && run !== report.worst && <p>{run.fault.sentence}</p>}
      {verdict === 'wrong' && <Causes run={run} />}
      {verdict === 'equivalent' && (
        <div>
          <p>The answer is the same. It differs only in:</p>
          <ul>
            {run.differences.map((difference) => (
              <DifferenceItem key={difference.name} {...difference} />
            ))}
          </ul>
        </div>
      )}
      {caveatsOf(report, run).map((caveat) => (
        <p key={caveat} className="hint">
          {caveat}
        </p>
      ))}
      {run.order && (
        <Button
          label={run.order === order ? 'Gridwalk uses this order' : 'Switch to this order'}
          look="outlined"
          spent={run.order === order}
          onClick={() => changeSettings(store, { order: run.order })}
        />
      )}
      {verdict !== 'exact' && run.expected && (
        <Button label="Compare the text" look="outlined" onClick={() => setComparing(true)} />
      )}
      {report.runs.length > 1 && <RunChoice report={report} run={run} />}
      {comparing && (
        <Dialog title="Your text and the expected one" wide onClose={() => setComparing(false)}>
          <TextComparison run={run} />
        </Dialog>
      )}
    </>
  );
}

export function VerdictCard(): ReactNode {
  const checked = useGrid((state) => state.checked);
  const { report, shown } = checked ?? {};
  return (
    <div className={`verdict ${report?.verdict ?? 'none'}`}>
      <div role="status" aria-label="Verdict">
        {report && (
          <>
            <h2>{headlineOf(report.worst)}</h2> <p>{report.problem ?? report.worst?.fault?.sentence}</p>
          </>
        )}
      </div>
      {report && shown && <Details report={report} run={shown} />}
    </div>
  );
}
