import type { Case, Trial } from '../../recording/cases.ts';
import type { Evidence, Placement } from '../exercise.ts';
import { isAccess, seenText, type Access, type TraceEvent } from '../../recording/trace.ts';
import { cellAt } from '../../../engine/board.ts';
import { transposed, type Position } from '../../../engine/geometry.ts';
import { printedBoard } from './judge.ts';

export function placeLines(tried: Case, trial: Trial, evidence: Evidence): Placement {
  const board = printedBoard(tried);
  const { events } = evidence.traceOf(tried, trial);
  const grids = new Set(
    events.flatMap((event) => (event.kind === 'grid' && event.outer === board.rows ? [event.grid] : [])),
  );
  const isOnGrid = (event: TraceEvent): event is Access => isAccess(event) && grids.has(event.grid);
  const straight = ({ outer, inner }: Access): Position => ({ row: outer, col: inner });
  const turned = (event: Access): Position => transposed(straight(event));
  // The grid is square, so only its values tell which index is the row.
  const agreeing = (cellOf: typeof straight): number =>
    events
      .filter(isOnGrid)
      .filter((event) => /1|true/.test(seenText(event.value)) === (cellAt(board, cellOf(event)) === 1))
      .length;
  const cellOf = agreeing(turned) > agreeing(straight) ? turned : straight;
  return {
    cellOf: (event) => (isOnGrid(event) ? cellOf(event) : undefined),
    shows: isOnGrid,
    effectsOf: () => [],
  };
}
