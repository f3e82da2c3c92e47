import { cellAt, type Board } from '../../../engine/board.ts';
import { samePosition, type Position } from '../../../engine/geometry.ts';
import { search, type SearchEnd } from '../../../engine/table.ts';
import { printLine } from '../../../formats/printout.ts';
import { describeSize, rowAndColumn } from '../../../formats/words.ts';
import { printPretty, printRaw, searchMessage } from '../../../lessons/table/print.ts';
import { cellBox, type Mark } from '../../../store/marks.ts';
import { digitScene, type Scene } from '../../board/scene.ts';
import { NO_LINKS, rowLinks, type OutputPart } from '../../output/parts.ts';
import type { LessonViews } from '../lessonViews.ts';
import { TableControls, TableOptions } from './Controls.tsx';

function searchPart(end: SearchEnd, target: number, hit: Position | null): OutputPart {
  return {
    printout: printLine(searchMessage(end, target, hit)),
    isAnswer: true,
    closing: true,
    wraps: true,
    copyLabel: end === 'first' ? 'First' : 'Last',
    linksOf: (_, text) =>
      hit
        ? {
            spans: [{ start: text.indexOf('row'), end: text.length, cell: hit }],
            mark: () => cellBox(hit, 'ink'),
          }
        : NO_LINKS,
  };
}

export const tableScene = (board: Board): Scene => ({
  ...digitScene(board, 0),
  nameAt: (at) => `${rowAndColumn(at)} = table[${at.row}][${at.col}]`,
});

const bare = (board: Board): Scene => ({ ...tableScene(board), tagRoom: 'both' });

export default {
  intro: {
    action: 'Click a cell, or expand the table.',
    effect: 'The text below prints it in two ways, and says where a search finds the first and the last hit.',
    watch: 'Watch the search',
  },
  Controls: TableControls,
  Options: TableOptions,
  hasBrushes: true,
  bare,

  view(board, { target }) {
    const first = search(board, 'first', target);
    const last = first && search(board, 'last', target);
    const hits =
      first && last
        ? [
            { at: first, label: 'first' },
            { at: last, label: 'last' },
          ]
        : [];
    const describe = (at: Position): string =>
      hits.flatMap((hit) => (samePosition(hit.at, at) ? `${hit.label} ${target}` : [])).join(', ');
    return {
      scene: {
        ...bare(board),
        marks: hits.flatMap(({ at, label }): Mark[] => [
          cellBox(at, 'accent'),
          { kind: 'tag', tone: 'accent', at, label, below: label === 'last' },
        ]),
        describe,
        detail: (at) => `is ${cellAt(board, at)}`,
      },
      summary: describeSize(board),
      parts: [
        { printout: printRaw(board), copyLabel: 'Raw', linksOf: rowLinks(board, { width: 2 }) },
        {
          printout: printPretty(board),
          copyLabel: 'Pretty',
          linksOf: rowLinks(board, { above: 1, indent: 1, width: 2 }),
        },
        searchPart('first', target, first),
        searchPart('last', target, last),
      ],
    };
  },
} satisfies LessonViews;
