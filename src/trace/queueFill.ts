import type { Position } from '../engine/geometry.ts';
import { stepFrom, type Direction } from '../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../text/words.ts';
import { isNew, neighbourCalls, whyRefused, type Fill, type FillRun } from './fillRun.ts';
import { java, lineOf, type Step } from './trace.ts';

export function queueFill(directions: readonly Direction[]): Fill {
  const listing = java(`
int fill(int col, int row) {
  int size = 0;
  addIfNew(col, row);
  while (!queue.isEmpty()) {
    Point p = queue.remove();
    size++;
${neighbourCalls(directions, '    addIfNew', ['p.x', 'p.y'])}
  }
  return size;
}`);
  const firstNeighbourLine = lineOf(listing, 'size++') + 1;

  function run(fillRun: FillRun, start: Position): number {
    const { recorder, title } = fillRun;
    const { visits } = recorder;
    // Cells join the queue in the order they are marked, so the visits are the queue.
    const first = visits.length;
    let head = first;
    let endsAt = 0;

    function record(describe: () => Omit<Step, 'listing' | 'summary'>, reaches?: Position): void {
      const [from, to] = [head, visits.length];
      recorder.step(
        () => ({
          listing,
          queue: { from, to },
          finishAt: endsAt,
          variables: { size: from - first, p: from > first ? coordinate(visits[from - 1]) : '–' },
          summary: `${title}: ${counted(to - first, 'cell')} so far, ${formatNumber(to - from)} waiting`,
          ...describe(),
        }),
        reaches,
      );
    }

    function addIfNew(current: Position, line: number, from?: Position): void {
      const refusal = isNew(fillRun, current) ? null : whyRefused(fillRun.board, current);
      if (!refusal) fillRun.mark(current);
      record(
        () => ({
          line,
          current,
          from,
          what: `${coordinate(current)} ${refusal ?? 'is occupied and new'}`,
          why: refusal
            ? ', so it does not join the queue.'
            : ', so it is marked as seen and joins the back of the queue.',
          outcome: refusal ? 'refused' : undefined,
        }),
        current,
      );
    }

    addIfNew(start, lineOf(listing, 'addIfNew(col'));
    while (head < visits.length) {
      const current = visits[head++];
      record(() => ({
        line: lineOf(listing, 'remove'),
        current,
        what: `${coordinate(current)} leaves the queue`,
        why: ', since it has waited longest, and adds 1 to the size.',
      }));
      directions.forEach((direction, index) =>
        addIfNew(stepFrom(current, direction), firstNeighbourLine + index, current),
      );
    }
    const size = head - first;
    endsAt = recorder.length;
    record(() => ({
      line: lineOf(listing, 'return size'),
      finishAt: undefined,
      what: 'The queue is empty',
      why: `, so the group is complete and fill returns ${size}.`,
    }));
    return size;
  }

  return { listing, run };
}
