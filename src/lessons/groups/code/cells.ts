// Students store a board either way round, or with a margin, and pass a cell in any form. This works out which.
import type { Case, Trial } from '../../../check/code/cases.ts';
import type { Evidence } from '../../../check/code/codeLesson.ts';
import {
  isAccess,
  isCall,
  type Grid,
  type Seen,
  type Trace,
  type TraceEvent,
} from '../../../check/code/trace.ts';
import { cellAt, type Board } from '../../../engine/board.ts';
import { samePosition, type Position } from '../../../engine/geometry.ts';
import { memoByIdentity } from '../../../engine/memo.ts';
import { TELLING_TITLE } from './plan.ts';

export type CellOf = (event: TraceEvent) => Position | undefined;

/** Which two of an event's numbers are the column and the row, and how wide a margin they count in. */
interface Reading {
  readonly col: number;
  readonly row: number;
  readonly margin: number;
}

const cellBy = ({ col, row, margin }: Reading, numbers: readonly number[]): Position | undefined =>
  Math.max(col, row) < numbers.length
    ? { col: numbers[col] - margin, row: numbers[row] - margin }
    : undefined;

const readingsOf = (count: number): Reading[] =>
  [0, 1].flatMap((margin) =>
    Array.from({ length: Math.max(0, count - 1) }, (_, first) => [
      { row: first, col: first + 1, margin },
      { col: first, row: first + 1, margin },
    ]).flat(),
  );

/** An array whose rows are made later has no inner length yet. */
const readingsOfGrid = ({ outer, inner }: Grid, board: Board): Reading[] =>
  readingsOf(2).filter(({ row, margin }) => {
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
  if ((event.kind === 'add' || event.kind === 'take') && Array.isArray(event.value))
    return { name: `item ${event.value[0]}`, numbers: numbersIn(event.value) };
}

/** On a square board either way fits, so an array is read like the others of its type. */
function accessPlacer({ events }: Trace, board: Board, rowIndexOf: ReadonlyMap<string, number>): CellOf {
  const readings = new Map<number, Reading | undefined>();
  for (const event of events) {
    if (event.kind !== 'grid') continue;
    const fitting = readingsOfGrid(event, board);
    const usual = event.grid === 0 ? 0 : (rowIndexOf.get(event.type) ?? 0);
    readings.set(event.grid, fitting.find(({ row }) => row === usual) ?? fitting.at(0));
  }
  return (event) => {
    const reading = isAccess(event) && readings.get(event.grid);
    return reading ? cellBy(reading, [event.outer, event.inner]) : undefined;
  };
}

/** The reading under which most events are about the cell that the code then looks at, or an occupied one. */
function bestReading(
  events: readonly TraceEvent[],
  board: Board,
  accessed: CellOf,
  all: Trace,
): Reading | undefined {
  const scoreOf = (reading: Reading): number => {
    let [agreeing, occupied, far] = [0, 0, 0];
    for (const event of events) {
      const cell = cellBy(reading, channelOf(event)?.numbers ?? []);
      if (!cell || cell.col < -1 || cell.row < -1 || cell.col > board.cols || cell.row > board.rows) far++;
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
  const readings = readingsOf(channelOf(events[0])?.numbers.length ?? 0);
  const scores = readings.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best > 0 ? readings[scores.indexOf(best)] : undefined;
}

function learnChannels(
  trace: Trace,
  board: Board,
  accessed: CellOf,
  known: Map<string, Reading | undefined>,
): void {
  const channels = new Map<string, TraceEvent[]>();
  for (const event of trace.events) {
    const name = channelOf(event)?.name;
    if (name && !known.get(name)) (channels.get(name) ?? channels.set(name, []).get(name))?.push(event);
  }
  for (const [name, events] of channels) known.set(name, bestReading(events, board, accessed, trace));
}

const habitsOf = memoByIdentity((evidence: Evidence) => {
  const rowIndexOf = new Map<string, number>();
  const channels = new Map<string, Reading | undefined>();
  for (const telling of evidence.cases.filter(({ title }) => title === TELLING_TITLE)) {
    for (const trial of telling.trials) {
      const trace = evidence.traceOf(telling, trial);
      for (const grid of trace.events.filter((event) => event.kind === 'grid')) {
        const reading = readingsOfGrid(grid, telling.board).at(0);
        if (reading) rowIndexOf.set(grid.type, reading.row);
      }
      learnChannels(trace, telling.board, accessPlacer(trace, telling.board, rowIndexOf), channels);
    }
  }
  return { rowIndexOf, channels };
});

export function cellPlacer(tried: Case, trial: Trial, evidence: Evidence): CellOf {
  const { rowIndexOf, channels: learnt } = habitsOf(evidence);
  const trace = evidence.traceOf(tried, trial);
  const accessed = accessPlacer(trace, tried.board, rowIndexOf);
  const channels = new Map(learnt);
  // A program that runs away is given up on before it comes to the telling board.
  if (![...learnt.values()].some(Boolean)) learnChannels(trace, tried.board, accessed, channels);
  return (event) => {
    const { name, args } = trial[event.step];
    if (name === 'another') return;
    if (isCall(event) && !event.within && args.length === 2) return { col: args[0], row: args[1] };
    const channel = channelOf(event);
    const reading = channel && channels.get(channel.name);
    return reading ? cellBy(reading, channel.numbers) : accessed(event);
  };
}
