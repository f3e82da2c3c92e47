import { FlaskConical } from 'lucide';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useActions, useGrid, useOption } from '../storeContext.ts';
import { OutputBox } from './OutputBox.tsx';
import { OutputFiles } from './OutputFiles.tsx';
import { TestBoards } from './TestBoards.tsx';
import { VerdictCard } from './VerdictCard.tsx';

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
  return (
    <>
      <OutputFiles />
      <VerdictCard />
      <OutputBox />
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
