import { samePosition, type Position } from '../../../engine/geometry.ts';
import { createFill } from '../../../engine/groups/fill.ts';
import type { Groups } from '../../../engine/groups/label.ts';
import { DEFAULT_ORDER, directionsOf, ORDERS } from '../../../engine/neighbours.ts';

const firstInReadingOrder = (cells: readonly Position[]): Position =>
  cells.reduce((first, at) =>
    at.row < first.row || (at.row === first.row && at.col < first.col) ? at : first,
  );

/** The first neighbour order whose fill lists every group's cells just so, if there is one. */
export function findFillOrder(
  { board, neighbours }: Groups,
  listed: readonly (readonly Position[])[],
): string | undefined {
  nextOrder: for (const order of neighbours === 4 ? ORDERS : [DEFAULT_ORDER]) {
    const fill = createFill(board, directionsOf(neighbours, order));
    for (const cells of listed) {
      let index = 0;
      for (const at of fill(firstInReadingOrder(cells))) {
        if (!samePosition(at, cells[index++])) continue nextOrder;
      }
    }
    return order;
  }
}
