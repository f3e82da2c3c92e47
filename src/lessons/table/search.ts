import { cellAt } from '../../engine/board.ts';
import { ORIGIN, transposed, type Position } from '../../engine/geometry.ts';
import type { SearchEnd } from '../../engine/table.ts';
import { counted, rowAndColumn } from '../../formats/words.ts';
import type { Moment } from '../../run/moment.ts';
import type { Sentence } from '../assignment.ts';
import type { TableAlgorithm, TableFlaw } from './algorithm.ts';
import { searchMessage } from './print.ts';

export const SEARCH_LOOPS: Record<SearchEnd, { outer: string; inner: string }> = {
  first: { outer: 'for (int row = 0; row < rows; row++)', inner: 'for (int col = 0; col < cols; col++)' },
  last: {
    outer: 'for (int row = rows - 1; row >= 0; row--)',
    inner: 'for (int col = cols - 1; col >= 0; col--)',
  },
};

function indices(length: number, backwards: boolean): number[] {
  const all = Array.from({ length }, (_, index) => index);
  return backwards ? all.reverse() : all;
}

function sentenceOf(
  { step, cell = ORIGIN, replay }: Moment,
  end: SearchEnd,
  target: number,
  flaw: TableFlaw,
): Sentence {
  const holds = `Row ${cell.row}, column ${cell.col} holds ${cellAt(replay.run.board, cell)}`;
  const starts = `The search for ${target} starts`;
  switch (step.note) {
    case 'starts':
      if (flaw.forwards === 'columns')
        return [starts, ' in the bottom row, but reads each row from left to right.'];
      if (flaw.forwards) return [starts, ' at the top left, and reads forwards, just as searchFirst does.'];
      return [
        starts,
        end === 'first'
          ? ' at the top left, and reads forwards.'
          : ' at the bottom right, and reads backwards, so its first hit is the last.',
      ];
    case 'differs':
      return [holds, `, not ${target}, so the search goes on${flaw.forwards ? ', forwards' : ''}.`];
    case 'found':
      if (flaw.forwards)
        return [holds, ', the first hit going forwards, and the method prints it as the last.'];
      return flaw.printsSwapped
        ? [holds, `, and the method prints that as ${rowAndColumn(transposed(cell))}.`]
        : [holds, ', so the method prints the place and returns, which ends both loops.'];
    case 'breaks':
      return [holds, ', so break leaves the inner loop. The outer loop goes on to the next row.'];
    case 'ends':
      return [
        'Only now has the outer loop ended',
        flaw.innerBreak === 'prints-each'
          ? ', with a hit printed for each row that has one.'
          : ', so the hit that is printed is the latest one.',
      ];
    default:
      return [`No cell holds ${target}`, ', so the method says so and returns false.'];
  }
}

export function searchAlgorithm(end: SearchEnd): TableAlgorithm {
  const name = end === 'first' ? 'First' : 'Last';
  return {
    title: `search${name}`,
    omissionNotes: ['breaks'],
    java: () => `
boolean search${name}(int target) { @start
  ${SEARCH_LOOPS[end].outer} @outer
    ${SEARCH_LOOPS[end].inner} @inner
      if (table[row][col] == target) { @compare
        printFound("${name}", target, row, col); @print-${end}
        return true; @hit
      }
  printMissing(target); @missing-${end}
  return false; @end
}`,

    run(recorder, board, { target }, flaw) {
      function print(label: string, hit: Position | null): void {
        const named = hit && flaw.printsSwapped ? transposed(hit) : hit;
        recorder.print(label, `${searchMessage(end, target, named)}\n`, named ?? undefined);
      }
      recorder.variables('start', { target });
      recorder.step('outer', 'starts');
      let hit: Position | null = null;
      for (const row of indices(board.rows, end === 'last' && flaw.forwards !== 'both')) {
        for (const col of indices(board.cols, end === 'last' && !flaw.forwards)) {
          const at = { col, row };
          const value = cellAt(board, at);
          recorder.variables('compare', { target, row, col, 'table[row][col]': value });
          if (value !== target) {
            recorder.visit('compare', at);
            recorder.step('compare', 'differs', at);
            continue;
          }
          hit = at;
          if (flaw.innerBreak !== 'prints-latest') print(`print-${end}`, hit);
          recorder.step('hit', flaw.innerBreak ? 'breaks' : 'found', at);
          if (!flaw.innerBreak) return true;
          break;
        }
      }
      recorder.variables('end', { target });
      if (!hit || flaw.innerBreak === 'prints-latest') print(`missing-${end}`, hit);
      recorder.step('end', hit ? 'ends' : 'missing');
      return hit !== null;
    },

    narrate(moment, { target }, flaw) {
      const [what, why] = sentenceOf(moment, end, target, flaw);
      const compared = moment.index - (moment.index > 0 && !moment.cell ? 1 : 0);
      return { what, why, summary: `${counted(compared, 'cell')} compared` };
    },
  };
}
