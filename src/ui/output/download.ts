import type { Work } from '../../engine/work.ts';
import { printDigits, type Printout } from '../../formats/printout.ts';
import { boardOf } from '../../store/state.ts';
import type { Store } from '../../store/store.ts';

const CHUNK_LENGTH = 100_000;

export const lengthOf = (printouts: readonly Printout[]): number =>
  printouts.reduce((sum, printout) => sum + printout.estimateLength(), 0);

/** The whole text, in chunks. */
export function* collectText<Chunk>(
  printouts: readonly Printout[],
  wrap: (text: string) => Chunk,
): Work<Chunk[]> {
  const total = lengthOf(printouts);
  const chunks: Chunk[] = [];
  let text = '';
  let done = 0;
  for (const printout of printouts) {
    for (const piece of printout.pieces(Infinity)) {
      text += piece;
      if (text.length < CHUNK_LENGTH) continue;
      chunks.push(wrap(text));
      done += text.length;
      text = '';
      yield Math.min(1, done / total);
    }
  }
  return [...chunks, wrap(text)];
}

export function downloadBlob(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadText(store: Store, name: string, printouts: readonly Printout[]): void {
  // A sandbox blocks a download without telling the page.
  if (origin === 'null' && top !== self)
    store.actions.inform('If no file arrives, the page around Gridwalk blocks downloads. Use Copy.');
  store.jobs.inSlices(
    collectText(printouts, (text) => new Blob([text])),
    {
      label: `Writing ${name}`,
      done: (chunks) => downloadBlob(name, new Blob(chunks, { type: 'text/plain' })),
    },
  );
}

/** As digits, the smallest form that holds every cell. */
export const downloadBoard = (store: Store): void =>
  downloadText(store, 'board.txt', [printDigits(boardOf(store.getState()))]);
