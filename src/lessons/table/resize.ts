import { cellAt } from '../../engine/board.ts';
import { clamp, type Size } from '../../engine/geometry.ts';
import type { Resizing } from '../../engine/table.ts';
import { wholeText } from '../../formats/printout.ts';
import { counted, describeSize } from '../../formats/words.ts';
import { eventsOfStep, notedSoFar, variablesOf, type Moment } from '../../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../../run/recorder.ts';
import type { Sentence } from '../assignment.ts';
import { describeTableAfter, tableAfter, type TableAlgorithm, type TableFlaw } from './algorithm.ts';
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

function copySentence(moment: Moment, size: Size): string {
  const { cols } = moment.replay.run.board;
  const copied = eventsOfStep(moment).filter(({ kind }) => kind === 'write').length;
  const cells = counted(copied, 'cell');
  if (copied < Math.min(cols, size.cols))
    return `: only its first ${cells}, though ${Math.min(cols, size.cols)} would fit.`;
  if (copied < cols) return `: its first ${cells}, since no more fit.`;
  return size.cols > cols ? `: its ${cells}, and any after them stay 0.` : ' whole.';
}

function sentenceOf(moment: Moment, method: Resizing, size: Size, flaw: TableFlaw): Sentence {
  switch (moment.step.note) {
    case 'allocates':
      return [
        'An array cannot change its size',
        `, so ${method} makes a new one of ${describeSize(size)}, full of zeros.`,
      ];
    case 'copies':
      return [`Row ${variablesOf(moment).row} is copied`, copySentence(moment, size)];
    case 'discards':
      return ['The method ends, and the new array is lost', ': table still refers to the old one.'];
    default:
      return [
        'The new array becomes the table',
        flaw.neverCopies ? ', though nothing was copied into it.' : ', and the old one is thrown away.',
      ];
  }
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
} @end`,

    run(recorder, board, options, flaw) {
      const { size, kept } = sizesOf(board, options);
      const sizes = { rows: board.rows, cols: board.cols, newRows: size.rows, newCols: size.cols };
      recorder.variables('allocate', sizes);
      recorder.allocate('allocate', 'next', size);
      recorder.step('allocate', 'allocates');
      const length = flaw.copiesNewRows ? size.rows : kept.cols;
      for (let row = 0; row < kept.rows && !flaw.neverCopies; row++) {
        recorder.variables('loop', { ...sizes, row });
        for (const [array, { cols }] of [
          ['source', board],
          ['destination', size],
        ] as const) {
          const message = `arraycopy: last ${array} index ${length} out of bounds for int[${cols}]`;
          if (length > cols)
            recorder.throw('copy', 'ArrayIndexOutOfBoundsException', message, { col: cols, row });
        }
        for (let col = 0; col < length; col++)
          recorder.write('copy', 'next', { col, row }, cellAt(board, { col, row }));
        recorder.step('copy', 'copies');
      }
      const [label, note] = flaw.neverKeeps ? ['end', 'discards'] : ['replace', 'replaces'];
      recorder.variables(label, flaw.neverKeeps ? { ...sizes, rows: size.rows, cols: size.cols } : sizes);
      recorder.print(
        label,
        wholeText(printRaw(tableAfter({ board, events: recorder.events }, !flaw.neverKeeps))),
      );
      recorder.step(label, note);
      return undefined;
    },

    whyThrown(moment) {
      const { cols, newRows, newCols } = variablesOf(moment);
      const [table, length] = Number(newRows) > Number(cols) ? ['old', cols] : ['new', newCols];
      return `: it tries to copy ${newRows} cells, but a row of the ${table} table has only ${length}.`;
    },

    answer: describeTableAfter,
    boardAfter: tableAfter,

    narrate(moment, options, flaw) {
      const { size, kept } = sizesOf(moment.replay.run.board, options);
      const copied = notedSoFar(moment, 'copies').length;
      const summary = `${copied} of ${counted(kept.rows, 'row')} copied`;
      const [what, why] = sentenceOf(moment, method, size, flaw);
      return { what, why, summary };
    },
  };
}
