import { ORIGIN } from '../../engine/geometry.ts';
import { wholeText } from '../../formats/printout.ts';
import { describeSize } from '../../formats/words.ts';
import { eventsSoFar, type Moment } from '../../run/moment.ts';
import type { Sentence } from '../assignment.ts';
import { tableAfter, type Side, type TableAlgorithm, type TableFlaw } from './algorithm.ts';
import { printRaw } from './print.ts';

function sentenceOf(moment: Moment, flaw: TableFlaw): Sentence {
  const { row, col } = eventsSoFar(moment, 'write').at(-1)?.cell ?? ORIGIN;
  const { cols } = moment.replay.run.board;
  switch (moment.step.note) {
    case 'starts':
      return ['makeBorder starts', ': it overwrites the outer ring, and the size stays.'];
    case 'top':
    case 'bottom':
      return [
        `Row ${row} is filled with 2`,
        `, since all of the ${moment.step.note === 'top' ? 'first' : 'last'} row is border.`,
      ];
    case 'left':
    case 'right':
      return [
        `Row ${row} gets a 2 in column ${col}`,
        `, ${moment.step.note === 'right' && col < cols - 1 ? `but its right end is column ${cols - 1}` : `its ${moment.step.note} end`}.`,
      ];
    default:
      if (Object.keys(flaw).length > 0) return ['makeBorder ends', ', and leaves the table as it is shown.'];
      return ['The border is complete', ', and the cells inside it are as they were.'];
  }
}

export const MAKE_BORDER: TableAlgorithm = {
  title: 'makeBorder',
  java: () => `
void makeBorder() { @start
  Arrays.fill(table[0], 2); @top
  Arrays.fill(table[rows - 1], 2); @bottom
  for (int row = 1; row < rows - 1; row++) { @loop
    table[row][0] = 2; @left
    table[row][cols - 1] = 2; @right
  }
} @end`,

  run(recorder, board, _, { missingSides = [], margins = [1, 1], rightIsRows }) {
    const { rows, cols } = board;
    function write(side: Side, row: number, from: number, count: number): void {
      if (missingSides.includes(side)) return;
      if (from >= cols)
        recorder.throw(
          side,
          'ArrayIndexOutOfBoundsException',
          `Index ${from} out of bounds for length ${cols}`,
          { col: from, row },
        );
      for (let col = from; col < from + count; col++) recorder.write(side, 'table', { col, row }, 2);
      recorder.step(side, side);
    }
    recorder.variables('start', { rows, cols });
    recorder.step('start', 'starts');
    write('top', 0, 0, cols);
    write('bottom', rows - 1, 0, cols);
    for (let row = margins[0]; row < rows - margins[1]; row++) {
      recorder.variables('loop', { rows, cols, row });
      write('left', row, 0, 1);
      write('right', row, (rightIsRows ? rows : cols) - 1, 1);
    }
    recorder.variables('end', { rows, cols });
    recorder.print('end', wholeText(printRaw(tableAfter({ board, events: recorder.events }))));
    recorder.step('end', 'ends');
    return undefined;
  },

  boardAfter: tableAfter,

  narrate(moment, _, flaw) {
    const [what, why] = sentenceOf(moment, flaw);
    return { what, why, summary: describeSize(moment.replay.run.board) };
  },
};
