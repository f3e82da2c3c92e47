import { cellAt } from '../../engine/board.ts';
import { ORIGIN, type Position } from '../../engine/geometry.ts';
import type { SearchEnd } from '../../engine/table.ts';
import { counted } from '../../formats/words.ts';
import type { Moment } from '../../run/moment.ts';
import type { TableAlgorithm } from './algorithm.ts';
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
): [string, string] {
  const holds = `Row ${cell.row}, column ${cell.col} holds ${cellAt(replay.run.board, cell)}`;
  switch (step.note) {
    case 'starts':
      return [
        `The search for ${target} starts`,
        end === 'first'
          ? ' at the top left, and reads forwards.'
          : ' at the bottom right, and reads backwards, so its first hit is the last.',
      ];
    case 'differs':
      return [holds, `, not ${target}, so the search goes on.`];
    case 'found':
      return [holds, ', so the method prints the place and returns, which ends both loops.'];
    default:
      return [`No cell holds ${target}`, ', so the method says so and returns false.'];
  }
}

export function searchAlgorithm(end: SearchEnd): TableAlgorithm {
  const name = end === 'first' ? 'First' : 'Last';
  return {
    title: `search${name}`,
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
      const backwards = end === 'last' && !flaw.forwards;
      function print(label: string, hit: Position | null): void {
        const named = hit && flaw.printsSwapped ? { col: hit.row, row: hit.col } : hit;
        recorder.print(label, `${searchMessage(end, target, named)}\n`, named ?? undefined);
      }
      recorder.variables('start', { target });
      recorder.step('outer', 'starts');
      let hit: Position | null = null;
      for (const row of indices(board.rows, backwards)) {
        for (const col of indices(board.cols, backwards)) {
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

    narrate(moment, { target }) {
      const [what, why] = sentenceOf(moment, end, target);
      const compared = moment.index - (moment.index > 0 && !moment.cell ? 1 : 0);
      return { what, why, summary: `${counted(compared, 'cell')} compared` };
    },
  };
}
