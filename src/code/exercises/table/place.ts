import { onBoard, type Size } from '../../../engine/geometry.ts';
import type { Case, Trial } from '../../recording/cases.ts';
import { isAccess, type TraceEvent } from '../../recording/trace.ts';
import type { Evidence, Placement } from '../exercise.ts';

/** The array that the runner filled is `table`, and one that the student's code makes is `next`. */
export function placeTable(tried: Case, trial: Trial, evidence: Evidence): Placement {
  const sizes = new Map<number, Size>([[0, tried.board]]);
  const { events } = evidence.traceOf(tried, trial);
  for (const event of events) {
    if (
      event.kind !== 'grid' ||
      event.type !== 'int[][]' ||
      sizes.has(event.grid) ||
      trial[event.step].do === 'put'
    )
      continue;
    // An array whose rows are made later has no width yet.
    const written = events.filter(isAccess).filter(({ grid }) => grid === event.grid);
    const cols = event.inner || written.reduce((most, { inner }) => Math.max(most, inner + 1), 0);
    if (event.outer > 0 && cols > 0) sizes.set(event.grid, { rows: event.outer, cols });
  }
  const sizeOf = (event: TraceEvent): Size | undefined =>
    'grid' in event ? sizes.get(event.grid) : undefined;
  const isFirstSight = (event: TraceEvent): boolean =>
    event.kind === 'grid' &&
    event.grid > 0 &&
    events.find((each) => each.kind === 'grid' && each.grid === event.grid) === event;
  // The steps that follow a change only show its result.
  const isMain = ({ step }: TraceEvent): boolean => step <= Number(trial[0].do === 'put');
  return {
    cellOf: (event) =>
      isAccess(event) && sizeOf(event) ? { row: event.outer, col: event.inner } : undefined,
    shows: (event) =>
      sizeOf(event) !== undefined && isMain(event) && (isAccess(event) || isFirstSight(event)),
    effectsOf(event) {
      const [{ line }, size] = [event, sizeOf(event)];
      if (size && isFirstSight(event))
        return [{ kind: 'allocate', line, array: 'next', size: { rows: size.rows, cols: size.cols } }];
      if (!size || event.kind !== 'write' || typeof event.value !== 'number') return [];
      const cell = { row: event.outer, col: event.inner };
      const array = event.grid === 0 ? 'table' : 'next';
      return onBoard(size, cell) ? [{ kind: 'write', line, array, cell, value: event.value }] : [];
    },
  };
}
