import { cellAt, type Board } from '../engine/board.ts';
import { cellOfLine, lineLength, type Line, type LineKind, type UniformLine } from '../engine/lines.ts';
import { lineName, printUniform } from '../text/printLines.ts';
import { wholeText } from '../text/printout.ts';
import { counted } from '../text/words.ts';
import { java, lineOf, Recorder, type Listing, type Step, type Trace } from './trace.ts';

const straight = (name: string, outer: string, inner: string, first: string): Listing =>
  java(`
void check${name}s() {
  for (int ${outer} = 0; ${outer} < ${outer}s; ${outer}++) {
    int first = ${first};
    boolean same = true;
    for (int ${inner} = 1; same && ${inner} < ${inner}s; ${inner}++)
      same = grid[row][col] == first;
    if (same) print${name}(${outer} + 1, first);
  }
}`);

const diagonal = (name: string, first: string, col: string): Listing =>
  java(`
void check${name}() {
  int first = grid[0][${first}];
  boolean same = true;
  for (int d = 1; same && d < rows; d++)
    same = grid[d][${col}] == first;
  if (same) printDiagonal("${name}", first);
}`);

const LISTINGS: Record<LineKind, Listing> = {
  row: straight('Row', 'row', 'col', 'grid[row][0]'),
  col: straight('Column', 'col', 'row', 'grid[0][col]'),
  forward: diagonal('Forward', '0', 'd'),
  backward: diagonal('Backward', 'cols - 1', 'cols - 1 - d'),
};

export function traceLines(board: Board): Trace {
  const recorder = new Recorder(board);
  const uniform: UniformLine[] = [];
  const square = board.rows === board.cols;

  function check(line: Line): void {
    const listing = LISTINGS[line.kind];
    const name = lineName(line);
    const start = cellOfLine(board, line, 0);
    const first = cellAt(board, start);

    function record(
      text: string,
      offset: number,
      same: boolean,
      describe: () => Pick<Step, 'what' | 'why' | 'outcome'>,
    ): void {
      const current = cellOfLine(board, line, offset);
      const count = uniform.length;
      const place: Step['variables'] =
        line.kind === 'row' || line.kind === 'col' ? { row: current.row, col: current.col } : { d: offset };
      recorder.step(
        () => ({
          listing,
          line: lineOf(listing, text),
          current,
          from: offset > 0 ? start : undefined,
          struck: uniform.slice(0, count),
          variables: { ...place, first, same: String(same) },
          summary: `${counted(count, 'uniform line')} so far`,
          ...describe(),
        }),
        current,
      );
    }

    record('int first', 0, true, () => ({
      what: `${name} starts with ${first}`,
      why: ', so every other cell in it must be the same.',
    }));
    const length = lineLength(board, line);
    for (let offset = 1; offset < length; offset++) {
      const value = cellAt(board, cellOfLine(board, line, offset));
      const same = value === first;
      record('== first', offset, same, () => ({
        what: `Cell ${offset + 1} of ${name} is ${value}`,
        why: same
          ? ', like the first, so the line may still be uniform.'
          : `, not ${first}, so the line is not uniform and its loop ends.`,
        outcome: same ? undefined : 'refused',
      }));
      if (!same) return;
    }
    uniform.push({ ...line, value: first });
    recorder.print(wholeText(printUniform(board, uniform.slice(-1))));
    record('if (same)', length - 1, true, () => ({
      what: `${name} is uniform`,
      why: `: all its cells are ${first}, so it is printed.`,
      outcome: 'found',
    }));
  }

  for (let index = 0; index < board.rows; index++) check({ kind: 'row', index });
  for (let index = 0; index < board.cols; index++) check({ kind: 'col', index });
  if (square) for (const kind of ['forward', 'backward'] as const) check({ kind, index: 0 });
  const listing = LISTINGS[square ? 'backward' : 'col'];
  recorder.step(() => ({
    listing,
    line: listing.length - 1,
    what: `The board has ${counted(uniform.length, 'uniform line')}`,
    why: square
      ? ': every row, column and diagonal is checked.'
      : '; it is not square, so there are no diagonals to check.',
    struck: uniform,
    summary: `${counted(uniform.length, 'uniform line')} in all`,
  }));
  return recorder.finish(Object.values(LISTINGS), null);
}
