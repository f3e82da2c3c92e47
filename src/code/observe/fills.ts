import type { Case, Trial } from '../recording/cases.ts';
import type { Evidence, Failure, Placement } from '../exercises/exercise.ts';
import { callersOf, isAccess, isCall, type Call, type TraceEvent } from '../recording/trace.ts';
import { cellAt, type Board } from '../../engine/board.ts';
import { onBoard, samePosition, type Position } from '../../engine/geometry.ts';
import { coordinate } from '../../formats/words.ts';
import { cellPlacer, type CellOf } from './cells.ts';

/** The student's code takes a cell into a group. */
export interface Visit {
  readonly event: TraceEvent;
  readonly cell: Position;
  readonly from?: Position;
  /** The outermost call of the fill. */
  readonly fill: Call;
  readonly group: number;
}

export interface Fills {
  readonly events: readonly TraceEvent[];
  readonly cellOf: CellOf;
  readonly visits: readonly Visit[];
  readonly members: Board;
  isRecursive(call: Call): boolean;
}

/** The headings of the methods that call themselves, and of those that work through a stack or a queue. */
function fillMethods(events: readonly TraceEvent[]): { recursive: Set<number>; looping: Set<number> } {
  const [recursive, looping] = [new Set<number>(), new Set<number>()];
  for (const event of events) {
    if (event.kind === 'take' && event.within) looping.add(event.within.heading);
    if (!isCall(event)) continue;
    if ([event.within, event.within?.within].some((caller) => caller?.heading === event.heading))
      recursive.add(event.heading);
  }
  return { recursive, looping };
}

/** `members` has a 1 for each cell that a fill may take. */
export function findFills(tried: Case, trial: Trial, evidence: Evidence, members: Board): Fills {
  const { events } = evidence.traceOf(tried, trial);
  const cellOf = cellPlacer(tried, trial, evidence);
  // On a tiny board a fill may never call itself, so a larger one is looked at too.
  const uneven = evidence.cases.filter(({ role }) => role === 'uneven');
  const { recursive, looping } = fillMethods([
    ...events,
    ...uneven.flatMap((each) => each.trials.flatMap((other) => evidence.traceOf(each, other).events)),
  ]);
  const isRecursive = (call: Call): boolean => recursive.has(call.heading);
  const isFill = (call: Call): boolean => isRecursive(call) || looping.has(call.heading);

  const visits: Visit[] = [];
  const takenBy = new Map<string, Visit>();
  const addedFrom = new Map<string, Position | undefined>();
  let taken: Position | undefined;
  for (const event of events) {
    const cell = cellOf(event);
    if (!cell || !onBoard(tried.board, cell) || event.kind === 'read') continue;
    const name = coordinate(cell);
    const [running, ...waiting] = [...(isCall(event) ? [event] : []), ...callersOf(event)].filter(isFill);
    if (!running) continue;
    const fill = waiting.at(-1) ?? running;
    let from;
    if (isRecursive(running)) {
      const marks = (each: TraceEvent): boolean => each.kind === 'write' || each.kind === 'add';
      const goesOn = event === running && running.inside.some((each) => isCall(each) && isFill(each));
      // A call that marks its cell is shown taking it at the mark.
      if (!(marks(event) || (goesOn && !running.inside.some(marks)))) continue;
      if (!samePosition(cellOf(running) ?? null, cell)) continue;
      from = waiting[0] && cellOf(waiting[0]);
    } else {
      if (event.kind === 'add' && !addedFrom.has(name))
        addedFrom.set(name, visits.at(-1)?.fill === fill ? taken : undefined);
      if (event.kind !== 'take') continue;
      taken = cell;
      from = addedFrom.get(name);
      if (cellAt(members, cell) !== 1) continue;
    }
    const earlier = takenBy.get(name);
    if (earlier?.fill === fill || (earlier?.event.step === event.step && event.kind === 'take')) continue;
    const last = visits.at(-1);
    const group = (last?.group ?? 0) + Number(last?.fill !== fill);
    const visit = { event, cell, from, fill, group };
    visits.push(visit);
    takenBy.set(name, visit);
  }
  return { events, cellOf, visits, members, isRecursive };
}

export function placeFills(
  { events, cellOf, visits, isRecursive }: Fills,
  trial: Trial,
  failure?: Failure,
): Placement {
  const visitAt = new Map(visits.map((visit) => [visit.event, visit]));
  return {
    cellOf,
    shows(event) {
      if (visitAt.has(event)) return true;
      if (!isAccess(event)) return false;
      const step = trial[event.step];
      if (step.do === 'new') return failure?.method === step.name && event.kind === 'write';
      // In a recursive fill the calls tell the story. Elsewhere, one look at a cell is enough.
      const before = events[event.index - 1];
      const again = isAccess(before) && samePosition(cellOf(before) ?? null, cellOf(event) ?? null);
      const isStep = event.kind === 'read' ? !again : visits.length === 0;
      return isStep && cellOf(event) !== undefined && !callersOf(event).some(isRecursive);
    },
    effectsOf(event) {
      const { cell, from, group } = visitAt.get(event) ?? {};
      return cell ? [{ kind: 'visit', line: event.line, cell, group, ...(from && { from }) }] : [];
    },
  };
}
