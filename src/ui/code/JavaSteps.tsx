import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { askedExercise } from '../../code/exercises/list.ts';
import { askedOf } from '../../store/code.ts';
import { Button } from '../controls/Button.tsx';
import { useGrid, useGridStore } from '../storeContext.ts';
import { downloadRunner, RUNNER } from './downloadRunner.ts';

/** How to have one's own Java run. */
export function JavaSteps(): ReactNode {
  const store = useGridStore();
  const exercise = askedExercise(useGrid(askedOf));
  return (
    <section className="java-steps" aria-label="How to run your code">
      {exercise && (
        <p className="statement">
          {exercise.statement} {exercise.signature && <code>{exercise.signature}</code>}
        </p>
      )}
      <h2>Watch your Java on the board</h2>
      <ol>
        <li>
          <Button
            label={`Download ${RUNNER}`}
            icon={Download}
            look="primary"
            onClick={() => void downloadRunner(store)}
          />{' '}
          and put it beside your own files.
        </li>
        <li>
          In that folder, run <code>java {RUNNER} --watch</code>
        </li>
        <li>Gridwalk opens with your code. Save a file or click a cell, and it runs again.</li>
      </ol>
      <p className="hint">
        It needs JDK 11 or newer, such as Temurin from adoptium.net, and no network. Your code can only
        compute and print.
      </p>
      <p className="hint">
        Without <code>--watch</code>, it writes <code>gridwalk-result.json</code>: drop that here. For a
        class, run <code>java {RUNNER} --class</code> with the folder or zip from your course site.
      </p>
    </section>
  );
}
