import type { Case, Trial } from '../../../check/code/cases.ts';
import type { Evidence, Failure, Placement } from '../../../check/code/codeLesson.ts';
import { callersOf, isAccess, isCall, type Call, type TraceEvent } from '../../../check/code/trace.ts';
import { cellAt } from '../../../engine/board.ts';
import { onBoard, samePosition, type Position } from '../../../engine/geometry.ts';
import { coordinate } from '../../../formats/words.ts';
import { cellPlacer, type CellOf } from './cells.ts';
import { CLASS_NAME } from './judge.ts';
import { TELLING_TITLE } from './plan.ts';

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

export function findFills(tried: Case, trial: Trial, evidence: Evidence): Fills {
  const { events } = evidence.traceOf(tried, trial);
  const cellOf = cellPlacer(tried, trial, evidence);
  // On a tiny board a fill may never call itself, so a larger one is looked at too.
  const telling = evidence.cases.filter(({ title }) => title === TELLING_TITLE);
  const { recursive, looping } = fillMethods([
    ...events,
    ...telling.flatMap((each) => each.trials.flatMap((other) => evidence.traceOf(each, other).events)),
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
      if (cellAt(tried.board, cell) !== 1) continue;
    }
    const earlier = takenBy.get(name);
    if (earlier?.fill === fill || (earlier?.event.step === event.step && event.kind === 'take')) continue;
    const last = visits.at(-1);
    const group = (last?.group ?? 0) + Number(last?.fill !== fill);
    const visit = { event, cell, from, fill, group };
    visits.push(visit);
    takenBy.set(name, visit);
  }
  return { events, cellOf, visits, isRecursive };
}

export function placeGroups(tried: Case, trial: Trial, evidence: Evidence, failure?: Failure): Placement {
  const { events, cellOf, visits, isRecursive } = findFills(tried, trial, evidence);
  const visitAt = new Map(visits.map((visit) => [visit.event, visit]));
  return {
    cellOf,
    shows(event) {
      if (visitAt.has(event)) return true;
      if (!isAccess(event)) return false;
      if (event.step === 0) return failure?.method === CLASS_NAME && event.kind === 'write';
      // In a recursive fill the calls tell the story. Elsewhere, one look at a cell is enough.
      const before = events[event.index - 1];
      const again = isAccess(before) && samePosition(cellOf(before) ?? null, cellOf(event) ?? null);
      return event.kind === 'read' && !again && !callersOf(event).some(isRecursive);
    },
    effectsOf(event) {
      const { cell, from, group } = visitAt.get(event) ?? {};
      return cell ? [{ kind: 'visit', line: event.line, cell, group, ...(from && { from }) }] : [];
    },
  };
}
