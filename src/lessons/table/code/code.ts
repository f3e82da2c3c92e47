import type { Case, Trial } from '../../../check/code/cases.ts';
import type { CodeLesson, Evidence, Placement } from '../../../check/code/codeLesson.ts';
import { isAccess, type TraceEvent } from '../../../check/code/trace.ts';
import { onBoard, type Size } from '../../../engine/geometry.ts';
import { blameTable, CLASS_NAME, judgeTableCode, methodOf } from './judge.ts';
import { observeTable } from './observe.ts';
import { planOwnTable, planTable } from './plan.ts';

/** The array that the runner filled is `table`, and one that the student's code makes is `next`. */
function placeTable(tried: Case, trial: Trial, evidence: Evidence): Placement {
  const sizes = new Map<number, Size>([[0, tried.board]]);
  const { events } = evidence.traceOf(tried, trial);
  for (const event of events) {
    if (
      event.kind !== 'grid' ||
      event.type !== 'int[][]' ||
      sizes.has(event.grid) ||
      !methodOf(trial[event.step])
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
  const isMain = ({ step }: TraceEvent): boolean => step <= Number(trial[0].name === 'set');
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

export const TABLE_CODE: CodeLesson = {
  className: CLASS_NAME,
  signs: [
    /\bclass\s+Table\b/,
    /(void|boolean)\s+searchFirst\s*\(/,
    /(void|boolean)\s+searchLast\s*\(/,
    /void\s+shrink\s*\(/,
    /void\s+expand\s*\(/,
    /void\s+rawOutput\s*\(/,
  ],
  methods: [
    CLASS_NAME,
    'expand',
    'shrink',
    'searchFirst',
    'searchLast',
    'rawOutput',
    'prettyOutput',
    'makeBorder',
  ],
  optional: ['prettyOutput', 'makeBorder'],
  plan: planTable,
  planFor: planOwnTable,
  methodOf,
  judge: judgeTableCode,
  blame: blameTable,
  observe: observeTable,
  place: placeTable,
};
