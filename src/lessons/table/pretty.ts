import { cellAt } from '../../engine/board.ts';
import { counted } from '../../formats/words.ts';
import type { TableAlgorithm } from './algorithm.ts';
import { PRETTY_CELLS } from './print.ts';

const LABELS = ['zero', 'one', 'two'];

export const PRETTY_OUTPUT: TableAlgorithm = {
  title: 'prettyOutput',
  java: () => `
void prettyOutput() {
  printEdge(cols); @top-edge
  for (int row = 0; row < rows; row++) {
    print("|"); @left-edge
    for (int col = 0; col < cols; col++) @inner
      if (table[row][col] == 1) print("* "); @one
      else if (table[row][col] == 2) print(". "); @two
      else print("  "); @zero
    print("|\\n"); @right-edge
  }
  printEdge(cols); @bottom-edge
}`,

  run(recorder, board, _, flaw) {
    function edge(label: string): void {
      recorder.variables(label, {});
      recorder.print(label, `+${'--'.repeat(board.cols)}+\n`);
      recorder.step(label, label);
    }
    edge('top-edge');
    for (let row = 0; row < board.rows; row++) {
      recorder.print('left-edge', '|');
      for (let col = 0; col < board.cols; col++) {
        const at = { col, row };
        const value = cellAt(board, at);
        recorder.variables('inner', { row, col });
        recorder.print(LABELS[value], value === 0 && flaw.narrowZeros ? ' ' : PRETTY_CELLS[value]);
        recorder.step(LABELS[value], 'prints', at);
        recorder.visit(LABELS[value], at);
      }
      recorder.print('right-edge', '|\n');
    }
    edge('bottom-edge');
    return undefined;
  },

  narrate({ step, cell, index, replay }, _, flaw) {
    const summary = `${counted(Math.min(index, replay.steps.length - 2), 'cell')} printed`;
    if (!cell)
      return {
        what: `The ${step.note.replace('-', ' ')} is printed`,
        why: ', with two dashes for each column.',
        summary,
      };
    const value = cellAt(replay.run.board, cell);
    const printed = [
      flaw.narrowZeros ? 'one space, half as wide as other cells' : 'two spaces',
      'a star and a space',
      'a dot and a space',
    ];
    return {
      what: `Row ${cell.row}, column ${cell.col} holds ${value}`,
      why: `, which is printed as ${printed[value]}.`,
      summary,
    };
  },
};
