import { cellAt, type Board } from '../engine/board.ts';
import { positionAt, type Position } from '../engine/geometry.ts';
import { GROUP_STYLES, type GroupStyle } from '../text/printGroups.ts';
import { coordinate, counted, formatNumber } from '../text/words.ts';
import { isNew, type Fill, type FillRun } from './fillRun.ts';
import { java, lineOf, Recorder, type Step, type Trace } from './trace.ts';

const FIND_GROUPS = java(`
int findGroups() {
  int count = 0;
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++) {
      if (!board[row][col]) continue;
      if (seen[row][col]) continue;
      count++;
      printGroupStart(count);
      fill(col, row);
      printGroupEnd();
    }
  return count;
}`);

const SIZE_GROUP = java(`
int sizeGroup(int col, int row) {
  seen = new boolean[rows][cols];
  return fill(col, row);
}`);

function fillRun(board: Board, recorder: Recorder, title: string, between: string): FillRun {
  const seenBefore = recorder.visits.length;
  return {
    board,
    recorder,
    title,
    mark(at) {
      recorder.print((recorder.visits.length > seenBefore ? between : '') + coordinate(at));
      recorder.visit(at);
    },
  };
}

function scanStep(
  line: string,
  current: Position | undefined,
  count: number,
  [what, why]: [string, string],
): Step {
  const variables = { ...(current && { row: current.row, col: current.col }), count };
  const summary = `${counted(count, 'group')} ${line === 'return count' ? 'in all' : 'so far'}`;
  return { listing: FIND_GROUPS, line: lineOf(FIND_GROUPS, line), current, what, why, variables, summary };
}

export function traceFindGroups(board: Board, fill: Fill, style: GroupStyle): Trace {
  const { open, between, close } = GROUP_STYLES[style];
  const recorder = new Recorder(board);
  let found = 0;
  let passing = false;

  function record(line: string, current: Position | undefined, sentence: () => [string, string]): void {
    const count = found;
    recorder.step(() => scanStep(line, current, count, sentence()), current);
  }

  /** One function serves all the cells that the scan passes from here to the next group. */
  function startPassing(first: Position): void {
    const count = found;
    recorder.step((offset) => {
      const at = positionAt(board, first.row * board.cols + first.col + offset);
      return cellAt(board, at) === 1
        ? scanStep('if (seen', at, count, [
            `${coordinate(at)} is already seen`,
            ': an earlier fill reached it, so the scan moves on.',
          ])
        : scanStep('!board', at, count, [`${coordinate(at)} is empty`, ', so the scan moves on.']);
    }, first);
  }

  record('count = 0', undefined, () => [
    'The scan starts',
    ' at the top left, and reads the board row by row.',
  ]);
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const at = { col, row };
      const passed = !isNew({ board, recorder }, at);
      if (passed && passing) recorder.stepAgain(at);
      else if (passed) startPassing(at);
      else {
        const title = `Group ${formatNumber(++found)}`;
        recorder.groupStarts.push(recorder.length);
        recorder.print(`Group ${found}: ${open}`);
        record('fill(col', at, () => [
          `${title} starts at ${coordinate(at)}`,
          ', which is occupied and not yet seen, so the scan calls fill.',
        ]);
        const size = fill.run(fillRun(board, recorder, title, between), at);
        recorder.print(`${close}\n`);
        record('printGroupEnd', at, () => [
          `${title} is complete`,
          ` with ${counted(size, 'cell')}, and the scan goes on where it stopped.`,
        ]);
      }
      passing = passed;
    }
  }
  record('return count', undefined, () => [
    `The board has ${counted(found, 'group')}`,
    ': the scan has looked at every cell.',
  ]);
  return recorder.finish([FIND_GROUPS, fill.listing], found);
}

export function traceSizeGroup(board: Board, fill: Fill, asked: Position): Trace {
  const recorder = new Recorder(board);
  const title = `Group at ${coordinate(asked)}`;
  const common = { listing: SIZE_GROUP, current: asked, variables: { col: asked.col, row: asked.row } };
  recorder.step(() => ({
    ...common,
    line: lineOf(SIZE_GROUP, 'new boolean'),
    what: `sizeGroup(${asked.col}, ${asked.row}) clears the marks`,
    why: ', since cells left as seen by an earlier fill would not be counted.',
    summary: title,
  }));
  const size = fill.run(fillRun(board, recorder, title, ' '), asked);
  recorder.print(`${size > 0 ? '\n' : ''}size of group at ${asked.col},${asked.row} is ${size}\n`);
  recorder.step(() => ({
    ...common,
    line: lineOf(SIZE_GROUP, 'return fill'),
    what: `sizeGroup returns ${size}`,
    why: ', which is what the first call of fill returned.',
    summary: `${title}: ${counted(size, 'cell')}`,
  }));
  return recorder.finish([SIZE_GROUP, fill.listing], size);
}
