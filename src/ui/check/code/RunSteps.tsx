import { Download, X } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { cellCount, MOST_OWN_CELLS } from '../../../check/code/plan.ts';
import { printLine } from '../../../formats/printout.ts';
import { couldNotLoad, formatNumber } from '../../../formats/words.ts';
import { boardOf } from '../../../store/state.ts';
import { Button } from '../../controls/Button.tsx';
import { downloadText } from '../../output/download.ts';
import { useGrid, useGridStore, useOption } from '../../storeContext.ts';

const RUNNER = 'Gridwalk.java';

/** How to have one's own Java checked. */
export function RunSteps(): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  const tooLarge = useGrid((state) => cellCount(boardOf(state)) > MOST_OWN_CELLS);
  const neighbours = useOption('neighbours');
  const section = useRef<HTMLElement>(null);
  useEffect(() => void section.current?.scrollIntoView({ block: 'nearest' }), []);
  function download(): void {
    const board = boardOf(store.getState());
    import('../../../runner/source.ts').then(
      ({ runnerSource }) =>
        downloadText(store, RUNNER, [printLine(runnerSource(board, neighbours).trimEnd())]),
      () => actions.showError(couldNotLoad(RUNNER)),
    );
  }
  return (
    <section ref={section} className="run-steps" aria-label="How to run your code">
      <div className="row spread">
        <h2>Run your code, and watch it on the board</h2>
        <Button label="Close the steps" icon={X} iconOnly onClick={() => actions.showRunSteps(false)} />
      </div>
      <ol>
        <li>
          <Button label={`Download ${RUNNER}`} icon={Download} look="primary" onClick={download} /> and put it
          beside your own files.
        </li>
        <li>
          In that folder, run <code>java {RUNNER}</code>, or open it in your IDE and press Run.
        </li>
        <li>
          Drop the <code>gridwalk-result.json</code> that it writes on this page, or use Choose files.
        </li>
      </ol>
      <p className="hint">
        It tries about 60 small boards
        {tooLarge ? ` (yours is left out: it has over ${formatNumber(MOST_OWN_CELLS)} cells)` : ' and yours'}
        {neighbours === 8 && ', with 8 neighbours'}. It sends nothing anywhere. It needs JDK 11 or newer: if
        Java is not found, or finds no main class, install one from adoptium.net. For a class, run{' '}
        <code>java {RUNNER} --class FOLDER</code>. The code runs with your own rights: this is no sandbox.
      </p>
    </section>
  );
}
