import { FlaskConical } from 'lucide';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { formatNumber } from '../../formats/words.ts';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { panelHasFocus, showIfChosen } from '../keys.ts';
import { useActions, useGrid, useOption } from '../storeContext.ts';
import { TestBoards } from './TestBoards.tsx';
import { VerdictCard } from './VerdictCard.tsx';

/** A text field stalls on more, so a longer paste is judged whole but shown in part. */
const LONGEST_SHOWN = 100_000;

export function CheckPanel(): ReactNode {
  const actions = useActions();
  const text = useGrid((state) => state.programOutput);
  const board = useGrid(boardOf);
  const neighbours = useOption('neighbours');
  const [makingBoards, setMakingBoards] = useState(false);
  useLayoutEffect(() => {
    actions.checkProgramOutput();
    return actions.stopChecking;
  }, [actions, text, board, neighbours]);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    showIfChosen(box.current);
    // On a touch screen this would bring up the keyboard unasked.
    if (panelHasFocus() && navigator.maxTouchPoints === 0) box.current?.focus();
  }, []);
  const setText = actions.setProgramOutput;
  const long = text.length > LONGEST_SHOWN;
  return (
    <>
      <div className="row spread">
        <label htmlFor="program-output" className="check-label">
          Your program's output
        </label>
        <span className="hint">{neighbours === 8 && 'Judged with 8 neighbours'}</span>
        <Button label="Empty the box" inactive={text === ''} onClick={() => setText('')} />
      </div>
      <textarea
        ref={box}
        id="program-output"
        className="program-output"
        placeholder={'Paste what your program printed,\nshell prompt and all.'}
        spellCheck={false}
        readOnly={long}
        value={long ? `${text.slice(0, 2000)}\n… (${formatNumber(text.length)} characters in all)` : text}
        onChange={(event) => setText(event.target.value)}
        onDrop={(event) => {
          const [file] = event.dataTransfer.files;
          if (!file) return;
          event.preventDefault();
          void actions.loadProgramOutput(file);
        }}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (!long && pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          setText(pasted);
        }}
      />
      <VerdictCard />
      <div className="row for-teachers">
        <span className="hint">Writing the assignment?</span>
        <Button
          label="Make test boards"
          icon={FlaskConical}
          look="outlined"
          onClick={() => setMakingBoards(true)}
        />
      </div>
      {makingBoards && (
        <Dialog title="Test boards" wide onClose={() => setMakingBoards(false)}>
          <TestBoards close={() => setMakingBoards(false)} />
        </Dialog>
      )}
    </>
  );
}
