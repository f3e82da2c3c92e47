import { ChevronLeft, FlaskConical, Terminal } from 'lucide';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { boardOf } from '../../store/state.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useActions, useGrid, useOption, useSetting } from '../storeContext.ts';
import { ClassPanel } from './class/ClassPanel.tsx';
import { HeldBack } from './HeldBack.tsx';
import { OutputBox } from './OutputBox.tsx';
import { OutputFiles } from './OutputFiles.tsx';
import { TestBoards } from './TestBoards.tsx';
import { VerdictCard } from './VerdictCard.tsx';

function OutputCheck(): ReactNode {
  const actions = useActions();
  const text = useGrid((state) => state.programOutput);
  const board = useGrid(boardOf);
  const neighbours = useOption('neighbours');
  const hasClass = useGrid((state) => state.marked !== null);
  const showAnswers = useSetting('showAnswers');
  const [makingBoards, setMakingBoards] = useState(false);
  useLayoutEffect(() => {
    actions.checkProgramOutput();
    return actions.stopChecking;
  }, [actions, text, board, neighbours]);
  return (
    <>
      {hasClass && (
        <Button
          className="apply"
          label="The whole class"
          icon={ChevronLeft}
          look="outlined"
          onClick={() => actions.showClass()}
        />
      )}
      <OutputFiles />
      <VerdictCard />
      <OutputBox />
      <div className="row spread">
        <Button
          label="Run my code"
          icon={Terminal}
          look="outlined"
          title="Check your Java itself, and watch it on the board"
          onClick={() => actions.changeSettings({ panel: 'code', language: 'java' })}
        />
        <Button
          className="for-teachers"
          title={
            showAnswers
              ? 'For whoever writes the assignment'
              : 'Its boards come with their answers, which are hidden'
          }
          inactive={!showAnswers}
          label="Make test boards"
          icon={FlaskConical}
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

export function CheckPanel(): ReactNode {
  const marked = useGrid((state) => state.marked);
  const showAnswers = useSetting('showAnswers');
  if (!marked?.onShow) return <OutputCheck />;
  return showAnswers ? <ClassPanel marked={marked} /> : <HeldBack />;
}
