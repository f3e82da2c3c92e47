import type { Asked } from '../../code/plan.ts';
import { counted } from '../../formats/words.ts';
import type { Handed } from '../../worker/results.ts';
import type { ClassEntry, ClassView, MarkedClass } from '../code.ts';
import type { Context } from '../context.ts';
import { openSubmission } from './code.ts';
import { inform } from './messages.ts';
import { changeSettings } from './settings.ts';

// A class's table, in Check.

const ALL_ROWS: ClassView = { sortBy: 'name', descending: false, finding: null };

function changeClass(store: Context, changes: Partial<MarkedClass>): void {
  const { marked } = store.getState();
  if (marked) store.setState({ marked: { ...marked, ...changes } });
}

/**
 * Adds to the table. A row of the same name gives way to the newer one, which for `restored` rows is the one that is
 * there. Only `new` rows bring the table into view.
 */
export function markClass(
  store: Context,
  handed: readonly Handed[],
  how: 'new' | 'again' | 'restored' = 'new',
): void {
  store.jobs.inWorker(
    async (tasks, progress) => {
      const added: ClassEntry[] = [];
      for (const { submission, asked } of handed) {
        const { marking } = await tasks.markOne({ submission, asked });
        added.push({ submission, asked, summary: { ...marking, cases: [] } });
        progress(added.length / handed.length);
      }
      return { added, setAside: (await import('../../code/submissions/strays.ts')).withStraysSetAside };
    },
    {
      label: 'Judging the class',
      done({ added, setAside }) {
        const { marked, opened, programOutput } = store.getState();
        const [older, newer] =
          how === 'restored' ? [added, marked?.entries ?? []] : [marked?.entries ?? [], added];
        const entries = [
          ...older.filter(({ summary }) => !newer.some((each) => each.summary.name === summary.name)),
          ...newer,
        ];
        const [markings, replaced] = [
          setAside(entries.map(({ summary }) => summary)),
          older.length + newer.length - entries.length,
        ];
        const onShow = how !== 'restored' || (marked?.onShow ?? programOutput === '');
        store.setState({
          marked: { entries, markings, view: marked?.view ?? ALL_ROWS, onShow, lastOpened: null },
          opened: opened?.row === undefined ? opened : null,
        });
        if (how !== 'new') return;
        store.setState({ notice: null, dialog: null });
        changeSettings(store, { panel: 'check' });
        if (marked)
          inform(
            store,
            `The table gained ${counted(handed.length - replaced, 'row')}${replaced > 0 ? `, and has a newer result for ${counted(replaced, 'student')}` : ''}.`,
          );
      },
    },
  );
}

/** Judges a result file. One that is refused leaves the page as it was. */
export function openResult(store: Context, file: Blob): void {
  store.jobs.inWorker((tasks) => tasks.splitResult(file), {
    label: 'Reading the result',
    done({ isClass, handed }) {
      const { marked, panel } = store.getState();
      if (isClass || (marked?.onShow && panel === 'check')) markClass(store, handed);
      else openSubmission(store, handed[0]);
    },
  });
}

/** Judges everyone again, for another exercise or other neighbours. */
export function askOfClass(store: Context, changes: Asked): void {
  const entries = store.getState().marked?.entries ?? [];
  markClass(
    store,
    entries.map(({ submission, asked }) => ({ submission, asked: { ...asked, ...changes } })),
    'again',
  );
}

export function openRow(store: Context, row: number): void {
  const entry = store.getState().marked?.entries.at(row);
  if (entry) openSubmission(store, { submission: entry.submission, asked: entry.asked }, row);
}

export function showClass(store: Context): void {
  const { opened } = store.getState();
  changeClass(store, { onShow: true, lastOpened: opened?.row ?? null });
  if (opened?.row !== undefined) store.setState({ opened: null });
  changeSettings(store, { panel: 'check' });
}

export const putClassAside = (store: Context): void => changeClass(store, { onShow: false });

export const viewClass = (store: Context, view: ClassView): void => changeClass(store, { view });

export function closeClass(store: Context): void {
  const { opened } = store.getState();
  store.setState({ marked: null, opened: opened?.row === undefined ? opened : null });
}
