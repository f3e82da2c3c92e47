import { ChevronDown, ChevronRight } from 'lucide';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { MOST_LINES_MARKED, type BriefReport, type LineState } from '../../check/brief.ts';
import { looksLikeResult } from '../../code/recording/resultFile.ts';
import { formatNumber } from '../../formats/words.ts';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { panelHasFocus, showIfChosen } from '../keys.ts';
import { useActions, useGrid, useOption } from '../storeContext.ts';

/** A text field stalls on more, so a longer paste is judged whole but shown in part. */
const LONGEST_SHOWN = 100_000;

const SIGNS: Record<LineState, string> = { judged: '✓', read: '·', wrong: '✗', unjudged: '?' };

const MEANINGS: Record<LineState, string> = {
  judged: 'right',
  read: 'read',
  wrong: 'first fault',
  unjudged: 'not judged',
};

/** Line numbers, with what became of each line. It lies behind the text field. */
function Margin({ count, states = {} }: { count: number; states: BriefReport['lineStates'] }): ReactNode {
  return (
    <div className="margin" aria-hidden>
      {Array.from({ length: Math.min(count, MOST_LINES_MARKED) }, (_, index) => {
        const state = states[index + 1];
        return (
          <div key={index} className={state}>
            <span>{index + 1}</span>
            <span>{state && SIGNS[state]}</span>
          </div>
        );
      })}
    </div>
  );
}

export function OutputBox(): ReactNode {
  const actions = useActions();
  const text = useGrid((state) => state.programOutput);
  const states = useGrid((state) => state.checked?.report.lineStates);
  const neighbours = useOption('neighbours');
  const [open, setOpen] = useState(true);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    showIfChosen(box.current);
    // On a touch screen this would bring up the keyboard unasked.
    if (panelHasFocus() && navigator.maxTouchPoints === 0) box.current?.focus();
  }, []);
  const long = text.length > LONGEST_SHOWN;
  const start = long ? text.slice(0, 2000) : text;
  const lineCount = start.split('\n').length;
  const folded = !open && text !== '';
  return (
    <>
      <div className="row output-head">
        <Button
          className="check-label"
          label="Your program's output"
          icon={folded ? ChevronRight : ChevronDown}
          title={folded ? 'Show the text' : 'Fold the text away'}
          aria-expanded={!folded}
          onClick={() => setOpen(folded)}
        />
        <FileButton
          label="Choose files"
          look="quiet"
          multiple
          onChoose={(files) => void actions.takeFiles(files)}
        />
        <Button label="Empty the box" inactive={text === ''} onClick={() => actions.setProgramOutput('')} />
      </div>
      <div className="program-output" hidden={folded}>
        {text !== '' && <Margin count={lineCount} states={states} />}
        <textarea
          ref={box}
          aria-label="Your program's output"
          placeholder={'Paste what your program printed,\nshell prompt and all.'}
          spellCheck={false}
          wrap="off"
          style={{ '--lines': String(lineCount + 1) }}
          readOnly={long}
          value={long ? `${start}\n… (${formatNumber(text.length)} characters in all)` : text}
          onChange={(event) => actions.setProgramOutput(event.target.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text/plain');
            if (!long && pasted.length <= LONGEST_SHOWN && !looksLikeResult(pasted)) return;
            event.preventDefault();
            actions.takeText(pasted);
          }}
        />
      </div>
      <p className="hint legend">
        {states &&
          !folded &&
          Object.entries(SIGNS).map(([state, sign]) => (
            <span key={state} className={state}>{`${sign} ${MEANINGS[state as LineState]}`}</span>
          ))}
        {neighbours === 8 && <span>Judged with 8 neighbours</span>}
      </p>
    </>
  );
}
