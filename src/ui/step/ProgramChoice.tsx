import type { ReactNode } from 'react';
import { ASSIGNMENTS } from '../../lessons/assignments.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { mistakesFor } from '../../lessons/whatIf.ts';
import { mistakeOf, programOf } from '../../store/stepping.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';

/** The lists of algorithms and of mistakes. */
export function ProgramChoice(): ReactNode {
  const actions = useActions();
  const program = useGrid(programOf);
  const options = useGrid((state) => state.options);
  const chosen = useGrid(mistakeOf);
  const showAnswers = useSetting('showAnswers');
  const { lesson, algorithm } = program;
  const mistakes = mistakesFor(program, options).filter((mistake) => mistake.common || mistake === chosen);
  function chooseAlgorithm(id: string): void {
    actions.changeSettings({ algorithm: id, mistake: chosen?.algorithms.includes(id) ? chosen.id : null });
  }
  return (
    <>
      <select
        aria-label="Algorithm"
        className="algorithm"
        value={algorithm}
        onChange={(event) => chooseAlgorithm(event.target.value)}
      >
        {lessonOf(lesson).algorithms.map((id) => (
          <option key={id} value={id}>
            {ASSIGNMENTS[lesson].algorithms[id].title}
          </option>
        ))}
      </select>
      {mistakes.length > 0 && (
        <select
          aria-label="What if"
          className={chosen ? 'what-if chosen' : 'what-if'}
          value={chosen?.id ?? ''}
          onChange={(event) => actions.changeSettings({ algorithm, mistake: event.target.value || null })}
        >
          <option value="">{chosen ? 'No mistake' : 'What if…'}</option>
          <optgroup label="What if the code…">
            {mistakes.map(({ id, name }) => (
              <option key={id} value={id}>
                {id !== chosen?.id ? name : showAnswers ? `What if it ${name}` : 'A hidden mistake'}
              </option>
            ))}
          </optgroup>
        </select>
      )}
    </>
  );
}
