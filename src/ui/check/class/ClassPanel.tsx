import { Download, X } from 'lucide';
import type { ReactNode } from 'react';
import { classCsv, countFindings, feedbackZip } from '../../../code/submissions/feedback.ts';
import { counted } from '../../../formats/words.ts';
import { CUSTOM, type MarkedClass } from '../../../store/code.ts';
import { ExerciseChoice } from '../../code/ExerciseChoice.tsx';
import { Button } from '../../controls/Button.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { downloadBlob } from '../../output/download.ts';
import { useActions, useGrid } from '../../storeContext.ts';
import { VERDICT_WORDS } from './words.ts';

/** Takes the place of Check's text box while a class's table is on show. */
export function ClassPanel({ marked: { entries, markings, view } }: { marked: MarkedClass }): ReactNode {
  const actions = useActions();
  const { asked } = entries[0];
  const custom = useGrid((state) => asked.custom ?? state.custom?.packed);
  const tally = Object.entries(VERDICT_WORDS).flatMap(([verdict, words]) => {
    const count = markings.filter((marking) => marking.verdict === verdict).length;
    return count > 0 ? `${words}: ${count}` : [];
  });
  const save = (name: string, type: string, contents: () => string | Uint8Array) => (): void =>
    downloadBlob(name, new Blob([contents() as BlobPart], { type }));
  return (
    <>
      <div className="row code-head">
        <ExerciseChoice
          asked={asked}
          onChange={(exercise) =>
            actions.askOfClass(
              exercise === CUSTOM ? { exercise: undefined, custom } : { exercise, custom: undefined },
            )
          }
        />
        <Button label="Close the table" icon={X} look="outlined" onClick={() => actions.closeClass()} />
      </div>
      <div className="verdict">
        <div role="status" aria-label="Class summary">
          <h2>{counted(markings.length, 'submission')}</h2>{' '}
          <p>
            {tally.join(' · ')}
            {asked.neighbours === 8 && ' · with 8 neighbours'}
          </p>
        </div>
        <Button
          label="Download CSV"
          icon={Download}
          look="outlined"
          onClick={save('class-results.csv', 'text/csv', () => classCsv(markings))}
        />
        <Button
          label="Download feedback"
          icon={Download}
          look="outlined"
          onClick={save('feedback.zip', 'application/zip', () => feedbackZip(markings))}
        />
      </div>
      <p className="hint">Choose a name to watch that code, or a finding to list only those who have it.</p>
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
      <div className="row result-foot">
        <p className="hint">
          A second result adds to the table. It stays in this browser until you close it.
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
