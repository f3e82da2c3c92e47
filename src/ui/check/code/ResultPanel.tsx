import { ChevronLeft, ChevronRight, Download } from 'lucide';
import { useMemo, type ReactNode } from 'react';
import { classCsv, countFindings } from '../../../check/code/feedback.ts';
import { counted } from '../../../formats/words.ts';
import type { Marked } from '../../../store/state.ts';
import { Button } from '../../controls/Button.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { downloadBlob } from '../../output/download.ts';
import { useActions } from '../../storeContext.ts';
import { CodeVerdictCard } from './CodeVerdictCard.tsx';
import { rowOrder } from './rowOrder.ts';
import { VERDICT_WORDS } from './words.ts';

function ClassSummary({ marked: { entries, view } }: { marked: Marked }): ReactNode {
  const actions = useActions();
  const markings = useMemo(() => entries.map(({ summary }) => summary), [entries]);
  const tally = Object.entries(VERDICT_WORDS).flatMap(([verdict, words]) => {
    const count = markings.filter((marking) => marking.verdict === verdict).length;
    return count > 0 ? `${words}: ${count}` : [];
  });
  // The mark at the start tells Excel that the names are UTF-8.
  const download = (): void =>
    downloadBlob('class-results.csv', new Blob(['\ufeff', classCsv(markings)], { type: 'text/csv' }));
  return (
    <>
      <div className="verdict">
        <div role="status" aria-label="Class summary">
          <h2>{counted(entries.length, 'submission')}</h2> <p>{tally.join(' · ')}</p>
        </div>
        <Button label="Download CSV" icon={Download} look="outlined" onClick={download} />
      </div>
      <p className="hint">Choose a name to see that verdict, or a finding to list only those who have it.</p>
      <ul className="output-files findings" aria-label="Findings">
        {countFindings(markings).map(([finding, count]) => (
          <li key={finding}>
            <button
              type="button"
              aria-pressed={finding === view.finding}
              onClick={() =>
                actions.viewClass({ ...view, finding: finding === view.finding ? null : finding })
              }
            >
              <span>{finding}</span> <strong>{count}</strong>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function NextSubmission({ marked, index }: { marked: Marked; index: number }): ReactNode {
  const actions = useActions();
  const order = rowOrder(marked.entries, marked.view);
  const next = order.at(order.indexOf(index) + 1);
  return (
    <Button
      label="Next submission"
      icon={ChevronRight}
      iconOnly
      look="outlined"
      inactive={next === undefined}
      onClick={() => actions.chooseSubmission(next ?? index)}
    />
  );
}

/** Takes the place of Check's text box while a result of the runner is open. */
export function ResultPanel({ marked }: { marked: Marked }): ReactNode {
  const actions = useActions();
  const { chosen, isClass, neighbours } = marked;
  const inClass = isClass && chosen;
  return (
    <>
      <div className="row result-head">
        <Button
          label={inClass ? 'The whole class' : 'Check something else'}
          icon={ChevronLeft}
          look="outlined"
          onClick={() => (inClass ? actions.backToClass() : actions.closeResult())}
        />
        <strong>{chosen?.marking.name}</strong>
        {inClass && <NextSubmission marked={marked} index={chosen.index} />}
      </div>
      {chosen ? <CodeVerdictCard {...chosen} /> : <ClassSummary marked={marked} />}
      <div className="row result-foot">
        <p className="hint">
          {neighbours === 8 && 'Judged with 8 neighbours. '}
          {isClass ? 'New submissions?' : 'Changed your code?'} Run <code>Gridwalk.java</code> again, and drop
          the new result here.
        </p>
        <FileButton
          label="Choose files"
          look="quiet"
          multiple
          onChoose={(files) => void actions.takeFiles(files)}
        />
      </div>
    </>
  );
}
