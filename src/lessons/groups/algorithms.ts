import { cellAt, type Board } from '../../engine/board.ts';
import { indexOf, nearestCell, type Area, type Position } from '../../engine/geometry.ts';
import { directionsOf } from '../../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../../formats/words.ts';
import type { Value } from '../../run/events.ts';
import { notedSoFar } from '../../run/moment.ts';
import type { Recorder } from '../../run/recorder.ts';
import type { Run } from '../../run/run.ts';
import type { Algorithm } from '../assignment.ts';
import { isOccupied, setSeen, type Fill, type FillState } from './fillState.ts';
import { areaOf, type GroupsFlaw } from './flaw.ts';
import type { GroupsOptions } from './lesson.ts';
import { narrateGroups } from './narration.ts';
import { GROUP_STYLES } from './print.ts';
import { QUEUE_FILL } from './queueFill.ts';
import { RECURSIVE_FILL } from './recursiveFill.ts';

type GroupsAlgorithm = Algorithm<GroupsOptions, GroupsFlaw>;

const directionsFor = ({ neighbours, order }: GroupsOptions) => directionsOf(neighbours, order);

function newFillState(
  recorder: Recorder,
  board: Board,
  options: GroupsOptions,
  flaw: GroupsFlaw,
  separator: string,
): FillState {
  const right = directionsFor(options);
  const directions = flaw.directions?.(right) ?? right;
  const state = {
    recorder,
    board,
    flaw,
    directions,
    separator,
    seen: new Uint8Array(board.rows * board.cols),
    marked: [],
    taken: new Uint8Array(board.rows * board.cols),
  };
  if (flaw.staleMarks)
    for (const at of cellsOf(areaOf(board))) if (cellAt(board, at) === 1) setSeen(state, 'start', at, 1);
  return state;
}

function* cellsOf({ col, row, rows, cols }: Area, columnFirst = false): Generator<Position> {
  for (let outer = 0; outer < (columnFirst ? cols : rows); outer++)
    for (let inner = 0; inner < (columnFirst ? rows : cols); inner++)
      yield columnFirst ? { col: col + outer, row: row + inner } : { col: col + inner, row: row + outer };
}

const OMISSION_NOTES = ['wrongly-refused', 'scan-stale', 'dropped'];
const MOST_SIZES = 8;

/** What each fill that the scan started gave back. */
const sizesReturned = ({ events }: Run): Value[] =>
  events.indicesOf('step', 'group-ends').flatMap((step) => {
    // Between the return and the step, only the group's closing bracket is printed.
    const event = events.at(step - 2);
    return event.kind === 'return' ? (event.value ?? []) : [];
  });

const scanWith = (title: string, fill: Fill): GroupsAlgorithm => ({
  title,
  memory: fill.memory,
  skippedNote: 'scan-empty',
  sectionNote: 'group-starts',
  omissionNotes: OMISSION_NOTES,
  java: (options) => `
int findGroups() { @start
  seen = new boolean[rows][cols]; @clear
  int count = 0; @count
  for (int row = 0; row < rows; row++) @outer
    for (int col = 0; col < cols; col++) { @inner
      if (!board[row][col]) continue; @scan-empty
      if (seen[row][col]) continue; @scan-seen
      count++; @next-group
      printGroupStart(count); @open
      fill(col, row); @fill
      printGroupEnd(); @close
    }
  return count; @total
}
${fill.java(directionsFor(options))}`,

  run(recorder, board, options, flaw) {
    const { open, between, close } = GROUP_STYLES[options.style];
    const state = newFillState(recorder, board, options, flaw, between);
    let count = 0;
    recorder.variables('count', { count });
    recorder.step('count', 'scan-starts');
    for (const at of cellsOf(areaOf(board, flaw.scanBounds), flaw.columnFirst)) {
      recorder.variables('inner', { row: at.row, col: at.col, count });
      if (!isOccupied(state, 'scan-empty', at)) recorder.step('scan-empty', 'scan-empty', at);
      else if (state.seen[indexOf(board, at)])
        recorder.step('scan-seen', state.taken[indexOf(board, at)] ? 'scan-seen' : 'scan-stale', at);
      else {
        recorder.variables('next-group', { row: at.row, col: at.col, count: ++count });
        recorder.print('open', `Group ${count}: ${open}`);
        recorder.step('fill', 'group-starts', at);
        fill.run(state, at, 'fill', count);
        recorder.print('close', `${close}\n`);
        recorder.step('close', 'group-ends', at);
        if (flaw.forgetsMarks) for (const cell of state.marked.splice(0)) setSeen(state, 'forget', cell, 0);
      }
    }
    recorder.variables('total', { count });
    recorder.step('total', 'scan-ends');
    return count;
  },

  answer(run) {
    const sizes = sizesReturned(run);
    const listed = sizes.slice(0, MOST_SIZES).join(', ') + (sizes.length > MOST_SIZES ? '…' : '');
    return counted(sizes.length, 'group') + (sizes.length > 0 ? `; fill returned ${listed}` : '');
  },

  narrate: (moment, options, flaw) =>
    narrateGroups(
      moment,
      options,
      flaw,
      fill.memory,
      `Group ${formatNumber(notedSoFar(moment, 'group-starts').length)}`,
    ),
});

export const FIND_GROUPS = scanWith('Find all groups', RECURSIVE_FILL);
export const FIND_BY_QUEUE = scanWith('Fill with a queue', QUEUE_FILL);

/** Asks about exactly the cell in its options, also one off the board. */
export const SIZE_AT: GroupsAlgorithm = {
  title: 'sizeGroup',
  memory: 'stack',
  omissionNotes: OMISSION_NOTES,
  answer: ({ result }) => `size ${result}`,
  java: (options) => `
int sizeGroup(int col, int row) { @start
  seen = new boolean[rows][cols]; @clear
  return fill(col, row); @measure
}
${RECURSIVE_FILL.java(directionsFor(options))}`,

  run(recorder, board, options, flaw) {
    const { asked } = options;
    const state = newFillState(recorder, board, options, flaw, ' ');
    recorder.variables('start', { col: asked.col, row: asked.row });
    recorder.step(flaw.staleMarks ? 'start' : 'clear', 'size-starts', asked);
    const size = RECURSIVE_FILL.run(state, flaw.measured?.(asked) ?? asked, 'measure', 1);
    recorder.print(
      'measure',
      `${state.taken.includes(1) ? '\n' : ''}size of group at ${asked.col},${asked.row} is ${size}\n`,
    );
    recorder.step('measure', 'size-ends', asked);
    return size;
  },

  narrate: (moment, options, flaw) =>
    narrateGroups(
      moment,
      options,
      flaw,
      'stack',
      `Group at ${coordinate(nearestCell(moment.replay.run.board, options.asked))}`,
    ),
};

export const SIZE_GROUP: GroupsAlgorithm = {
  ...SIZE_AT,
  run: (recorder, board, options, flaw) =>
    SIZE_AT.run(recorder, board, { ...options, asked: nearestCell(board, options.asked) }, flaw),
};
