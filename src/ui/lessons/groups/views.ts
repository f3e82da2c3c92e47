import { colourAt, coloursByGroup, coloursByValue, NO_COLOUR } from '../../../engine/colours.ts';
import { nearestCell, type Position } from '../../../engine/geometry.ts';
import { createFill } from '../../../engine/groups/fill.ts';
import type { Groups } from '../../../engine/groups/label.ts';
import { groupAt, groupSizeAt } from '../../../engine/groups/query.ts';
import type { Colouring } from '../../../engine/groups/stableColours.ts';
import { memoLatest } from '../../../engine/memo.ts';
import { directionsOf } from '../../../engine/neighbours.ts';
import { counted, formatNumber } from '../../../formats/words.ts';
import { boardIndent, printAnswer, printBoard, printGroups } from '../../../lessons/groups/print.ts';
import { cellBox, type Mark } from '../../../store/marks.ts';
import { GREY, type Scene } from '../../board/scene.ts';
import { rowLinks, type LineLinks, type Span } from '../../output/parts.ts';
import type { LessonViews } from '../lessonViews.ts';
import { GroupsOptions, NeighbourChoice } from './Controls.tsx';

/** Beyond this, pointing at a group's line lights only the cells it shows. */
const MAX_OUTLINED = 20_000;

const askedMarks = (at: Position, size: string): Mark[] => [
  cellBox(at, 'accent'),
  { kind: 'tag', tone: 'accent', at, label: `group size ${size}` },
];

function sceneOf(groups: Groups, colouring: Colouring | null, asked: Position): Scene {
  // Each cell is asked for its label and its description in turn.
  const numberAt = memoLatest((at: Position) => groupAt(groups, at));
  const ifGrouped = (at: Position, text: (group: number) => string): string => {
    const group = numberAt(at);
    return group === 0 ? '' : text(group);
  };
  return {
    board: groups.board,
    colours: coloursByGroup(groups, colouring),
    joins: groups.neighbours,
    firstIndex: 0,
    marks: askedMarks(asked, formatNumber(groupSizeAt(groups, asked))),
    tagRoom: 'above',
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
    spans: [{ start: 0, end: text.indexOf(':'), colour: colourAt(scene.colours, first) }, ...spans],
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

export default {
  intro: {
    action: 'Click or drag on the board.',
    effect: 'Neighbouring cells make a group, and the text below follows.',
    watch: 'Watch recursion find them',
  },
  Controls: NeighbourChoice,
  Options: GroupsOptions,
  pick: (asked) => ({ asked }),

  bare: (board, { asked }) => ({
    board,
    colours: coloursByValue(board, [GREY, NO_COLOUR]),
    firstIndex: 0,
    marks: askedMarks(nearestCell(board, asked), '?'),
    tagRoom: 'above',
    labelAt: () => '',
  }),

  view(board, options, groups, colouring) {
    const asked = nearestCell(board, options.asked);
    const scene = sceneOf(groups, colouring, asked);
    return {
      scene,
      summary: counted(groups.count, 'group'),
      remark: 'Pick chooses the cell whose group is measured.',
      parts: [
        { printout: printBoard(board), linksOf: rowLinks(board, { above: 1, indent: boardIndent(board) }) },
        {
          printout: printGroups(groups, options.order, options.style),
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
} satisfies LessonViews<Groups>;
