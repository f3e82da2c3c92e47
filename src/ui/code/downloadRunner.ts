import { planOf } from '../../code/exercises/list.ts';
import { cellCount, MOST_OWN_CELLS } from '../../code/plan.ts';
import { writeLink } from '../../formats/link.ts';
import { printLine } from '../../formats/printout.ts';
import { couldNotLoad } from '../../formats/words.ts';
import { LAST_STEP, writeSettings } from '../../lessons/settings.ts';
import { askedOf } from '../../store/code.ts';
import { codeInLink, packedCellsOf } from '../../store/fragments.ts';
import { boardOf, settingsOf } from '../../store/state.ts';
import type { Store } from '../../store/store.ts';
import { downloadText } from '../output/download.ts';
import { singleFileText } from '../singleFile.ts';

export const RUNNER = 'Gridwalk.java';

/** The runner with the page's board and exercise, and with the page itself for --watch. */
export async function downloadRunner(store: Store): Promise<void> {
  const state = store.getState();
  const board = boardOf(state);
  const settings = writeSettings({ ...settingsOf(state), view: 'page', step: LAST_STEP, mistake: null });
  try {
    const [{ runnerSource }, html] = await Promise.all([
      import('../../code/java/source.ts'),
      singleFileText(),
    ]);
    const start =
      cellCount(board) > MOST_OWN_CELLS ? settings : writeLink(board, settings, await packedCellsOf(board));
    const plan = planOf(askedOf(state), { own: { board, cell: state.options.asked } });
    downloadText(store, RUNNER, [
      printLine(runnerSource(plan, { html, link: start + (await codeInLink(askedOf(state))) }).trimEnd()),
    ]);
  } catch {
    store.actions.showError(couldNotLoad(RUNNER));
  }
}
