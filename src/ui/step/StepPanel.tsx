import type { ReactNode } from 'react';
import { changeSettings, editBoard } from '../../state/changes.ts';
import { momentOf } from '../../state/stepping.ts';
import { boardOf } from '../../state/store.ts';
import type { AlgorithmId } from '../../text/settings.ts';
import { describeSize } from '../../text/words.ts';
import { ALGORITHMS, algorithmsOf, chosenAlgorithm } from '../../trace/algorithms.ts';
import { MAX_TRACED_SIDE } from '../../trace/trace.ts';
import { Button } from '../controls/Button.tsx';
import { showIfChosen } from '../keys.ts';
import { useGrid, useGridStore, useSetting } from '../storeContext.ts';
import { JavaListing } from './JavaListing.tsx';
import { Memory } from './Memory.tsx';
import { StepOptions } from './StepOptions.tsx';
import { StepSlider, Transport } from './Transport.tsx';

export function StepPanel(): ReactNode {
  const store = useGridStore();
  const moment = useGrid(momentOf);
  const size = useGrid((state) => describeSize(boardOf(state)));
  const algorithm = useGrid((state) => chosenAlgorithm(state.settings));
  const tooFastToHear = useGrid((state) => state.playing && state.speed > 1);
  const lesson = useSetting('lesson');
  const showJava = useSetting('showJava');
  if (!moment) {
    return (
      <p role="alert">
        Stepping works on boards up to {MAX_TRACED_SIDE}×{MAX_TRACED_SIDE}, and this one has {size}. Make it
        smaller, or choose an example.
      </p>
    );
  }
  const { trace, index, step } = moment;
  const table = typeof trace.result === 'object' && index === trace.length - 1 ? trace.result : null;
  return (
    <>
      <div className="row spread">
        <select
          aria-label="Algorithm"
          className="algorithm"
          value={algorithm}
          onChange={(event) => changeSettings(store, { algorithm: event.target.value as AlgorithmId })}
        >
          {algorithmsOf(lesson).map((id) => (
            <option key={id} value={id}>
              {ALGORITHMS[id].title}
            </option>
          ))}
        </select>
        <Transport moment={moment} />
      </div>
      <div className="row timeline">
        <StepSlider moment={moment} />
        <StepOptions algorithm={algorithm} />
      </div>
      <p ref={showIfChosen} className="sentence" aria-live={tooFastToHear ? 'off' : 'polite'} aria-atomic>
        <strong>{step.what}</strong>
        {step.why}
      </p>
      {showJava ? (
        <JavaListing moment={moment} />
      ) : (
        <p className="hint">The link that opened this tab leaves the Java out.</p>
      )}
      <Memory moment={moment} fills={lesson === 'groups'} />
      {table && (
        <Button
          className="apply"
          label="Apply to my board"
          look="primary"
          onClick={() => editBoard(store, table)}
        />
      )}
    </>
  );
}
