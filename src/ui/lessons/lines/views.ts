import type { Board } from '../../../engine/board.ts';
import { samePosition, type Position, type Size } from '../../../engine/geometry.ts';
import {
  cellOfLine,
  cellsOfLine,
  lineCovers,
  lineLength,
  type Line,
  type UniformLine,
} from '../../../engine/lines.ts';
import { printDigits } from '../../../formats/printout.ts';
import { counted } from '../../../formats/words.ts';
import { lineName, printSizePrompt, printUniform } from '../../../lessons/lines/print.ts';
import { digitScene, type Scene } from '../../board/scene.ts';
import { rowLinks } from '../../output/parts.ts';
import type { LessonViews } from '../lessonViews.ts';
import { LinesControls } from './Controls.tsx';

/** The board with some of its lines highlighted, each given by its first and last cell. */
export function linesScene(board: Board, lines: readonly (readonly [Position, Position])[] = []): Scene {
  const onLine = (at: Position, [from, to]: readonly [Position, Position]): boolean =>
    (at.col - from.col) * (to.row - from.row) === (at.row - from.row) * (to.col - from.col) &&
    (!samePosition(from, to) || samePosition(from, at));
  return {
    ...digitScene(board, 1),
    marks: [{ kind: 'highlight', tone: 'accent', lines }],
    isHighlighted: (at) => lines.some((ends) => onLine(at, ends)),
    nameAt: ({ row, col }) => `Row[${row + 1}], col[${col + 1}] = grid[${row}][${col}]`,
  };
}

const endsOf = (size: Size, line: Line): [Position, Position] => [
  cellOfLine(size, line, 0),
  cellOfLine(size, line, lineLength(size, line) - 1),
];

export default {
  intro: {
    action: 'Click a cell to flip it.',
    effect: 'A row, column or diagonal whose cells are all the same is highlighted, and listed below.',
    watch: 'Watch the loops find them',
  },
  Controls: LinesControls,
  bare: (board) => linesScene(board),

  view(board, _, lines) {
    const uniform = new Set(lines.map(lineName));
    function describe(at: Position): string {
      const through: Line[] = [
        { kind: 'row', index: at.row },
        { kind: 'col', index: at.col },
        { kind: 'forward', index: 0 },
        { kind: 'backward', index: 0 },
      ];
      const names = through
        .filter((line) => uniform.has(lineName(line)) && lineCovers(board, line, at))
        .map(lineName);
      return names.length > 0 ? `in uniform ${names.join(' and ')}` : '';
    }
    return {
      scene: {
        ...linesScene(
          board,
          lines.map((line) => endsOf(board, line)),
        ),
        // Quicker than trying each of what may be thousands of lines.
        isHighlighted: (at) => describe(at) !== '',
        describe,
        detail: describe,
      },
      summary: counted(lines.length, 'uniform line'),
      remark: board.rows === board.cols ? undefined : 'This board is not square, so it has no diagonals.',
      parts: [
        { printout: printSizePrompt(board) },
        { printout: printDigits(board), linksOf: rowLinks(board, {}) },
        {
          printout: printUniform(board, lines),
          isAnswer: true,
          linksOf: (index) => ({
            spans: [],
            covers: (at) => lineCovers(board, lines[index], at),
            mark: () => ({ kind: 'outline', tone: 'ink', cells: cellsOfLine(board, lines[index]) }),
          }),
        },
      ],
    };
  },
} satisfies LessonViews<UniformLine[]>;
