import { ChevronLeft, ChevronRight, FolderOpen } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { unknownExercise } from '../../code/exercises/gridFunction.ts';
import { ON_A_GRID } from '../../code/exercises/suites.ts';
import { askedExercise } from '../../code/exercises/list.ts';
import { quote } from '../../engine/board.ts';
import { askedOf, inputsOf, openedOf, pythonOf, workOf, type MarkedClass } from '../../store/code.ts';
import { boardOf } from '../../store/state.ts';
import { momentOf } from '../../store/stepping.ts';
import { rowOrder } from '../check/class/rowOrder.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { Problem } from '../controls/Form.tsx';
import { Tucked } from '../present/Tucked.tsx';
import { isSingleFile } from '../singleFile.ts';
import { Memory } from '../step/Memory.tsx';
import { Timeline } from '../step/Timeline.tsx';
import { useActions, useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { ExerciseChoice } from './ExerciseChoice.tsx';
import { JavaSteps } from './JavaSteps.tsx';
import { MoreMenu } from './MoreMenu.tsx';
import { PythonPane } from './PythonPane.tsx';
import { RecordedSource } from './Source.tsx';
import { Saying, VerdictBox } from './VerdictBox.tsx';

const LANGUAGES = [
  { value: 'python', label: 'Python' },
  { value: 'java', label: 'Java' },
] as const;

const ANY_FUNCTION = { ...unknownExercise(ON_A_GRID), statement: 'Write any function of a grid.' };

const TYPING_PAUSE_MS = 300;

/** Runs live code again whenever what it depends on changes: at once, or after a pause in typing. */
function useRunning(): void {
  const { actions, subscribe } = useGridStore();
  useEffect(() => {
    let timer: number | undefined;
    const run = (): void => void ((timer = undefined), actions.runCode());
    const stop = subscribe((state, before) => {
      const isTyping = state.live && pythonOf(state) !== pythonOf(before);
      if (isTyping) {
        clearTimeout(timer);
        timer = window.setTimeout(run, TYPING_PAUSE_MS);
      } else if (
        timer === undefined &&
        (inputsOf(state) !== inputsOf(before) ||
          boardOf(state) !== boardOf(before) ||
          state.options !== before.options ||
          state.runner !== before.runner ||
          state.live?.watching !== before.live?.watching)
      )
        run();
    });
    run();
    return () => (stop(), clearTimeout(timer));
  }, [actions, subscribe]);
}

function StudentBar({ marked: { markings, view }, row }: { marked: MarkedClass; row: number }): ReactNode {
  const actions = useActions();
  const order = rowOrder(markings, view);
  const next = order.at(order.indexOf(row) + 1);
  return (
    <div className="row student">
      <Button
        label="The whole class"
        icon={ChevronLeft}
        look="outlined"
        onClick={() => actions.showClass()}
      />
      <h2>{markings[row].student}</h2>
      <Button
        label="Next submission"
        icon={ChevronRight}
        iconOnly
        look="outlined"
        inactive={next === undefined}
        onClick={() => actions.openRow(next ?? row)}
      />
    </div>
  );
}

function Body(): ReactNode {
  const actions = useActions();
  const work = useGrid(workOf);
  const isLive = useGrid(openedOf) === null;
  const isOld = useGrid((state) => isLive && work?.judgedFrom !== inputsOf(state));
  const runner = useGrid((state) => state.runner);
  const asked = useGrid(askedOf);
  const exercise = askedExercise(asked);
  if (useSetting('language') === 'python' && isLive) {
    if (isSingleFile)
      return (
        <Saying
          headline="Not judged"
          buttons={
            <Button
              label="Use Java"
              look="outlined"
              onClick={() => actions.changeSettings({ language: 'java' })}
            />
          }
        >
          This is Gridwalk in one file, which leaves Python out. Python is on the site that the file came
          from, and in the installed package: run <code>gridwalk</code>.
        </Saying>
      );
    if (exercise ? !exercise.methods : !asked.exercise)
      return <PythonPane exercise={exercise ?? ANY_FUNCTION} work={work} isOld={isOld} />;
    return (
      <Problem
        text={`Python has no exercise ${quote(exercise?.title ?? asked.exercise)}. Choose one above.`}
      />
    );
  }
  return (
    <>
      {isLive && runner?.problem && <Problem text={runner.problem} />}
      {work && <VerdictBox work={work} isOld={isOld && !runner?.problem} />}
      {work && <RecordedSource work={work} isOld={isOld} />}
      {!work && (runner ? !runner.problem && <Saying headline="Running" /> : <JavaSteps />)}
    </>
  );
}

export function CodePanel(): ReactNode {
  useRunning();
  const actions = useActions();
  const language = useSetting('language');
  const opened = useGrid(openedOf);
  const asked = useGrid((state) => opened?.asked ?? askedOf(state));
  const found = useGrid((state) => workOf(state)?.marking.exercise);
  const marked = useGrid((state) => state.marked);
  const moment = useGrid(momentOf);
  const exercise = askedExercise(asked);
  return (
    <>
      {marked && opened?.row !== undefined && <StudentBar marked={marked} row={opened.row} />}
      <Tucked>
        <div className="row code-head">
          <ExerciseChoice
            asked={asked}
            found={found}
            forPython={language === 'python' && !opened}
            onChange={(id) => actions.ask({ exercise: id })}
          />
          <Choice
            label="Language"
            options={LANGUAGES}
            value={language}
            onChange={(chosen) => actions.changeSettings({ language: chosen })}
          />
          <FileButton
            label="Choose files"
            icon={FolderOpen}
            multiple
            onChoose={(files) => void actions.takeFiles(files)}
          />
          <MoreMenu asked={asked} exercise={exercise} />
        </div>
      </Tucked>
      {asked.custom && (language === 'python' || found) && exercise?.statement && (
        <p className="statement" role="note" tabIndex={0}>
          {exercise.statement}
        </p>
      )}
      <Body />
      {moment && <Timeline moment={moment} />}
      {moment && <Memory moment={moment} />}
    </>
  );
}
