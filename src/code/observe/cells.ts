// Students store a board either way round, or with a margin, and pass a cell in any form. This works out which.
import type { Case, Trial } from '../recording/cases.ts';
import type { Evidence } from '../exercises/exercise.ts';
import { isAccess, isCall, type Grid, type Seen, type Trace, type TraceEvent } from '../recording/trace.ts';
import { cellAt, type Board } from '../../engine/board.ts';
import { samePosition, type Position } from '../../engine/geometry.ts';
import { memoByIdentity } from '../../engine/memo.ts';

export type CellOf = (event: TraceEvent) => Position | undefined;

/** Which two of an event's numbers are the column and the row, and how wide a margin they count in. */
interface Layout {
  readonly col: number;
  readonly row: number;
  readonly margin: number;
}

const cellBy = ({ col, row, margin }: Layout, numbers: readonly number[]): Position | undefined =>
  Math.max(col, row) < numbers.length
    ? { col: numbers[col] - margin, row: numbers[row] - margin }
    : undefined;

const layoutsOf = (count: number): Layout[] =>
  [0, 1].flatMap((margin) =>
    Array.from({ length: Math.max(0, count - 1) }, (_, first) => [
      { row: first, col: first + 1, margin },
      { col: first, row: first + 1, margin },
    ]).flat(),
  );

/** An array whose rows are made later has no inner length yet. */
const layoutsOfGrid = ({ outer, inner }: Grid, board: Board): Layout[] =>
  layoutsOf(2).filter(({ row, margin }) => {
    const [first, second] = row === 0 ? [board.rows, board.cols] : [board.cols, board.rows];
    return outer === first + 2 * margin && (inner === 0 || inner === second + 2 * margin);
  });

const numbersIn = (value: Seen): number[] =>
  typeof value === 'number'
    ? [value]
    : value !== null && typeof value === 'object'
      ? [value[1], value[2]]
      : [];

/** Events of one channel, such as the calls of one method, hold their cell in the same way. */
function channelOf(event: TraceEvent): { name: string; numbers: number[] } | undefined {
  if (isCall(event)) return { name: `call ${event.heading}`, numbers: event.args.flatMap(numbersIn) };
  if (
    (event.kind === 'add' || event.kind === 'take' || event.kind === 'remove') &&
    Array.isArray(event.value)
  )
    return { name: `item ${event.value[0]}`, numbers: numbersIn(event.value) };
}

/** On a square board either way fits, so an array is read like the others of its type. */
function accessPlacer({ events }: Trace, board: Board, rowIndexOf: ReadonlyMap<string, number>): CellOf {
  const layouts = new Map<number, Layout | undefined>();
  for (const event of events) {
    if (event.kind !== 'grid') continue;
    const fitting = layoutsOfGrid(event, board);
    const usual = event.grid === 0 ? 0 : (rowIndexOf.get(event.type) ?? 0);
    layouts.set(event.grid, fitting.find(({ row }) => row === usual) ?? fitting.at(0));
  }
  return (event) => {
    const layout = isAccess(event) && layouts.get(event.grid);
    return layout ? cellBy(layout, [event.outer, event.inner]) : undefined;
  };
}

/** The layout under which most events are about the cell that the code then looks at, or an occupied one. */
function bestLayout(
  events: readonly TraceEvent[],
  board: Board,
  accessed: CellOf,
  all: Trace,
): Layout | undefined {
  const scoreOf = (layout: Layout): number => {
    let [agreeing, occupied, far] = [0, 0, 0];
    for (const event of events) {
      const cell = cellBy(layout, channelOf(event)?.numbers ?? []);
      if (!cell || cell.col < -2 || cell.row < -2 || cell.col > board.cols + 1 || cell.row > board.rows + 1)
        far++;
      if (!cell) continue;
      const end = isCall(event) ? (event.end?.index ?? Infinity) : Infinity;
      const near = all.events.slice(event.index, Math.min(end, event.index + 6)).find(isAccess);
      if (near && samePosition(accessed(near) ?? null, cell)) agreeing++;
      occupied += cellAt(board, cell);
    }
    const recurses = events.some((event) => isCall(event) && event.within?.heading === event.heading);
    const isAboutCells = !isCall(events[0]) || recurses || agreeing >= events.length / 4;
    return isAboutCells && far <= events.length / 10 ? 2 * agreeing + occupied : 0;
  };
  const layouts = layoutsOf(channelOf(events[0])?.numbers.length ?? 0);
  const scores = layouts.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best > 0 ? layouts[scores.indexOf(best)] : undefined;
}

function learnChannels(
  trace: Trace,
  board: Board,
  accessed: CellOf,
  known: Map<string, Layout | undefined>,
): void {
  const channels = new Map<string, TraceEvent[]>();
  for (const event of trace.events) {
    const name = channelOf(event)?.name;
    if (name && !known.get(name)) (channels.get(name) ?? channels.set(name, []).get(name))?.push(event);
  }
  for (const [name, events] of channels) known.set(name, bestLayout(events, board, accessed, trace));
}

const habitsOf = memoByIdentity((evidence: Evidence) => {
  const rowIndexOf = new Map<string, number>();
  const channels = new Map<string, Layout | undefined>();
  for (const uneven of evidence.cases.filter(({ role }) => role === 'uneven')) {
    for (const trial of uneven.trials) {
      const trace = evidence.traceOf(uneven, trial);
      for (const grid of trace.events.filter((event) => event.kind === 'grid')) {
        const layout = layoutsOfGrid(grid, uneven.board).at(0);
        if (layout) rowIndexOf.set(grid.type, layout.row);
      }
      learnChannels(trace, uneven.board, accessPlacer(trace, uneven.board, rowIndexOf), channels);
    }
  }
  return { rowIndexOf, channels };
});

export function cellPlacer(tried: Case, trial: Trial, evidence: Evidence): CellOf {
  const { rowIndexOf, channels: learnt } = habitsOf(evidence);
  const trace = evidence.traceOf(tried, trial);
  const accessed = accessPlacer(trace, tried.board, rowIndexOf);
  const channels = new Map(learnt);
  // A program that runs away is given up on before it comes to the uneven board.
  if (![...learnt.values()].some(Boolean)) learnChannels(trace, tried.board, accessed, channels);
  return (event) => {
    const step = trial[event.step];
    if (step.do === 'new' && step.aside) return;
    if (isCall(event) && !event.within && step.cell) return step.cell;
    const channel = channelOf(event);
    const layout = channel && channels.get(channel.name);
    return layout ? cellBy(layout, channel.numbers) : accessed(event);
  };
}
