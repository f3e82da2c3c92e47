import { cellAt } from '../../engine/board.ts';
import { clamp, type Size } from '../../engine/geometry.ts';
import type { Resizing } from '../../engine/table.ts';
import { wholeText } from '../../formats/printout.ts';
import { counted, describeSize } from '../../formats/words.ts';
import { afterWrites, eventsOf } from '../../run/events.ts';
import { notedSoFar } from '../../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../../run/recorder.ts';
import { tableAfter, type TableAlgorithm } from './algorithm.ts';
import type { TableOptions } from './lesson.ts';
import { printRaw } from './print.ts';

/** The size asked for if the method can go there, and otherwise one that shows what the method does. */
export function resizeGoal(board: Size, method: Resizing, asked: Size | null): Size {
  const sign = method === 'expand' ? 1 : -1;
  const allowed = (side: keyof Size): boolean =>
    asked !== null && (asked[side] - board[side]) * sign >= 0 && asked[side] <= MAX_STEPPED_SIDE;
  if (asked && allowed('rows') && allowed('cols')) return asked;
  return {
    rows: clamp(board.rows + sign, 1, MAX_STEPPED_SIDE),
    cols: clamp(board.cols + 2 * sign, 1, MAX_STEPPED_SIDE),
  };
}

/** `goal` fixes the new size, in place of the one in the options. */
export function resizeAlgorithm(method: Resizing, goal?: Size): TableAlgorithm {
  const [keptRows, keptCols] = method === 'expand' ? ['rows', 'cols'] : ['newRows', 'newCols'];
  const sizesOf = (board: Size, { resizeTo }: TableOptions): { size: Size; kept: Size } => {
    const size = goal ?? resizeGoal(board, method, resizeTo);
    return { size, kept: method === 'expand' ? board : size };
  };
  return {
    title: method,
    java: () => `
void ${method}(int newRows, int newCols) {
  int[][] next = new int[newRows][newCols]; @allocate
  for (int row = 0; row < ${keptRows}; row++) @loop
    System.arraycopy(table[row], 0, @copy
        next[row], 0, ${keptCols}); @length
  table = next; @replace
  rows = newRows; @rows
  cols = newCols; @cols
}`,

    run(recorder, board, options, flaw) {
      const { size, kept } = sizesOf(board, options);
      const sizes = { rows: board.rows, cols: board.cols, newRows: size.rows, newCols: size.cols };
      recorder.variables('allocate', sizes);
      recorder.allocate('allocate', 'next', size);
      recorder.step('allocate', 'allocates');
      for (let row = 0; row < kept.rows && !flaw.neverCopies; row++) {
        recorder.variables('loop', { ...sizes, row });
        for (let col = 0; col < kept.cols; col++)
          recorder.write('copy', 'next', { col, row }, cellAt(board, { col, row }));
        recorder.step('copy', 'copies');
      }
      recorder.variables('replace', { ...sizes, rows: size.rows, cols: size.cols });
      recorder.print('replace', wholeText(printRaw(afterWrites(size, eventsOf(recorder, 'write')))));
      recorder.step('replace', 'replaces');
      return undefined;
    },

    boardAfter: tableAfter,

    narrate(moment, options) {
      const { size, kept } = sizesOf(moment.replay.run.board, options);
      const copied = notedSoFar(moment, 'copies').length;
      const summary = `${copied} of ${counted(kept.rows, 'row')} copied`;
      const cells = counted(kept.cols, 'cell');
      switch (moment.step.note) {
        case 'allocates':
          return {
            summary,
            what: 'An array cannot change its size',
            why: `, so ${method} makes a new one of ${describeSize(size)}, full of zeros.`,
          };
        case 'copies':
          return {
            summary,
            what: `Row ${copied - 1} is copied`,
            why:
              method === 'expand'
                ? `: its ${cells}, and any after them stay 0.`
                : `: its first ${cells}, since no more fit.`,
          };
        default:
          return {
            summary,
            what: 'The new array becomes the table',
            why: ', and the old one is thrown away.',
          };
      }
    },
  };
}
