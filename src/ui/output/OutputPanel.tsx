import { Copy, Download, SlidersHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import type { Printout } from '../../formats/printout.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { Button } from '../controls/Button.tsx';
import { Popover } from '../controls/Popover.tsx';
import { lessonViewOf, viewsOf } from '../lessons/views.ts';
import { Tucked } from '../present/Tucked.tsx';
import { isSingleFile, SINGLE_FILE } from '../singleFile.ts';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { downloadText } from './download.ts';
import { Intro } from './Intro.tsx';
import { OutputText } from './OutputText.tsx';
import type { OutputPart } from './parts.ts';
import { useCopy } from './useCopy.tsx';

interface CopiesProps {
  readonly parts: readonly OutputPart[];
  copy(printouts: readonly Printout[]): void;
  close(): void;
}

/** The ways to take the text, besides Copy. */
function OtherCopies({ parts, copy, close }: CopiesProps): ReactNode {
  const store = useGridStore();
  const lesson = useSetting('lesson');
  return (
    <div className="options" onClick={({ target }) => (target as Element).closest('button') && close()}>
      {parts.some((part) => part.copyLabel) && (
        <div className="field copy-parts" role="group" aria-label="Copy one part">
          <span aria-hidden>Copy only</span>
          {parts.map(
            ({ copyLabel, printout }) =>
              copyLabel && <Button key={copyLabel} label={copyLabel} onClick={() => copy([printout])} />,
          )}
        </div>
      )}
      <Button
        label="Download as .txt"
        icon={Download}
        look="outlined"
        onClick={() =>
          downloadText(
            store,
            `${lesson}-output.txt`,
            parts.map((part) => part.printout),
          )
        }
      />
    </div>
  );
}

export function OutputPanel(): ReactNode {
  const lessonId = useSetting('lesson');
  const showAnswers = useSetting('showAnswers');
  const { parts, remark } = useGrid(lessonViewOf);
  const { copy, feedback } = useCopy();
  const { Controls, Options } = viewsOf(lessonId);
  const printouts = parts.map((part) => part.printout);
  return (
    <>
      <Intro />
      <Tucked>
        <div className="row">
          <Controls />
          <Popover name="Options" label="Options" icon={SlidersHorizontal}>
            {(close) => (
              <div className="options">
                {Options && <Options />}
                {showAnswers && <OtherCopies parts={parts} copy={copy} close={close} />}
              </div>
            )}
          </Popover>
          {feedback}
          {showAnswers && <Button label="Copy" icon={Copy} look="primary" onClick={() => copy(printouts)} />}
        </div>
      </Tucked>
      <OutputText parts={parts} />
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
