import { Ellipsis } from 'lucide';
import type { ReactNode } from 'react';
import type { Exercise } from '../../code/exercises/exercise.ts';
import type { Asked } from '../../code/plan.ts';
import { feedbackText } from '../../code/submissions/feedback.ts';
import { openedOf, pythonOf, workOf } from '../../store/code.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Popover } from '../controls/Popover.tsx';
import { downloadBlob } from '../output/download.ts';
import { useCopy } from '../output/useCopy.tsx';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { downloadRunner, RUNNER } from './downloadRunner.ts';
import { ExampleButton } from './PythonPane.tsx';

const NEIGHBOURS = [
  { value: 4, label: '4' },
  { value: 8, label: '8' },
] as const;

function Items({ asked, exercise, close }: { asked: Asked; exercise?: Exercise; close(): void }): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  const work = useGrid(workOf);
  const isOpened = useGrid(openedOf) !== null;
  const isEditing = useSetting('language') === 'python' && !isOpened;
  const showAnswers = useSetting('showAnswers');
  const python = useGrid(pythonOf);
  const { copy, feedback } = useCopy();
  const item = (label: string, act: () => unknown): ReactNode => (
    <Button label={label} look="outlined" onClick={() => (close(), act())} />
  );
  return (
    <div className="more-menu">
      {exercise?.usesNeighbours !== false && (
        <Choice
          label="Neighbours"
          showLabel
          options={NEIGHBOURS}
          value={asked.neighbours ?? 4}
          onChange={(neighbours) => actions.ask({ neighbours })}
        />
      )}
      {isEditing && exercise && <ExampleButton exercise={exercise} onDone={close} />}
      {isEditing &&
        python &&
        item('Download as .py', () =>
          downloadBlob('my_code.py', new Blob([python], { type: 'text/x-python' })),
        )}
      {!isEditing && item(`Download ${RUNNER}`, () => downloadRunner(store))}
      {!isOpened &&
        work?.marking.basis &&
        !work.marking.lesson &&
        item('Make an exercise', () => actions.openDialog('exercise'))}
      {work && showAnswers && (
        <Button label="Copy feedback" look="outlined" onClick={() => copy(feedbackText(work.marking))} />
      )}
      {feedback}
      {isOpened && work?.row === undefined && item('Close this result', () => actions.closeOpened())}
    </div>
  );
}

export function MoreMenu(props: { asked: Asked; exercise?: Exercise }): ReactNode {
  return (
    <Popover name="More" label="More" icon={Ellipsis} iconOnly look="outlined">
      {(close) => <Items {...props} close={close} />}
    </Popover>
  );
}
