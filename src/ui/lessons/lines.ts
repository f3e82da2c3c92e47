import type { Position, Size } from '../../engine/geometry.ts';
import {
  cellOfLine,
  cellsOfLine,
  lineCovers,
  lineLength,
  uniformLines,
  type Line,
} from '../../engine/lines.ts';
import type { Mark } from '../../state/marks.ts';
import { lineName, printDigits, printSizePrompt, printUniform } from '../../text/printLines.ts';
import { counted } from '../../text/words.ts';
import { rowLinks } from '../output/parts.ts';
import { digitScene } from './digits.ts';
import type { Lesson } from './lesson.ts';
import { LinesControls } from './LinesControls.tsx';

export const strikeThrough = (size: Size, lines: readonly Line[]): Mark => ({
  kind: 'strikes',
  tone: 'accent',
  lines: lines.map((line) => [cellOfLine(size, line, 0), cellOfLine(size, line, lineLength(size, line) - 1)]),
});

export const linesLesson: Lesson = {
  title: 'Lines',
  coordinates: 'Rows and columns are counted from 1.',
  Controls: LinesControls,
  bare: (board) => digitScene(board, 1),

  view(board) {
    const lines = uniformLines(board);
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
};
