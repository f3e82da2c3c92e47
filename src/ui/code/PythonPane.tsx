import { useEffect, type ReactNode } from 'react';
import type { Exercise } from '../../code/exercises/exercise.ts';
import { exampleOf, starterOf } from '../../code/python/starters.ts';
import { draftKeyOf, pythonOf, visitorOf, type Work } from '../../store/code.ts';
import { Button } from '../controls/Button.tsx';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { EditedSource } from './Source.tsx';
import { Saying, VerdictBox } from './VerdictBox.tsx';

function VisitorBar(): ReactNode {
  const actions = useActions();
  const visitor = useGrid(visitorOf);
  const hasOwn = useGrid((state) => Boolean(state.drafts[draftKeyOf(state)]));
  const onSlide = useGrid((state) => state.lecture !== null);
  if (!visitor || onSlide) return null;
  return (
    <div className="row visitor">
      <p>
        {visitor.isEdited ? 'These edits are not saved as your code.' : `This code is from ${visitor.from}.`}
      </p>
      {hasOwn && <Button label="Replace my code" look="outlined" onClick={() => actions.keepVisitor()} />}
      <Button
        label={visitor.isEdited ? 'Discard them' : hasOwn ? 'Back to my code' : 'Write my own'}
        look="outlined"
        onClick={() => actions.closeVisitor()}
      />
    </div>
  );
}

export function ExampleButton({ exercise, onDone }: { exercise: Exercise; onDone?(): void }): ReactNode {
  const actions = useActions();
  const example = exampleOf(exercise);
  // It would take the place of edits that are saved nowhere else.
  const hasEdits = useGrid((state) => visitorOf(state)?.isEdited);
  if (!useSetting('showJava') || !example || hasEdits) return null;
  function show(): void {
    actions.showVisitor(example ?? '', 'the worked example');
    onDone?.();
  }
  return <Button label="Show a worked example" look="outlined" onClick={show} />;
}

function Status({
  exercise,
  work,
  isOld,
}: {
  exercise: Exercise;
  work: Work | null;
  isOld: boolean;
}): ReactNode {
  const actions = useActions();
  const { loading, problem } = useGrid((state) => state.python);
  const hasCode = useGrid((state) => Boolean(pythonOf(state)));
  if (problem)
    return (
      <Saying
        headline="Not judged"
        buttons={<Button label="Try again" look="outlined" onClick={() => void actions.loadPython()} />}
      >
        {problem}
      </Saying>
    );
  if (work && loading === undefined) return <VerdictBox work={work} isOld={isOld} />;
  const progress = loading !== undefined && <progress aria-label="Loading Python" value={loading} />;
  return hasCode ? (
    <Saying headline="Running" buttons={progress}>
      {progress && 'Python is loading.'}
    </Saying>
  ) : (
    <Saying
      headline="Not judged yet"
      buttons={
        <>
          <ExampleButton exercise={exercise} />
          {progress}
        </>
      }
    >
      Write the function below. It runs as you type, and as you draw.
    </Saying>
  );
}

/** The verdict and the editor. */
export function PythonPane({
  exercise,
  work,
  isOld,
}: {
  exercise: Exercise;
  work: Work | null;
  isOld: boolean;
}): ReactNode {
  const actions = useActions();
  const text = useGrid(pythonOf) ?? starterOf(exercise);
  useEffect(() => void actions.loadPython(), [actions]);
  return (
    <>
      <VisitorBar />
      <Status exercise={exercise} work={work} isOld={isOld} />
      <EditedSource text={text} work={work} isOld={isOld} />
    </>
  );
}
