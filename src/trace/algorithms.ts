import type { Board } from '../engine/board.ts';
import { clamp, nearestCell, type Size } from '../engine/geometry.ts';
import { directionsOf } from '../engine/neighbours.ts';
import type { Resizing } from '../engine/table.ts';
import type { AlgorithmId, LessonId, Settings } from '../text/settings.ts';
import { traceFindGroups, traceSizeGroup } from './groupTraces.ts';
import { traceLines } from './linesTrace.ts';
import { queueFill } from './queueFill.ts';
import { recursiveFill } from './recursiveFill.ts';
import { traceBorder, traceResize, traceSearch } from './tableTraces.ts';
import { MAX_TRACED_SIDE, type Trace } from './trace.ts';

export interface Algorithm {
  readonly lesson: LessonId;
  readonly title: string;
  trace(board: Board, settings: Settings): Trace;
}

const directions = ({ neighbours, order }: Settings) => directionsOf(neighbours, order);

/** The size asked for if the method can go there, and otherwise one that shows what the method does. */
export function resizeGoal(board: Size, method: Resizing, asked: Size | null): Size {
  const sign = method === 'expand' ? 1 : -1;
  const allowed = (side: keyof Size): boolean =>
    asked !== null && (asked[side] - board[side]) * sign >= 0 && asked[side] <= MAX_TRACED_SIDE;
  if (asked && allowed('rows') && allowed('cols')) return asked;
  return {
    rows: clamp(board.rows + sign, 1, MAX_TRACED_SIDE),
    cols: clamp(board.cols + 2 * sign, 1, MAX_TRACED_SIDE),
  };
}

const resizing = (method: Resizing): Algorithm => ({
  lesson: 'table',
  title: method,
  trace: (board, { resizeTo }) => traceResize(board, method, resizeGoal(board, method, resizeTo)),
});

export const ALGORITHMS: Record<AlgorithmId, Algorithm> = {
  'find-groups': {
    lesson: 'groups',
    title: 'Find all groups',
    trace: (board, settings) => traceFindGroups(board, recursiveFill(directions(settings)), settings.style),
  },
  'size-group': {
    lesson: 'groups',
    title: 'sizeGroup',
    trace: (board, settings) =>
      traceSizeGroup(board, recursiveFill(directions(settings)), nearestCell(board, settings.asked)),
  },
  queue: {
    lesson: 'groups',
    title: 'Fill with a queue',
    trace: (board, settings) => traceFindGroups(board, queueFill(directions(settings)), settings.style),
  },
  'search-first': {
    lesson: 'table',
    title: 'searchFirst',
    trace: (board, { target }) => traceSearch(board, 'first', target),
  },
  'search-last': {
    lesson: 'table',
    title: 'searchLast',
    trace: (board, { target }) => traceSearch(board, 'last', target),
  },
  expand: resizing('expand'),
  shrink: resizing('shrink'),
  border: { lesson: 'table', title: 'makeBorder', trace: traceBorder },
  lines: { lesson: 'lines', title: 'Uniform lines', trace: traceLines },
};

export const algorithmsOf = (lesson: LessonId): AlgorithmId[] =>
  (Object.keys(ALGORITHMS) as AlgorithmId[]).filter((id) => ALGORITHMS[id].lesson === lesson);

export const chosenAlgorithm = ({ lesson, algorithm }: Settings): AlgorithmId =>
  algorithm && ALGORITHMS[algorithm].lesson === lesson ? algorithm : algorithmsOf(lesson)[0];
