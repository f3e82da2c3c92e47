import type { Differences } from '../../../check/differences.ts';
import { numbersOf, type Fault } from '../../../check/report.ts';
import { cellAt } from '../../../engine/board.ts';
import { onBoard, type Position } from '../../../engine/geometry.ts';
import { createFill } from '../../../engine/groups/fill.ts';
import type { Groups } from '../../../engine/groups/label.ts';
import { firstCells, groupAt, groupSizeAt } from '../../../engine/groups/query.ts';
import { directionsOf, stepFrom } from '../../../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../../../formats/words.ts';
import type { PrintedAnswer, PrintedGroup } from './parse.ts';

const MOST_MARKED = 2000;

function cellsWhere(groups: Groups, start: Position, wanted: (at: Position) => boolean): Position[] {
  const cells = [];
  for (const at of createFill(groups.board, directionsOf(groups.neighbours))(start)) {
    if (wanted(at) && cells.push(at) === MOST_MARKED) break;
  }
  return cells;
}

function joinFault(groups: Groups, name: string, cells: readonly Position[], stranger: Position): Fault {
  const some = cells.slice(0, 50_000);
  const listed = new Set(some.map(coordinate));
  const headline = 'separate groups are joined';
  for (const at of some) {
    for (const other of directionsOf(8).map((step) => stepFrom(at, step))) {
      const [own, theirs] = [groupAt(groups, at), groupAt(groups, other)];
      if (own === 0 || theirs === 0 || own === theirs || !listed.has(coordinate(other))) continue;
      return {
        headline,
        sentence: `${name} joins ${coordinate(at)} and ${coordinate(other)}, which touch only at a corner.`,
        cells: [at, other],
        joined: true,
      };
    }
  }
  return {
    headline,
    sentence: `${name} joins ${coordinate(cells[0])} and ${coordinate(stranger)}, which are not connected.`,
    cells: [cells[0], stranger],
    joined: true,
  };
}

/** The first listed group that is not, as a set, one of the board's; or the first of the board's that is not listed. */
function membershipFault(groups: Groups, listed: readonly PrintedGroup[]): Fault | undefined {
  const { board } = groups;
  const listedIn = new Int32Array(board.rows * board.cols);
  const isListed = ({ col, row }: Position): number => listedIn[row * board.cols + col];
  function faultIn({ number, cells, stray }: PrintedGroup, index: number): Fault | undefined {
    const name = `Your group ${number}`;
    if (stray)
      return {
        headline: 'a group is garbled',
        sentence: `${name} has the number ${stray.slice(0, 20)}, which is neither part of a cell nor its size.`,
      };
    if (cells.length === 0) return { headline: 'a group is empty', sentence: `${name} lists no cells.` };
    const own = groupAt(groups, cells[0]);
    for (const at of cells) {
      const listing = (headline: string, ending: string): Fault => ({
        headline,
        sentence: `${name} lists ${coordinate(at)}${ending}.`,
        cells: [at],
      });
      if (!onBoard(board, at)) return listing('a cell is off the board', ', which is off the board');
      if (cellAt(board, at) !== 1) return listing('an empty cell is listed', ', which is not occupied');
      const earlier = isListed(at);
      if (earlier)
        return listing(
          'a cell is listed twice',
          earlier === index + 1
            ? ' twice'
            : `, which you have already listed on line ${listed[earlier - 1].lines[0].line}`,
        );
      if (groupAt(groups, at) !== own) return joinFault(groups, name, cells, at);
      listedIn[at.row * board.cols + at.col] = index + 1;
    }
    const missing = groupSizeAt(groups, cells[0]) - cells.length;
    if (missing > 0) {
      const left = cellsWhere(groups, cells[0], (at) => !isListed(at));
      const more = missing > 1 ? ` and ${counted(missing - 1, 'more cell')}, which are` : ', which is';
      return {
        headline: 'a group is incomplete',
        sentence: `${name} leaves out ${coordinate(left[0])}${more} joined to it.`,
        cells: left,
      };
    }
  }
  for (const [index, group] of listed.entries()) {
    const fault = faultIn(group, index);
    if (fault) return { ...fault, lines: numbersOf(group.lines) };
  }
  for (const first of listed.length < groups.count ? firstCells(groups) : []) {
    if (isListed(first)) continue;
    return {
      headline: 'a group is missing',
      sentence: `The group at ${coordinate(first)} is missing.`,
      cells: cellsWhere(groups, first, () => true),
    };
  }
}

function orderFault(
  groups: Groups,
  listed: readonly PrintedGroup[],
  differences: Differences,
): Fault | undefined {
  const misplaced = listed.findIndex(({ cells }, index) => groupAt(groups, cells[0]) !== index + 1);
  if (misplaced < 0) return;
  const least = (cells: readonly Position[], axis: keyof Position): number =>
    cells.reduce((low, at) => Math.min(low, at[axis]), Infinity);
  const corners = listed.map(({ cells }) => least(cells, 'row') * groups.board.cols + least(cells, 'col'));
  if (corners.every((corner, index) => index === 0 || corners[index - 1] <= corner)) {
    differences.add('the other reading of "leftmost"');
    return;
  }
  const early = listed[misplaced].cells[0];
  const due = listed.find(({ cells }) => groupAt(groups, cells[0]) === misplaced + 1)?.cells[0] ?? early;
  return {
    headline: 'the groups are out of order',
    sentence: `The group at ${coordinate(due)} must come before the one at ${coordinate(early)}: groups go from top to bottom, then left to right.`,
    cells: [due, early],
    lines: numbersOf(listed[misplaced].lines),
  };
}

export function listingFault(
  groups: Groups,
  listed: readonly PrintedGroup[],
  differences: Differences,
): Fault | undefined {
  const fault = membershipFault(groups, listed) ?? orderFault(groups, listed, differences);
  if (fault)
    return listed.length === groups.count
      ? fault
      : { ...fault, headline: `${counted(listed.length, 'group')}, expected ${formatNumber(groups.count)}` };
  const index = listed.findIndex(({ number }, place) => number !== place + 1);
  if (index < 0) return;
  const { number, cells, lines } = listed[index];
  return {
    headline: 'a group has the wrong number',
    sentence: `Your group ${number} should be group ${index + 1}: groups are numbered in order, from 1.`,
    cells: [cells[0]],
    lines: numbersOf(lines),
  };
}

export function answerFault(groups: Groups, { printed, count, size }: PrintedAnswer): Fault | undefined {
  if (count !== undefined && count !== groups.count) {
    return {
      headline: `${counted(count, 'group')}, expected ${formatNumber(groups.count)}`,
      sentence: `You give the number of groups as ${count}, but the board has ${groups.count}.`,
      lines: [printed.line],
    };
  }
  if (!size) return;
  const real = groupSizeAt(groups, size.at);
  if (size.value === real) return;
  return {
    headline: `size ${size.value}, expected ${real}`,
    sentence: `You give the size at ${coordinate(size.at)} as ${size.value}, but ${real === 0 ? 'no occupied cell is there' : `that group has ${counted(real, 'cell')}`}.`,
    cells: real === 0 ? [size.at] : cellsWhere(groups, size.at, () => true),
    lines: [printed.line],
    method: { settings: { algorithm: 'size-group', asked: size.at } },
  };
}
