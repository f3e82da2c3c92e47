import { nearestCell, type Position } from '../../engine/geometry.ts';
import type { Colouring } from '../../engine/groups/calmColours.ts';
import { createFill } from '../../engine/groups/fill.ts';
import type { Groups } from '../../engine/groups/label.ts';
import { pieceAt } from '../../engine/groups/pieces.ts';
import { placeColours } from '../../engine/groups/placeColours.ts';
import { groupAt, groupSizeAt } from '../../engine/groups/query.ts';
import { memoLatest } from '../../engine/memo.ts';
import { directionsOf } from '../../engine/neighbours.ts';
import { changeSettings } from '../../state/changes.ts';
import { groupsOf } from '../../state/groups.ts';
import { cellBox, type Mark } from '../../state/marks.ts';
import { boardIndent, printAnswer, printBoard, printGroups } from '../../text/printGroups.ts';
import { counted, formatNumber } from '../../text/words.ts';
import { BLANK, colourAt, GREY, valueFills, type BandFill, type Scene } from '../board/scene.ts';
import { rowLinks, type LineLinks, type Span } from '../output/parts.ts';
import { GroupsControls, StyleChoice } from './GroupsControls.tsx';
import type { Lesson } from './lesson.ts';

/** Beyond this, pointing at a group's line lights only the cells it shows. */
const MAX_OUTLINED = 20_000;

function fillsOf(groups: Groups, colouring: Colouring | null): BandFill[] {
  // A board with calm colours is a single band, so its pieces are its groups.
  const colours = colouring ? [colouring.colours.subarray(1)] : placeColours(groups);
  return groups.bands.map((pieces, band) => ({
    source: pieces,
    colours: colours[band],
    keyAt: (col, row) => pieceAt(pieces, col, row),
  }));
}

const askedMark = (asked: Position): Mark => ({ ...cellBox(asked, 'accent'), dashed: true });

function sceneOf(groups: Groups, colouring: Colouring | null, asked: Position): Scene {
  // Each cell is asked for its label and its description in turn.
  const numberAt = memoLatest((at: Position) => groupAt(groups, at));
  const ifGrouped = (at: Position, text: (group: number) => string): string => {
    const group = numberAt(at);
    return group === 0 ? '' : text(group);
  };
  return {
    board: groups.board,
    fills: fillsOf(groups, colouring),
    joins: groups.neighbours,
    firstIndex: 0,
    marks: [askedMark(asked)],
    labelAt: (at) => ifGrouped(at, String),
    describe: (at) => ifGrouped(at, (group) => `group ${group}`),
    detail: (at) =>
      ifGrouped(
        at,
        (group) => `in group ${formatNumber(group)}, size ${formatNumber(groupSizeAt(groups, at))}`,
      ),
  };
}

const cellSpans = (text: string, pattern: RegExp): (Span & { cell: Position })[] =>
  [...text.matchAll(pattern)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    cell: { col: Number(match[1]), row: Number(match[2]) },
  }));

function groupLinks(groups: Groups, scene: Scene, number: number, text: string): LineLinks {
  const spans = cellSpans(text, /\((\d+),(\d+)\)/g);
  const first = spans[0].cell;
  return {
    spans: [{ start: 0, end: text.indexOf(':'), colour: colourAt(scene, first) }, ...spans],
    covers: (at) => groupAt(groups, at) === number,
    mark: () => ({
      kind: 'outline',
      tone: 'ink',
      cells:
        groupSizeAt(groups, first) <= MAX_OUTLINED
          ? [...createFill(groups.board, directionsOf(groups.neighbours))(first)]
          : spans.map((span) => span.cell),
    }),
  };
}

export const groupsLesson: Lesson = {
  title: 'Groups',
  coordinates: 'Cells are (column, row), counted from 0.',
  Controls: GroupsControls,
  TextControls: StyleChoice,
  pick: (store, asked) => changeSettings(store, { asked }),

  bare: (board, { asked }) => ({
    board,
    fills: valueFills(board, [GREY, BLANK]),
    firstIndex: 0,
    marks: [askedMark(nearestCell(board, asked))],
    labelAt: () => '',
  }),

  view(board, settings, colouring) {
    const groups = groupsOf(board, settings.neighbours);
    const asked = nearestCell(board, settings.asked);
    const scene = sceneOf(groups, colouring, asked);
    return {
      scene,
      summary: counted(groups.count, 'group'),
      parts: [
        { printout: printBoard(board), linksOf: rowLinks(board, { above: 1, indent: boardIndent(board) }) },
        {
          printout: printGroups(groups, settings.order, settings.style),
          isAnswer: true,
          wraps: true,
          linksOf: (line, text) => groupLinks(groups, scene, line + 1, text),
        },
        {
          printout: printAnswer(groups, asked),
          isAnswer: true,
          wraps: true,
          closing: true,
          linksOf: (_, text) => ({
            spans: cellSpans(text, /(\d+),(\d+)/g),
            mark: () => cellBox(asked, 'ink'),
          }),
        },
      ],
    };
  },
};
