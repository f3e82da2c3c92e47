import { Copy, Download } from 'lucide';
import type { ReactNode } from 'react';
import type { Limits } from '../../formats/printout.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { lessonViewOf, viewsOf } from '../lessons/views.ts';
import { isSingleFile, SINGLE_FILE } from '../singleFile.ts';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { downloadText } from './download.ts';
import { OutputText } from './OutputText.tsx';
import { useCopy } from './useCopy.tsx';

const WHOLE_UP_TO = 64;
const GENEROUS: Limits = { lines: 100, width: 4000 };
/** Short enough for every part of a large board's text to be in view at once. */
const BRIEF: Limits = { lines: 8, width: 56 };

export function OutputPanel(): ReactNode {
  const store = useGridStore();
  const lessonId = useSetting('lesson');
  const showAnswers = useSetting('showAnswers');
  const { parts, remark } = useGrid(lessonViewOf);
  const small = useGrid((state) => Math.max(boardOf(state).rows, boardOf(state).cols) <= WHOLE_UP_TO);
  const { copy, feedback } = useCopy();
  const { Controls, TextControls } = viewsOf(lessonId);
  const printouts = parts.map((part) => part.printout);
  return (
    <>
      <Controls />
      {showAnswers && (
        <div className="row">
          {TextControls && <TextControls />}
          {parts.some((part) => part.copyLabel) && (
            <div className="field copy-parts" role="group" aria-label="Copy one part">
              <span aria-hidden>Copy only</span>
              {parts.map(
                ({ copyLabel, printout }) =>
                  copyLabel && <Button key={copyLabel} label={copyLabel} onClick={() => copy([printout])} />,
              )}
            </div>
          )}
          {feedback}
          <Button
            label="Download as .txt"
            icon={Download}
            iconOnly
            onClick={() => downloadText(store, `${lessonId}-output.txt`, printouts)}
          />
          <Button label="Copy" icon={Copy} look="primary" onClick={() => copy(printouts)} />
        </div>
      )}
      <OutputText
        parts={showAnswers ? parts : parts.filter((part) => !part.isAnswer)}
        limits={small ? GENEROUS : BRIEF}
      />
      <p className="footnote">
        <span>
          {lessonOf(lessonId).coordinates} {remark}
        </span>
        {!isSingleFile && (
          <a href={SINGLE_FILE} download title="All of Gridwalk in one file that needs no network">
            Use offline
          </a>
        )}
      </p>
    </>
  );
}
