import type { Board } from '../board.ts';
import { onBoard, positionAt, type Position, type Size } from '../geometry.ts';
import type { Neighbours } from '../neighbours.ts';
import { findGroups } from './label.ts';
import { groupAt } from './query.ts';

export const COLOUR_COUNT = 8;

/** Up to this size a group keeps its colour through edits; beyond it they come from `positionColours`. */
export const hasStableColours = ({ rows, cols }: Size): boolean => rows <= 64 && cols <= 64;

export interface Colouring extends Size {
  readonly neighbours: Neighbours;
  /** Each cell's group number in reading order, 0 where there is none. */
  readonly numbers: Uint16Array;
  /** Indexed by group number. */
  readonly colours: Int8Array;
}

const NONE = -1;

const numberAt = (colouring: Colouring, at: Position): number =>
  onBoard(colouring, at) ? colouring.numbers[at.row * colouring.cols + at.col] : 0;

function forEachOccupied(colouring: Colouring, visit: (at: Position, number: number) => void): void {
  colouring.numbers.forEach((number, index) => {
    if (number > 0) visit(positionAt(colouring, index), number);
  });
}

/** Each old group hands its colour to one new group, the largest shared parts first. */
function inherit(next: Colouring, previous: Colouring): void {
  const shared = new Map<number, { from: number; to: number; cells: number }>();
  forEachOccupied(next, (at, to) => {
    const from = numberAt(previous, at);
    if (from === 0) return;
    const key = from * next.colours.length + to;
    shared.set(key, { from, to, cells: (shared.get(key)?.cells ?? 0) + 1 });
  });
  const handedOn = new Set<number>();
  for (const { from, to } of [...shared.values()].sort((a, b) => b.cells - a.cells)) {
    if (handedOn.has(from) || next.colours[to] !== NONE) continue;
    next.colours[to] = previous.colours[from];
    handedOn.add(from);
  }
}

/** For each group, the others that have a cell within `reach` rows and columns of one of its own. */
function groupsNear(colouring: Colouring, reach: number): Set<number>[] {
  const near = Array.from(colouring.colours, () => new Set<number>());
  forEachOccupied(colouring, (at, number) => {
    if (colouring.colours[number] !== NONE) return;
    for (let row = at.row - reach; row <= at.row + reach; row++) {
      for (let col = at.col - reach; col <= at.col + reach; col++) {
        const other = numberAt(colouring, { col, row });
        if (other !== 0 && other !== number) near[number].add(other);
      }
    }
  });
  return near;
}

function colourTheRest(colouring: Colouring): void {
  const { colours } = colouring;
  const touching = groupsNear(colouring, 1);
  const close = groupsNear(colouring, 2);
  const uses = new Array<number>(COLOUR_COUNT).fill(0);
  for (const colour of colours) if (colour !== NONE) uses[colour]++;
  const waiting = [...colours.keys()].filter((number) => number > 0 && colours[number] === NONE);
  // A group that touches as many others as there are colours must choose before they do.
  const crowding = (number: number): number =>
    touching[number].size >= COLOUR_COUNT ? touching[number].size : 0;
  for (const number of waiting.sort((a, b) => crowding(b) - crowding(a))) {
    const costs = [...uses];
    for (const other of close[number]) {
      if (colours[other] !== NONE) costs[colours[other]] += touching[number].has(other) ? 1e8 : 1e4;
    }
    colours[number] = costs.indexOf(Math.min(...costs));
    uses[colours[number]]++;
  }
}

/** Colours a small board, keeping what it can of the colours it had before an edit. */
export function stableColours(board: Board, neighbours: Neighbours, previous?: Colouring | null): Colouring {
  const groups = findGroups(board, neighbours);
  const { rows, cols } = board;
  const numbers = new Uint16Array(rows * cols).map((_, index) => groupAt(groups, positionAt(board, index)));
  const colouring = { rows, cols, neighbours, numbers, colours: new Int8Array(groups.count + 1).fill(NONE) };
  if (previous) inherit(colouring, previous);
  colourTheRest(colouring);
  return colouring;
}

/** Null for a board too large for stable colours. */
export const colouringOf = (
  board: Board,
  neighbours: Neighbours,
  previous?: Colouring | null,
): Colouring | null => (hasStableColours(board) ? stableColours(board, neighbours, previous) : null);
