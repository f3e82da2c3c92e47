import { cellAt, type Board } from '../../engine/board.ts';
import type { Size } from '../../engine/geometry.ts';
import {
  cellOfLine,
  digitsOf,
  isUniform,
  LINE_KINDS,
  lineLength,
  type Line,
  type LineKind,
} from '../../engine/lines.ts';
import { counted } from '../../formats/words.ts';
import type { Variables } from '../../run/events.ts';
import type { Recorder } from '../../run/recorder.ts';
import { eventsOf } from '../../run/run.ts';
import type { Algorithm } from '../assignment.ts';
import type { LinesFlaw } from './flaw.ts';
import { narrateLines } from './narration.ts';
import { lineName } from './print.ts';

/** Java for the cells of a diagonal: its first, and the one in row `d`. */
export const DIAGONAL_CELLS = {
  forward: { first: 'int first = grid[0][0];', compare: 'same = grid[d][d] == first;' },
  backward: { first: 'int first = grid[0][cols - 1];', compare: 'same = grid[d][cols - 1 - d] == first;' },
};

const straightJava = (name: string, outer: string, inner: string, first: string): string => `
void check${name}s() {
  for (int ${outer} = 0; ${outer} < ${outer}s; ${outer}++) {
    int first = ${first}; @${outer}-first
    boolean same = true;
    for (int ${inner} = 1; same && ${inner} < ${inner}s; ${inner}++) @${outer}-loop
      same = grid[row][col] == first; @${outer}-compare
    if (same) print${name}(${outer} + 1, first); @${outer}-print
  }
} @${outer}-end
`;

const diagonalJava = (name: string, kind: 'forward' | 'backward'): string => `
void check${name}() { @${kind}-start
  ${DIAGONAL_CELLS[kind].first} @${kind}-first
  boolean same = true;
  for (int d = 1; same && d < rows; d++) @${kind}-loop
    ${DIAGONAL_CELLS[kind].compare} @${kind}-compare
  if (same) printDiagonal("${name}", first); @${kind}-print
} @${kind}-end
`;

const LINES_JAVA =
  straightJava('Row', 'row', 'col', 'grid[row][0]') +
  straightJava('Column', 'col', 'row', 'grid[0][col]') +
  diagonalJava('Forward', 'forward') +
  diagonalJava('Backward', 'backward');

function linesOfKind({ rows, cols }: Size, kind: LineKind): Line[] {
  const length = kind === 'row' ? rows : kind === 'col' ? cols : Number(rows === cols);
  return Array.from({ length }, (_, index) => ({ kind, index }));
}

/** Gives whether it printed the line. `barred` keeps it from doing so. */
function checkLine(recorder: Recorder, board: Board, line: Line, flaw: LinesFlaw, barred: boolean): boolean {
  const { kind, index } = line;
  const read = { kind: flaw.reads?.[kind] ?? kind, index };
  const start = cellOfLine(board, read, 0);
  const first = cellAt(board, start);
  const length = lineLength(board, line);
  const [outer, inner] =
    kind === 'row' || kind === 'col' ? [{ [kind]: index }, kind === 'row' ? 'col' : 'row'] : [{}, 'd'];
  function step(label: string, note: string, offset: number, variables: Variables): void {
    recorder.variables(`${kind}-${label}`, { ...outer, ...variables });
    recorder.step(
      `${kind}-${label}`,
      note,
      cellOfLine(board, read, offset),
      label === 'first' ? undefined : start,
    );
  }
  step('first', 'line-starts', 0, { first });
  for (let offset = 1; offset < length - Number(flaw.skipsLastCell ?? 0); offset++) {
    const same = cellAt(board, cellOfLine(board, read, offset)) === first;
    const missed = !same && read.kind !== kind && isUniform(board, line);
    step('compare', same ? 'same' : missed ? 'differs-elsewhere' : 'differs', offset, {
      [inner]: offset,
      first,
      same,
    });
    if (!same) return false;
  }
  const digits = flaw.printed?.(digitsOf(board, read)) ?? String(first).repeat(length);
  const prints = !barred && digits !== '' && !(flaw.onesOnly && first !== 1);
  if (prints)
    recorder.print(
      `${kind}-print`,
      `${lineName({ kind, index: flaw.zeroBased ? index - 1 : index })}: ${digits}\n`,
    );
  step('print', prints ? 'uniform' : 'passed-over', length - 1, { first, same: true });
  return prints;
}

export const CHECK_LINES: Algorithm<object, LinesFlaw> = {
  title: 'Uniform lines',
  omissionNotes: ['passed-over', 'differs-elsewhere', 'returns-too-soon'],
  java: () => LINES_JAVA,

  run(recorder, board, _, flaw) {
    let printedBefore = false;
    for (const kind of LINE_KINDS) {
      const lines = linesOfKind(board, kind);
      for (const line of lines) {
        printedBefore = checkLine(
          recorder,
          board,
          line,
          flaw,
          Boolean(flaw.elseIf) && kind === 'backward' && printedBefore,
        );
        if (!printedBefore || !flaw.stopsAtFirst || !(kind === 'row' || kind === 'col')) continue;
        const misses = lines.slice(line.index + 1).some((later) => isUniform(board, later));
        recorder.step(`${kind}-return`, misses ? 'returns-too-soon' : 'returns');
        break;
      }
    }
    const end = board.rows === board.cols ? 'backward-end' : 'col-end';
    recorder.variables(end, {});
    recorder.step(end, 'ends');
    return undefined;
  },

  answer: (run) => counted(eventsOf(run, 'print').length, 'uniform line'),

  narrate: narrateLines,
};
