import type { Position, Size } from '../../../engine/geometry.ts';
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
import type { Mark } from '../../../store/marks.ts';
import { digitScene } from '../../board/scene.ts';
import { rowLinks } from '../../output/parts.ts';
import type { LessonViews } from '../lessonViews.ts';
import { LinesControls } from './Controls.tsx';

const strikeThrough = (size: Size, lines: readonly Line[]): Mark => ({
  kind: 'strikes',
  tone: 'accent',
  lines: lines.map((line) => [cellOfLine(size, line, 0), cellOfLine(size, line, lineLength(size, line) - 1)]),
});

export default {
  Controls: LinesControls,
  bare: (board) => digitScene(board, 1),

  view(board, _, lines) {
    const byName = new Map(lines.map((line) => [lineName(line), line]));
    const describe = (at: Position): string => {
      const through: Line[] = [
        { kind: 'row', index: at.row },
        { kind: 'col', index: at.col },
        { kind: 'forward', index: 0 },
        { kind: 'backward', index: 0 },
      ];
      const names = through
        .filter((line) => byName.has(lineName(line)) && lineCovers(board, line, at))
        .map(lineName);
      return names.length > 0 ? `in uniform ${names.join(' and ')}` : '';
    };
    return {
      scene: {
        ...digitScene(board, 1),
        marks: [strikeThrough(board, lines)],
        describe,
        detail: ({ row, col }) => `in Row[${row + 1}] and col[${col + 1}]`,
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
