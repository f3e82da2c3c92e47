import { cellAt, type Board } from '../../engine/board.ts';
import { ORIGIN, type Size } from '../../engine/geometry.ts';
import { cellOfLine, cellsOfLine, lineLength, type Line, type LineKind } from '../../engine/lines.ts';
import { counted } from '../../formats/words.ts';
import type { Variables } from '../../run/events.ts';
import { isLastStep, notedSoFar, variablesOf, type Moment } from '../../run/moment.ts';
import type { Recorder } from '../../run/recorder.ts';
import type { Algorithm } from '../assignment.ts';
import { lineName } from './print.ts';

export interface LinesFlaw {
  /** The diagonal whose cells a diagonal's method reads. */
  readonly reads?: Partial<Record<LineKind, LineKind>>;
  readonly zeroBased?: boolean;
  readonly onesOnly?: boolean;
  readonly skipsLastCell?: boolean;
  /** What is printed for a line, from its digits, in place of its first value over and over. */
  printed?(digits: string): string;
}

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

/** In the order in which they are checked. */
function everyLine({ rows, cols }: Size): Line[] {
  const every = (kind: LineKind, length: number): Line[] =>
    Array.from({ length }, (_, index) => ({ kind, index }));
  const diagonals = Number(rows === cols);
  return [
    ...every('row', rows),
    ...every('col', cols),
    ...every('forward', diagonals),
    ...every('backward', diagonals),
  ];
}

export const digitsOf = (board: Board, line: Line): string =>
  cellsOfLine(board, line)
    .map((at) => cellAt(board, at))
    .join('');

function checkLine(recorder: Recorder, board: Board, line: Line, flaw: LinesFlaw): void {
  const { kind, index } = line;
  const read = { kind: flaw.reads?.[kind] ?? kind, index };
  const start = cellOfLine(board, read, 0);
  const first = cellAt(board, start);
  const length = lineLength(board, line);
  function step(label: string, note: string, offset: number, same: boolean): void {
    const at = cellOfLine(board, read, offset);
    const place: Variables = kind === 'row' || kind === 'col' ? { row: at.row, col: at.col } : { d: offset };
    recorder.variables(`${kind}-${label}`, { ...place, first, same });
    recorder.step(`${kind}-${label}`, note, at, offset > 0 || note === 'uniform' ? start : undefined);
  }
  step('first', 'line-starts', 0, true);
  for (let offset = 1; offset < length - Number(flaw.skipsLastCell ?? 0); offset++) {
    const same = cellAt(board, cellOfLine(board, read, offset)) === first;
    step('compare', same ? 'same' : 'differs', offset, same);
    if (!same) return;
  }
  const digits = flaw.printed?.(digitsOf(board, read)) ?? String(first).repeat(length);
  if (digits === '' || (flaw.onesOnly && first !== 1)) return step('print', 'passed-over', length - 1, true);
  recorder.print(
    `${kind}-print`,
    `${lineName({ kind, index: flaw.zeroBased ? index - 1 : index })}: ${digits}\n`,
  );
  step('print', 'uniform', length - 1, true);
}

function sentenceOf(moment: Moment, found: string): [string, string] {
  const { step, cell = ORIGIN, index, replay } = moment;
  const { board } = replay.run;
  const starts = notedSoFar(moment, 'line-starts');
  const name = lineName(everyLine(board)[starts.length - 1]);
  const { first } = variablesOf(moment);
  const compared = `Cell ${index - starts[starts.length - 1] + 1} of ${name} is ${cellAt(board, cell)}`;
  switch (step.note) {
    case 'line-starts':
      return [`${name} starts with ${first}`, ', so every other cell in it must be the same.'];
    case 'same':
      return [compared, ', like the first, so the line may still be uniform.'];
    case 'differs':
      return [compared, `, not ${first}, so the line is not uniform and its loop ends.`];
    case 'uniform':
      return [`${name} is uniform`, `: all its cells are ${first}, so it is printed.`];
    default:
      return [
        `The board has ${found}`,
        board.rows === board.cols
          ? ': every row, column and diagonal is checked.'
          : '; it is not square, so there are no diagonals to check.',
      ];
  }
}

export const CHECK_LINES: Algorithm<object, LinesFlaw> = {
  title: 'Uniform lines',
  java: () => LINES_JAVA,

  run(recorder, board, _, flaw) {
    for (const line of everyLine(board)) checkLine(recorder, board, line, flaw);
    const end = board.rows === board.cols ? 'backward-end' : 'col-end';
    recorder.variables(end, {});
    recorder.step(end, 'ends');
    return undefined;
  },

  narrate(moment) {
    const found = counted(notedSoFar(moment, 'uniform').length, 'uniform line');
    const [what, why] = sentenceOf(moment, found);
    return { what, why, summary: `${found} ${isLastStep(moment) ? 'in all' : 'so far'}` };
  },
};
